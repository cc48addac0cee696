### The names of our entities in Home Assistant.

entity-narration = ナレーション（{ $name }）

entity-last = 最新のナレーション（{ $name }）

entity-language = 言語：{ $name }

entity-say = 伝える

entity-problem = 問題

entity-config_faults = ファイルのエラー

entity-held = 保留中の通知
