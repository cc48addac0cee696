### Digests: several events in one notification.

digest-quiet_hours = { $count ->
    [one] В тихие часы пришло { $count } уведомление.
    [few] В тихие часы пришло { $count } уведомления.
    [many] В тихие часы пришло { $count } уведомлений.
   *[other] В тихие часы пришло { $count } уведомления.
}
    .title = Тихие часы

digest-late = { $count ->
    [one] Задержалось { $count } уведомление.
    [few] Задержалось { $count } уведомления.
    [many] Задержалось { $count } уведомлений.
   *[other] Задержалось { $count } уведомления.
}
    .title = Прошлые уведомления

digest-flood = { $count ->
    [one] Пришло ещё { $count } уведомление.
    [few] Пришло ещё { $count } уведомления.
    [many] Пришло ещё { $count } уведомлений.
   *[other] Пришло ещё { $count } уведомления.
}
    .title = Другие уведомления

digest-critical = { $count ->
    [one] Пришло ещё { $count } срочное оповещение.
    [few] Пришло ещё { $count } срочных оповещения.
    [many] Пришло ещё { $count } срочных оповещений.
   *[other] Пришло ещё { $count } срочных оповещения.
}
    .title = Другие срочные оповещения

digest-more = …и ещё { $count }.

digest-line-today = { DATETIME($time, timeStyle: "short") } · { $text }

digest-line-this_week = { DATETIME($time, weekday: "short", hour: "numeric", minute: "2-digit") } · { $text }

digest-line-earlier = { DATETIME($time, dateStyle: "medium", timeStyle: "short") } · { $text }
