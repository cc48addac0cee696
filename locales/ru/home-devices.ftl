### Batteries, appliances, updates, and the services and alerts of monitoring tools.

format-battery =
    .level = { NUMBER($level, maximumFractionDigits: 0, roundingMode: "ceil") ->
        [0] { PERCENT($level) }
        [1] { PERCENT($level) }
       *[more] { QUANTITY($level, "%", maximumFractionDigits: 0) }
    }

home-battery-low = { HAS($level) ->
    [yes] { CAPITALIZE(NAME($name)) }: низкий заряд батареи, { format-battery.level }.
   *[no] { CAPITALIZE(NAME($name)) }: низкий заряд батареи.
}
    .title = Низкий заряд батареи

home-batteries-low = { COUNT($names) ->
    [one] { COUNT($names) } устройство с низким зарядом батареи: { NAME($names) }.
    [few] { COUNT($names) } устройства с низким зарядом батареи: { NAME($names) }.
    [many] { COUNT($names) } устройств с низким зарядом батареи: { NAME($names) }.
   *[other] { COUNT($names) } устройства с низким зарядом батареи: { NAME($names) }.
}
    .title = Низкий заряд батарей

home-device-offline = { CAPITALIZE(NAME($name)) } не в сети.
    .title = Устройство не в сети

home-device-online = { CAPITALIZE(NAME($name)) } снова в сети.
    .title = Устройство снова в сети

home-appliance-finished = { HAS($duration) ->
    [yes] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } закончил работу за { DURATION($duration, case: "accusative") }.
        [feminine] { CAPITALIZE(NAME($name)) } закончила работу за { DURATION($duration, case: "accusative") }.
        [neuter] { CAPITALIZE(NAME($name)) } закончило работу за { DURATION($duration, case: "accusative") }.
        [plural] { CAPITALIZE(NAME($name)) } закончили работу за { DURATION($duration, case: "accusative") }.
       *[other] { CAPITALIZE(NAME($name)) }: работа завершена за { DURATION($duration, case: "accusative") }.
    }
   *[no] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } закончил работу.
        [feminine] { CAPITALIZE(NAME($name)) } закончила работу.
        [neuter] { CAPITALIZE(NAME($name)) } закончило работу.
        [plural] { CAPITALIZE(NAME($name)) } закончили работу.
       *[other] { CAPITALIZE(NAME($name)) }: работа завершена.
    }
}
    .title = Работа завершена

home-vacuum-started = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } начал уборку.
    [feminine] { CAPITALIZE(NAME($name)) } начала уборку.
    [neuter] { CAPITALIZE(NAME($name)) } начало уборку.
    [plural] { CAPITALIZE(NAME($name)) } начали уборку.
   *[other] { CAPITALIZE(NAME($name)) }: уборка началась.
}
    .title = Уборка началась

home-vacuum-finished = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } закончил уборку.
    [feminine] { CAPITALIZE(NAME($name)) } закончила уборку.
    [neuter] { CAPITALIZE(NAME($name)) } закончило уборку.
    [plural] { CAPITALIZE(NAME($name)) } закончили уборку.
   *[other] { CAPITALIZE(NAME($name)) }: уборка завершена.
}
    .title = Уборка завершена

home-vacuum-docked = { GENDER($name) ->
    [masculine] { CAPITALIZE(NAME($name)) } вернулся на базу.
    [feminine] { CAPITALIZE(NAME($name)) } вернулась на базу.
    [neuter] { CAPITALIZE(NAME($name)) } вернулось на базу.
    [plural] { CAPITALIZE(NAME($name)) } вернулись на базу.
   *[other] { CAPITALIZE(NAME($name)) } снова на базе.
}
    .title = Пылесос на базе

home-vacuum-error = { HAS($summary) ->
    [yes] { CAPITALIZE(NAME($name)) }: произошла ошибка. { $summary }
   *[no] { CAPITALIZE(NAME($name)) }: произошла ошибка.
}
    .title = Ошибка пылесоса

home-update-available = { HAS($version) ->
    [yes] { CAPITALIZE(NAME($name)) }: доступно обновление до версии { TEXT($version) }.
   *[no] { CAPITALIZE(NAME($name)) }: доступно обновление.
}{ HAS($installed_version) ->
    [yes] {" "}Сейчас установлена версия { TEXT($installed_version) }.
   *[no] {""}
}
    .title = Доступно обновление

home-service-down = { HAS($onset) ->
    [yes] Сервис «{ NAME($name) }» стал недоступен { WHEN($onset, "moment") }.
   *[no] Сервис «{ NAME($name) }» недоступен.
}{ HAS($summary) ->
    [yes] {" "}Причина: { $summary }
   *[no] {""}
}
    .title = Сервис недоступен

home-service-up = { HAS($duration) ->
    [yes] Сервис «{ NAME($name) }» снова работает. Сбой длился { DURATION($duration, case: "accusative") }.
   *[no] Сервис «{ NAME($name) }» снова работает.
}
    .title = Сервис снова работает

home-alert-firing = { HAS($instance) ->
    [yes] Сработало оповещение «{ NAME($name) }» ({ NAME($instance) }).
   *[no] Сработало оповещение «{ NAME($name) }».
}{ HAS($value) ->
    [yes] {" "}Значение: { NUMBER($value, maximumFractionDigits: 1) ->
        [0] { NUMBER($value, maximumFractionDigits: 6) }
       *[other] { NUMBER($value, maximumFractionDigits: 1) }
    }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Оповещение о проблеме

home-alert-resolved = { HAS($instance) ->
    [yes] Проблема устранена: { NAME($name) } ({ NAME($instance) }).
   *[no] Проблема устранена: { NAME($name) }.
}{ HAS($duration) ->
    [yes] {" "}Она длилась { DURATION($duration, case: "accusative") }.
   *[no] {""}
}
    .title = Проблема устранена
