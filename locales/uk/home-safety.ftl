### Dangers and the alarm system. An alert starts with the danger; an all-clear never does.

home-leak-detected = { HAS($name) ->
    [yes] Протікання води! Спрацював датчик: { NAME($name) }.
   *[no] Протікання води!
}
    .title = Протікання води

home-leak-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик більше не виявляє води.
   *[no] Датчик більше не виявляє води.
}
    .title = Датчик протікання в нормі

home-smoke-detected = { HAS($name) ->
    [yes] Дим, можлива пожежа! Спрацював датчик: { NAME($name) }.
   *[no] Дим, можлива пожежа!
}
    .title = Виявлено дим

home-smoke-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик більше не виявляє диму.
   *[no] Датчик більше не виявляє диму.
}
    .title = Датчик диму в нормі

home-gas-detected = { HAS($name) ->
    [yes] Витік газу! Спрацював датчик: { NAME($name) }.
   *[no] Витік газу!
}
    .title = Витік газу

home-gas-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик більше не виявляє газу.
   *[no] Датчик більше не виявляє газу.
}
    .title = Датчик газу в нормі

home-carbon_monoxide-detected = { HAS($name) ->
    [yes] Чадний газ! Спрацював датчик: { NAME($name) }. Вийдіть на свіже повітря.
   *[no] Чадний газ! Вийдіть на свіже повітря.
}
    .title = Чадний газ

home-carbon_monoxide-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: датчик більше не виявляє чадного газу.
   *[no] Датчик більше не виявляє чадного газу.
}
    .title = Датчик чадного газу в нормі

home-tamper-detected = Можливе втручання в пристрій: { NAME($name) }.
    .title = Можливе втручання

home-alarm-armed = { HAS($mode) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: охорону ввімкнено в режимі «{ CAPITALIZE(LABEL("alarm_mode", $mode)) }».
       *[no] Охорону ввімкнено в режимі «{ CAPITALIZE(LABEL("alarm_mode", $mode)) }».
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: охорону ввімкнено.
       *[no] Охорону ввімкнено.
    }
}
    .title = Охорону ввімкнено

home-alarm-disarmed = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: охорону вимкнено.
   *[no] Охорону вимкнено.
}
    .title = Охорону вимкнено

home-alarm-pending = { HAS($duration) ->
    [yes] { HAS($name) ->
        [yes] Сигналізація ({ NAME($name) }) спрацює через { DURATION($duration, case: "accusative") }, якщо її не вимкнути.
       *[no] Сигналізація спрацює через { DURATION($duration, case: "accusative") }, якщо її не вимкнути.
    }
   *[no] { HAS($name) ->
        [yes] Сигналізація ({ NAME($name) }) скоро спрацює, якщо її не вимкнути.
       *[no] Сигналізація скоро спрацює, якщо її не вимкнути.
    }
}
    .title = Скоро спрацює сигналізація

home-alarm-triggered = { HAS($name) ->
    [yes] Спрацювала охоронна сигналізація ({ NAME($name) })!
   *[no] Спрацювала охоронна сигналізація!
}{ HAS($sensors) ->
    [yes] {" "}Джерело: { NAME($sensors) }.
   *[no] {""}
}
    .title = Спрацювала сигналізація

home-alarm-arming_refused = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: не вдалося ввімкнути охорону.
   *[no] Не вдалося ввімкнути охорону.
}{ HAS($sensors) ->
    [yes] {" "}Відчинено: { NAME($sensors) }.
   *[no] {""}
}
    .title = Охорону не ввімкнено

label-alarm_mode =
    .away = поза домом
    .armed_away = поза домом
    .home = вдома
    .armed_home = вдома
    .night = ніч
    .armed_night = ніч
    .vacation = відпустка
    .armed_vacation = відпустка
    .custom_bypass = часткова охорона
    .armed_custom_bypass = часткова охорона
