### Doors, windows, covers and locks.

home-door-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене.
    [plural] { CAPITALIZE(NAME($name)) } відчинені.
   *[other] Відчинено: { NAME($name) }.
}
    .title = Двері відчинено

home-door-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } зачинений.
    [feminine] { CAPITALIZE(NAME($name)) } зачинена.
    [neuter] { CAPITALIZE(NAME($name)) } зачинене.
    [plural] { CAPITALIZE(NAME($name)) } зачинені.
   *[other] Зачинено: { NAME($name) }.
}
    .title = Двері зачинено

home-door-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена вже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене вже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } відчинені вже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: відчинено вже { DURATION($duration, case: "accusative") }.
}
    .title = Двері не зачинено

home-window-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене.
    [plural] { CAPITALIZE(NAME($name)) } відчинені.
   *[other] Відчинено: { NAME($name) }.
}
    .title = Вікно відчинено

home-window-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } зачинений.
    [feminine] { CAPITALIZE(NAME($name)) } зачинена.
    [neuter] { CAPITALIZE(NAME($name)) } зачинене.
    [plural] { CAPITALIZE(NAME($name)) } зачинені.
   *[other] Зачинено: { NAME($name) }.
}
    .title = Вікно зачинено

home-window-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена вже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене вже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } відчинені вже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: відчинено вже { DURATION($duration, case: "accusative") }.
}
    .title = Вікно не зачинено

home-garage-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене.
    [plural] { CAPITALIZE(NAME($name)) } відчинені.
   *[other] Відчинено: { NAME($name) }.
}
    .title = Гараж відчинено

home-garage-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } зачинений.
    [feminine] { CAPITALIZE(NAME($name)) } зачинена.
    [neuter] { CAPITALIZE(NAME($name)) } зачинене.
    [plural] { CAPITALIZE(NAME($name)) } зачинені.
   *[other] Зачинено: { NAME($name) }.
}
    .title = Гараж зачинено

home-garage-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена вже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене вже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } відчинені вже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: відчинено вже { DURATION($duration, case: "accusative") }.
}
    .title = Гараж не зачинено

home-contact-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене.
    [plural] { CAPITALIZE(NAME($name)) } відчинені.
   *[other] Відчинено: { NAME($name) }.
}
    .title = Відчинено

home-contact-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } зачинений.
    [feminine] { CAPITALIZE(NAME($name)) } зачинена.
    [neuter] { CAPITALIZE(NAME($name)) } зачинене.
    [plural] { CAPITALIZE(NAME($name)) } зачинені.
   *[other] Зачинено: { NAME($name) }.
}
    .title = Зачинено

home-contact-left_open = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відчинений уже { DURATION($duration, case: "accusative") }.
    [feminine] { CAPITALIZE(NAME($name)) } відчинена вже { DURATION($duration, case: "accusative") }.
    [neuter] { CAPITALIZE(NAME($name)) } відчинене вже { DURATION($duration, case: "accusative") }.
    [plural] { CAPITALIZE(NAME($name)) } відчинені вже { DURATION($duration, case: "accusative") }.
   *[other] { CAPITALIZE(NAME($name)) }: відчинено вже { DURATION($duration, case: "accusative") }.
}
    .title = Не зачинено

home-windows-open = { $count ->
    [one] Відчинено { $count } вікно.
    [few] Відчинено { $count } вікна.
    [many] Відчинено { $count } вікон.
   *[other] Відчинено { $count } вікна.
}
    .title = Відчинені вікна

home-cover-opened = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відкритий.
    [feminine] { CAPITALIZE(NAME($name)) } відкрита.
    [neuter] { CAPITALIZE(NAME($name)) } відкрите.
    [plural] { CAPITALIZE(NAME($name)) } відкриті.
   *[other] Відкрито: { NAME($name) }.
}
    .title = Відкрито

home-cover-closed = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закритий.
    [feminine] { CAPITALIZE(NAME($name)) } закрита.
    [neuter] { CAPITALIZE(NAME($name)) } закрите.
    [plural] { CAPITALIZE(NAME($name)) } закриті.
   *[other] Закрито: { NAME($name) }.
}
    .title = Закрито

home-lock-locked = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } замкнений.
    [feminine] { CAPITALIZE(NAME($name)) } замкнена.
    [neuter] { CAPITALIZE(NAME($name)) } замкнене.
    [plural] { CAPITALIZE(NAME($name)) } замкнені.
   *[other] Замкнено: { NAME($name) }.
}
    .title = Замкнено

home-lock-unlocked = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } відімкнений.
    [feminine] { CAPITALIZE(NAME($name)) } відімкнена.
    [neuter] { CAPITALIZE(NAME($name)) } відімкнене.
    [plural] { CAPITALIZE(NAME($name)) } відімкнені.
   *[other] Відімкнено: { NAME($name) }.
}
    .title = Відімкнено

home-lock-jammed = { CAPITALIZE(NAME($name)) }: замок заклинило.
    .title = Замок заклинило
