### The names of our entities in Home Assistant.

entity-narration = Сповіщення ({ $name })

entity-last = Останнє сповіщення ({ $name })

entity-language = Мова: { $name }

entity-say = Сказати

entity-problem = Проблема

entity-config_faults = Помилки у файлах

entity-held = Відкладені сповіщення
