### Dangers and the alarm system. An alert starts with the danger; an all-clear never does.

home-leak-detected = { HAS($name) ->
    [yes] Протечка воды! Сработал датчик: { NAME($name) }.
   *[no] Протечка воды!
}
    .title = Протечка воды

home-leak-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик больше не обнаруживает воду.
   *[no] Датчик больше не обнаруживает воду.
}
    .title = Датчик протечки в норме

home-smoke-detected = { HAS($name) ->
    [yes] Дым, возможен пожар! Сработал датчик: { NAME($name) }.
   *[no] Дым, возможен пожар!
}
    .title = Обнаружен дым

home-smoke-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик больше не обнаруживает дым.
   *[no] Датчик больше не обнаруживает дым.
}
    .title = Датчик дыма в норме

home-gas-detected = { HAS($name) ->
    [yes] Утечка газа! Сработал датчик: { NAME($name) }.
   *[no] Утечка газа!
}
    .title = Утечка газа

home-gas-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик больше не обнаруживает газ.
   *[no] Датчик больше не обнаруживает газ.
}
    .title = Датчик газа в норме

home-carbon_monoxide-detected = { HAS($name) ->
    [yes] Угарный газ! Сработал датчик: { NAME($name) }. Выйдите на свежий воздух.
   *[no] Угарный газ! Выйдите на свежий воздух.
}
    .title = Угарный газ

home-carbon_monoxide-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик больше не обнаруживает угарный газ.
   *[no] Датчик больше не обнаруживает угарный газ.
}
    .title = Датчик угарного газа в норме

home-tamper-detected = Возможно вскрытие устройства: { NAME($name) }.
    .title = Возможно вскрытие

home-alarm-armed = { HAS($mode) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: охрана включена в режиме «{ CAPITALIZE(LABEL("alarm_mode", $mode)) }».
       *[no] Охрана включена в режиме «{ CAPITALIZE(LABEL("alarm_mode", $mode)) }».
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: охрана включена.
       *[no] Охрана включена.
    }
}
    .title = Охрана включена

home-alarm-disarmed = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: охрана отключена.
   *[no] Охрана отключена.
}
    .title = Охрана отключена

home-alarm-pending = { HAS($duration) ->
    [yes] { HAS($name) ->
        [yes] Сигнализация ({ NAME($name) }) сработает через { DURATION($duration, case: "accusative") }, если её не отключить.
       *[no] Сигнализация сработает через { DURATION($duration, case: "accusative") }, если её не отключить.
    }
   *[no] { HAS($name) ->
        [yes] Сигнализация ({ NAME($name) }) скоро сработает, если её не отключить.
       *[no] Сигнализация скоро сработает, если её не отключить.
    }
}
    .title = Скоро сработает сигнализация

home-alarm-triggered = { HAS($name) ->
    [yes] Тревога! Сработала сигнализация ({ NAME($name) }).
   *[no] Тревога! Сработала сигнализация.
}{ HAS($sensors) ->
    [yes] {" "}Источник: { NAME($sensors) }.
   *[no] {""}
}
    .title = Сработала сигнализация

home-alarm-arming_refused = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: не удалось включить охрану.
   *[no] Не удалось включить охрану.
}{ HAS($sensors) ->
    [yes] {" "}Открыто: { NAME($sensors) }.
   *[no] {""}
}
    .title = Охрана не включена

label-alarm_mode =
    .away = вне дома
    .armed_away = вне дома
    .home = дома
    .armed_home = дома
    .night = ночь
    .armed_night = ночь
    .vacation = отпуск
    .armed_vacation = отпуск
    .custom_bypass = частичная охрана
    .armed_custom_bypass = частичная охрана
