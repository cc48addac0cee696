### Digests: several events in one notification.

digest-quiet_hours = { $count ->
    [one] У тихі години надійшло { $count } сповіщення.
    [few] У тихі години надійшло { $count } сповіщення.
    [many] У тихі години надійшло { $count } сповіщень.
   *[other] У тихі години надійшло { $count } сповіщення.
}
    .title = Тихі години

digest-late = { $count ->
    [one] Затрималося { $count } сповіщення.
    [few] Затрималося { $count } сповіщення.
    [many] Затрималося { $count } сповіщень.
   *[other] Затрималося { $count } сповіщення.
}
    .title = Попередні сповіщення

digest-flood = { $count ->
    [one] Надійшло ще { $count } сповіщення.
    [few] Надійшло ще { $count } сповіщення.
    [many] Надійшло ще { $count } сповіщень.
   *[other] Надійшло ще { $count } сповіщення.
}
    .title = Інші сповіщення

digest-critical = { $count ->
    [one] Надійшло ще { $count } термінове сповіщення.
    [few] Надійшло ще { $count } термінові сповіщення.
    [many] Надійшло ще { $count } термінових сповіщень.
   *[other] Надійшло ще { $count } термінові сповіщення.
}
    .title = Інші термінові сповіщення

digest-more = …і ще { $count }.

digest-line-today = { DATETIME($time, timeStyle: "short") } · { $text }

digest-line-this_week = { DATETIME($time, weekday: "short", hour: "numeric", minute: "2-digit") } · { $text }

digest-line-earlier = { DATETIME($time, dateStyle: "medium", timeStyle: "short") } · { $text }
