### What became of an event at a phone or speaker. A key ends in the status and the reason.

-delivery-delivered = 配信済み
-delivery-pending = 待機中
-delivery-held = 保留中
-delivery-suppressed = 未送信
-delivery-failed = 失敗

delivery-delivered-sent = Home Assistantが配信を受け付けました。
    .title = { -delivery-delivered }

delivery-delivered-updated = 以前の通知を音を鳴らさずに更新しました。
    .title = { -delivery-delivered }

delivery-delivered-digest = まとめ通知の1行として送信されました。
    .title = { -delivery-delivered }

delivery-pending-queued = 順番を待っています。
    .title = { -delivery-pending }

delivery-pending-unreachable = Home Assistantに接続できるまで待っています。
    .title = { -delivery-pending }

delivery-held-quiet_hours = おやすみ時間が終わると送信されます。
    .title = { -delivery-held }

delivery-held-late = 時間が経過しているため、時刻を添えてまとめ通知で送信されます。
    .title = { -delivery-held }

delivery-held-flood = イベントが集中したため、1件の通知にまとめられます。
    .title = { -delivery-held }

delivery-suppressed-key = メッセージキーが選択された対象に含まれていません。
    .title = { -delivery-suppressed }

delivery-suppressed-severity = 重要度がこの人の下限を下回っています。
    .title = { -delivery-suppressed }

delivery-suppressed-condition = この人の条件を満たしていません。
    .title = { -delivery-suppressed }

delivery-suppressed-superseded = 同じ対象の新しいイベントに置き換えられました。
    .title = { -delivery-suppressed }

delivery-suppressed-update = 以前のイベントの更新のため、改めて通知されません。
    .title = { -delivery-suppressed }

delivery-suppressed-quiet_hours = おやすみ時間中は緊急のイベントのみ読み上げられます。
    .title = { -delivery-suppressed }

delivery-suppressed-late = 時間が経ちすぎたため、読み上げられませんでした。
    .title = { -delivery-suppressed }

delivery-suppressed-counted = 件数が多すぎるため、件数にのみ含められました。
    .title = { -delivery-suppressed }

delivery-suppressed-before_target = このスマートフォンまたはスピーカーが追加される前のイベントです。
    .title = { -delivery-suppressed }

delivery-suppressed-target_removed = 送信前にこのスマートフォンまたはスピーカーが削除されました。
    .title = { -delivery-suppressed }

delivery-failed-no_home_assistant = Home Assistantが設定されていないため、送信できません。
    .title = { -delivery-failed }

delivery-failed-missing_target = 送信先がHome Assistantに存在しないか、利用できません。再試行します。
    .title = { -delivery-failed }

delivery-failed-refused = Home Assistantが送信できませんでした。再試行します。
    .title = { -delivery-failed }

delivery-failed-unanswered = Home Assistantから時間内に応答がなかったため、届いたかどうかは不明です。
    .title = { -delivery-failed }

delivery-failed-impossible = 現在の設定では送信先が受け取れないため、再試行しません。
    .title = { -delivery-failed }

delivery-test-no_home_assistant = Home Assistantに接続されていません。
    .title = { -delivery-failed }

delivery-test-missing_target = 送信先がHome Assistantに存在しないか、利用できません。
    .title = { -delivery-failed }

delivery-test-refused = Home Assistantが送信できませんでした。
    .title = { -delivery-failed }
