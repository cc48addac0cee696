### Free text, and what is said when an event's own message cannot be.

text-plain = { $text }

event-generic = { $severity ->
    [critical] Получено срочное уведомление.
    [warning] Получено предупреждение.
   *[info] Получено уведомление.
}
    .title = { $severity ->
        [critical] Срочно
        [warning] Предупреждение
       *[info] Уведомление
    }

event-generic_with_details = { $severity ->
    [critical] Получено срочное уведомление: { $details }
    [warning] Получено предупреждение: { $details }
   *[info] Получено уведомление: { $details }
}
    .title = { event-generic.title }
