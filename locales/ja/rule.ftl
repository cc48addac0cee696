### What a rule made of an input.

rule-fired = ルールが実行されました。

rule-repeat = このIDのイベントはすでに通知済みです。

rule-waiting = この状態が続くかどうかを待っています。

rule-ignored = この入力はルールの対象外です。

rule-unknown = 値がないか不明のため、何も変わりません。

rule-not_met = 条件を満たしていません。

rule-unchanged = 変化はありません。

rule-first_sighting = 最初の値のため、記録のみ行います。

rule-retained = 保持メッセージは古い可能性があるため、記録のみ行います。

rule-not_armed = ルールはまだ待機状態になっていません。

rule-cooling_down = 同じ内容を少し前に通知しています。

rule-no_message = この場合のメッセージはルールにありません。

rule-fault = ルールまたは入力に誤りがあります。
