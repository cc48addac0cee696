### Doors, windows, covers and locks.

home-door-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт.
    [feminine] { CAPITALIZE(NAME($name)) } открыта.
    [neuter] { CAPITALIZE(NAME($name)) } открыто.
    [plural] { CAPITALIZE(NAME($name)) } открыты.
   *[other] Открыто: { NAME($name) }.
}
    .title = Дверь открыта

home-door-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закрыт.
    [feminine] { CAPITALIZE(NAME($name)) } закрыта.
    [neuter] { CAPITALIZE(NAME($name)) } закрыто.
    [plural] { CAPITALIZE(NAME($name)) } закрыты.
   *[other] Закрыто: { NAME($name) }.
}
    .title = Дверь закрыта

home-door-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } открыта уже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } открыто уже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } открыты уже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: открыто уже { DURATION($duration, case: "accusative") }.
}
    .title = Дверь не закрыта

home-window-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт.
    [feminine] { CAPITALIZE(NAME($name)) } открыта.
    [neuter] { CAPITALIZE(NAME($name)) } открыто.
    [plural] { CAPITALIZE(NAME($name)) } открыты.
   *[other] Открыто: { NAME($name) }.
}
    .title = Окно открыто

home-window-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закрыт.
    [feminine] { CAPITALIZE(NAME($name)) } закрыта.
    [neuter] { CAPITALIZE(NAME($name)) } закрыто.
    [plural] { CAPITALIZE(NAME($name)) } закрыты.
   *[other] Закрыто: { NAME($name) }.
}
    .title = Окно закрыто

home-window-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } открыта уже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } открыто уже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } открыты уже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: открыто уже { DURATION($duration, case: "accusative") }.
}
    .title = Окно не закрыто

home-garage-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт.
    [feminine] { CAPITALIZE(NAME($name)) } открыта.
    [neuter] { CAPITALIZE(NAME($name)) } открыто.
    [plural] { CAPITALIZE(NAME($name)) } открыты.
   *[other] Открыто: { NAME($name) }.
}
    .title = Гараж открыт

home-garage-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закрыт.
    [feminine] { CAPITALIZE(NAME($name)) } закрыта.
    [neuter] { CAPITALIZE(NAME($name)) } закрыто.
    [plural] { CAPITALIZE(NAME($name)) } закрыты.
   *[other] Закрыто: { NAME($name) }.
}
    .title = Гараж закрыт

home-garage-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } открыта уже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } открыто уже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } открыты уже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: открыто уже { DURATION($duration, case: "accusative") }.
}
    .title = Гараж не закрыт

home-contact-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт.
    [feminine] { CAPITALIZE(NAME($name)) } открыта.
    [neuter] { CAPITALIZE(NAME($name)) } открыто.
    [plural] { CAPITALIZE(NAME($name)) } открыты.
   *[other] Открыто: { NAME($name) }.
}
    .title = Открыто

home-contact-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закрыт.
    [feminine] { CAPITALIZE(NAME($name)) } закрыта.
    [neuter] { CAPITALIZE(NAME($name)) } закрыто.
    [plural] { CAPITALIZE(NAME($name)) } закрыты.
   *[other] Закрыто: { NAME($name) }.
}
    .title = Закрыто

home-contact-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } открыта уже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } открыто уже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } открыты уже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: открыто уже { DURATION($duration, case: "accusative") }.
}
    .title = Не закрыто

home-windows-open = { $count ->
    [one] Открыто { $count } окно.
    [few] Открыто { $count } окна.
    [many] Открыто { $count } окон.
   *[other] Открыто { $count } окна.
}
    .title = Открытые окна

home-cover-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } открыт.
    [feminine] { CAPITALIZE(NAME($name)) } открыта.
    [neuter] { CAPITALIZE(NAME($name)) } открыто.
    [plural] { CAPITALIZE(NAME($name)) } открыты.
   *[other] Открыто: { NAME($name) }.
}
    .title = Открыто

home-cover-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закрыт.
    [feminine] { CAPITALIZE(NAME($name)) } закрыта.
    [neuter] { CAPITALIZE(NAME($name)) } закрыто.
    [plural] { CAPITALIZE(NAME($name)) } закрыты.
   *[other] Закрыто: { NAME($name) }.
}
    .title = Закрыто

home-lock-locked = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } заперт.
    [feminine] { CAPITALIZE(NAME($name)) } заперта.
    [neuter] { CAPITALIZE(NAME($name)) } заперто.
    [plural] { CAPITALIZE(NAME($name)) } заперты.
   *[other] { CAPITALIZE(NAME($name)) }: замок закрыт.
}
    .title = Заперто

home-lock-unlocked = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } больше не заперт.
    [feminine] { CAPITALIZE(NAME($name)) } больше не заперта.
    [neuter] { CAPITALIZE(NAME($name)) } больше не заперто.
    [plural] { CAPITALIZE(NAME($name)) } больше не заперты.
   *[other] { CAPITALIZE(NAME($name)) }: замок открыт.
}
    .title = Замок открыт

home-lock-jammed = { CAPITALIZE(NAME($name)) }: замок заклинило.
    .title = Замок заклинило
