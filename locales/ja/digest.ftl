### Digests: several events in one notification.

digest-quiet_hours = おやすみ時間中に{ $count }件の通知がありました。
    .title = おやすみ時間

digest-late = { $count }件の通知が遅れて届きました。
    .title = 過去の通知

digest-flood = ほかに{ $count }件の通知が届いています。
    .title = その他の通知

digest-critical = ほかに{ $count }件の緊急通知が届いています。
    .title = その他の緊急通知

digest-more = …ほか{ $count }件

digest-line-today = { DATETIME($time, timeStyle: "short") } · { $text }

digest-line-this_week = { DATETIME($time, weekday: "short", hour: "numeric", minute: "2-digit") } · { $text }

digest-line-earlier = { DATETIME($time, dateStyle: "medium", timeStyle: "short") } · { $text }
