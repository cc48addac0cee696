### Free text, and what is said when an event's own message cannot be.

text-plain = { $text }

event-generic = { $severity ->
    [critical] Надійшло термінове сповіщення.
    [warning] Надійшло попередження.
   *[info] Надійшло сповіщення.
}
    .title = { $severity ->
        [critical] Терміново
        [warning] Попередження
       *[info] Сповіщення
    }

event-generic_with_details = { $severity ->
    [critical] Надійшло термінове сповіщення: { $details }
    [warning] Надійшло попередження: { $details }
   *[info] Надійшло сповіщення: { $details }
}
    .title = { event-generic.title }
