### Batteries, appliances, updates, and the services and alerts of monitoring tools.

format-battery =
    .level = { NUMBER($level, maximumFractionDigits: 0, roundingMode: "ceil") ->
        [0] { PERCENT($level) }
        [1] { PERCENT($level) }
       *[more] { QUANTITY($level, "%", maximumFractionDigits: 0) }
    }

home-battery-low = { HAS($level) ->
    [yes] { CAPITALIZE(NAME($name)) }: низький заряд батареї, { format-battery.level }.
   *[no] { CAPITALIZE(NAME($name)) }: низький заряд батареї.
}
    .title = Низький заряд батареї

home-batteries-low = { COUNT($names) ->
    [one] { COUNT($names) } пристрій з низьким зарядом батареї: { NAME($names) }.
    [few] { COUNT($names) } пристрої з низьким зарядом батареї: { NAME($names) }.
    [many] { COUNT($names) } пристроїв з низьким зарядом батареї: { NAME($names) }.
   *[other] { COUNT($names) } пристрою з низьким зарядом батареї: { NAME($names) }.
}
    .title = Низький заряд батарей

home-device-offline = { CAPITALIZE(NAME($name)) } не в мережі.
    .title = Пристрій не в мережі

home-device-online = { CAPITALIZE(NAME($name)) } знову в мережі.
    .title = Пристрій знову в мережі

home-appliance-finished = { HAS($duration) ->
    [yes] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } завершив роботу за { DURATION($duration, case: "accusative") }.
        [feminine] { CAPITALIZE(NAME($name)) } завершила роботу за { DURATION($duration, case: "accusative") }.
        [neuter] { CAPITALIZE(NAME($name)) } завершило роботу за { DURATION($duration, case: "accusative") }.
        [plural] { CAPITALIZE(NAME($name)) } завершили роботу за { DURATION($duration, case: "accusative") }.
       *[other] { CAPITALIZE(NAME($name)) }: роботу завершено за { DURATION($duration, case: "accusative") }.
    }
   *[no] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } завершив роботу.
        [feminine] { CAPITALIZE(NAME($name)) } завершила роботу.
        [neuter] { CAPITALIZE(NAME($name)) } завершило роботу.
        [plural] { CAPITALIZE(NAME($name)) } завершили роботу.
       *[other] { CAPITALIZE(NAME($name)) }: роботу завершено.
    }
}
    .title = Роботу завершено

home-vacuum-started = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } почав прибирання.
    [feminine] { CAPITALIZE(NAME($name)) } почала прибирання.
    [neuter] { CAPITALIZE(NAME($name)) } почало прибирання.
    [plural] { CAPITALIZE(NAME($name)) } почали прибирання.
   *[other] { CAPITALIZE(NAME($name)) }: прибирання почалося.
}
    .title = Прибирання почалося

home-vacuum-finished = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } завершив прибирання.
    [feminine] { CAPITALIZE(NAME($name)) } завершила прибирання.
    [neuter] { CAPITALIZE(NAME($name)) } завершило прибирання.
    [plural] { CAPITALIZE(NAME($name)) } завершили прибирання.
   *[other] { CAPITALIZE(NAME($name)) }: прибирання завершено.
}
    .title = Прибирання завершено

home-vacuum-docked = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } повернувся на базу.
    [feminine] { CAPITALIZE(NAME($name)) } повернулася на базу.
    [neuter] { CAPITALIZE(NAME($name)) } повернулося на базу.
    [plural] { CAPITALIZE(NAME($name)) } повернулися на базу.
   *[other] { CAPITALIZE(NAME($name)) } знову на базі.
}
    .title = Пилосос на базі

home-vacuum-error = { HAS($summary) ->
    [yes] { CAPITALIZE(NAME($name)) }: сталася помилка. { $summary }
   *[no] { CAPITALIZE(NAME($name)) }: сталася помилка.
}
    .title = Помилка пилососа

home-update-available = { HAS($version) ->
    [yes] { CAPITALIZE(NAME($name)) }: доступне оновлення до версії { TEXT($version) }.
   *[no] { CAPITALIZE(NAME($name)) }: доступне оновлення.
}{ HAS($installed_version) ->
    [yes] {" "}Зараз встановлено версію { TEXT($installed_version) }.
   *[no] {""}
}
    .title = Доступне оновлення

home-service-down = { HAS($onset) ->
    [yes] Сервіс «{ NAME($name) }» став недоступним { WHEN($onset, "moment") }.
   *[no] Сервіс «{ NAME($name) }» недоступний.
}{ HAS($summary) ->
    [yes] {" "}Причина: { $summary }
   *[no] {""}
}
    .title = Сервіс недоступний

home-service-up = { HAS($duration) ->
    [yes] Сервіс «{ NAME($name) }» знову працює. Збій тривав { DURATION($duration, case: "accusative") }.
   *[no] Сервіс «{ NAME($name) }» знову працює.
}
    .title = Сервіс знову працює

home-alert-firing = { HAS($instance) ->
    [yes] Виникла проблема: { NAME($name) } ({ NAME($instance) }).
   *[no] Виникла проблема: { NAME($name) }.
}{ HAS($value) ->
    [yes] {" "}Значення: { NUMBER($value, maximumFractionDigits: 1) ->
        [0] { NUMBER($value, maximumFractionDigits: 6) }
       *[other] { NUMBER($value, maximumFractionDigits: 1) }
    }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Сповіщення про проблему

home-alert-resolved = { HAS($instance) ->
    [yes] Проблему усунено: { NAME($name) } ({ NAME($instance) }).
   *[no] Проблему усунено: { NAME($name) }.
}{ HAS($duration) ->
    [yes] {" "}Вона тривала { DURATION($duration, case: "accusative") }.
   *[no] {""}
}
    .title = Проблему усунено
