### Free text, and what is said when an event's own message cannot be.

text-plain = { $text }

event-generic = { $severity ->
    [critical] 緊急の通知が届きました。
    [warning] 警告が届きました。
   *[info] 通知が届きました。
}
    .title = { $severity ->
        [critical] 緊急
        [warning] 警告
       *[info] お知らせ
    }

event-generic_with_details = { $severity ->
    [critical] 緊急の通知が届きました：{ $details }
    [warning] 警告が届きました：{ $details }
   *[info] 通知が届きました：{ $details }
}
    .title = { event-generic.title }
