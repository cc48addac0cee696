### Digests: several events in one notification.

digest-quiet_hours = { $count ->
    [one] Llegó { $count } notificación durante las horas de silencio.
    [many] Llegaron { $count } notificaciones durante las horas de silencio.
   *[other] Llegaron { $count } notificaciones durante las horas de silencio.
}
    .title = Horas de silencio

digest-late = { $count ->
    [one] Se retrasó { $count } notificación.
    [many] Se retrasaron { $count } notificaciones.
   *[other] Se retrasaron { $count } notificaciones.
}
    .title = Notificaciones anteriores

digest-flood = { $count ->
    [one] Ha llegado { $count } notificación más.
    [many] Han llegado { $count } notificaciones más.
   *[other] Han llegado { $count } notificaciones más.
}
    .title = Más notificaciones

digest-critical = { $count ->
    [one] Ha llegado { $count } alerta urgente más.
    [many] Han llegado { $count } alertas urgentes más.
   *[other] Han llegado { $count } alertas urgentes más.
}
    .title = Más alertas urgentes

digest-more = …y { $count } más.

digest-line-today = { DATETIME($time, timeStyle: "short") } · { $text }

digest-line-this_week = { DATETIME($time, weekday: "short", hour: "numeric", minute: "2-digit") } · { $text }

digest-line-earlier = { DATETIME($time, dateStyle: "medium", timeStyle: "short") } · { $text }
