### Dangers and the alarm system. An alert starts with the danger; an all-clear never does.

home-leak-detected = { HAS($name) ->
    [yes] ¡Fuga de agua! Ubicación: { NAME($name) }.
   *[no] ¡Fuga de agua!
}
    .title = Fuga de agua

home-leak-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: ya no se detecta agua.
   *[no] Ya no se detecta agua.
}
    .title = Ya no se detecta agua

home-smoke-detected = { HAS($name) ->
    [yes] ¡Humo, posible incendio! Ubicación: { NAME($name) }.
   *[no] ¡Humo, posible incendio!
}
    .title = Humo detectado

home-smoke-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: ya no se detecta humo.
   *[no] Ya no se detecta humo.
}
    .title = Ya no se detecta humo

home-gas-detected = { HAS($name) ->
    [yes] ¡Fuga de gas! Ubicación: { NAME($name) }.
   *[no] ¡Fuga de gas!
}
    .title = Fuga de gas

home-gas-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: ya no se detecta gas.
   *[no] Ya no se detecta gas.
}
    .title = Ya no se detecta gas

home-carbon_monoxide-detected = { HAS($name) ->
    [yes] ¡Monóxido de carbono! Ubicación: { NAME($name) }. Sal al aire libre.
   *[no] ¡Monóxido de carbono! Sal al aire libre.
}
    .title = Monóxido de carbono

home-carbon_monoxide-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: ya no se detecta monóxido de carbono.
   *[no] Ya no se detecta monóxido de carbono.
}
    .title = Ya no se detecta monóxido de carbono

home-tamper-detected = Posible manipulación de un dispositivo: { NAME($name) }.
    .title = Posible manipulación

home-alarm-armed = { HAS($mode) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: la alarma está conectada en modo { LABEL("alarm_mode", $mode) }.
       *[no] La alarma está conectada en modo { LABEL("alarm_mode", $mode) }.
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: la alarma está conectada.
       *[no] La alarma está conectada.
    }
}
    .title = Alarma conectada

home-alarm-disarmed = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: la alarma está desconectada.
   *[no] La alarma está desconectada.
}
    .title = Alarma desconectada

home-alarm-pending = { HAS($duration) ->
    [yes] { HAS($name) ->
        [yes] La alarma ({ NAME($name) }) saltará en { DURATION($duration) } si no se desconecta.
       *[no] La alarma saltará en { DURATION($duration) } si no se desconecta.
    }
   *[no] { HAS($name) ->
        [yes] La alarma ({ NAME($name) }) saltará en breve si no se desconecta.
       *[no] La alarma saltará en breve si no se desconecta.
    }
}
    .title = La alarma va a saltar

home-alarm-triggered = { HAS($name) ->
    [yes] ¡Ha saltado la alarma ({ NAME($name) })!
   *[no] ¡Ha saltado la alarma!
}{ HAS($sensors) ->
    [yes] {" "}Origen: { NAME($sensors) }.
   *[no] {""}
}
    .title = Ha saltado la alarma

home-alarm-arming_refused = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: no se ha podido conectar la alarma.
   *[no] No se ha podido conectar la alarma.
}{ HAS($sensors) ->
    [yes] {" "}{ COUNT($sensors) ->
        [one] Hay un sensor abierto: { NAME($sensors) }.
        [many] Hay { COUNT($sensors) } de sensores abiertos: { NAME($sensors) }.
       *[other] Hay { COUNT($sensors) } sensores abiertos: { NAME($sensors) }.
    }
   *[no] {""}
}
    .title = Alarma sin conectar

label-alarm_mode =
    .away = ausente
    .armed_away = ausente
    .home = casa
    .armed_home = casa
    .night = noche
    .armed_night = noche
    .vacation = vacaciones
    .armed_vacation = vacaciones
    .custom_bypass = personalizado
    .armed_custom_bypass = personalizado
