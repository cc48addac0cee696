### Batteries, appliances, updates, and the services and alerts of monitoring tools.

format-battery =
    .level = { NUMBER($level, maximumFractionDigits: 0, roundingMode: "ceil") ->
        [0] { PERCENT($level) }
        [1] { PERCENT($level) }
       *[more] { QUANTITY($level, "%", maximumFractionDigits: 0) }
    }

home-battery-low = { HAS($level) ->
    [yes] { CAPITALIZE(NAME($name)) }: queda un { format-battery.level } de batería.
   *[no] { CAPITALIZE(NAME($name)) }: queda poca batería.
}
    .title = Batería baja

home-batteries-low = { COUNT($names) ->
    [one] Hay un dispositivo con poca batería: { NAME($names) }.
    [many] Hay { COUNT($names) } de dispositivos con poca batería: { NAME($names) }.
   *[other] Hay { COUNT($names) } dispositivos con poca batería: { NAME($names) }.
}
    .title = Baterías bajas

home-device-offline = { GENDER($name) ->
    [masculine] El { NAME($name) } ha perdido la conexión.
    [feminine] La { NAME($name) } ha perdido la conexión.
    [feminine-el] El { NAME($name) } ha perdido la conexión.
    [masculine-plural] Los { NAME($name) } han perdido la conexión.
    [feminine-plural] Las { NAME($name) } han perdido la conexión.
   *[other] { CAPITALIZE(NAME($name)) }: se ha perdido la conexión.
}
    .title = Dispositivo sin conexión

home-device-online = { GENDER($name) ->
    [masculine] El { NAME($name) } ha recuperado la conexión.
    [feminine] La { NAME($name) } ha recuperado la conexión.
    [feminine-el] El { NAME($name) } ha recuperado la conexión.
    [masculine-plural] Los { NAME($name) } han recuperado la conexión.
    [feminine-plural] Las { NAME($name) } han recuperado la conexión.
   *[other] { CAPITALIZE(NAME($name)) }: se ha recuperado la conexión.
}
    .title = Conexión recuperada

home-appliance-finished = { HAS($duration) ->
    [yes] { GENDER($name) ->
        [masculine] El { NAME($name) } ha terminado después de { DURATION($duration) }.
        [feminine] La { NAME($name) } ha terminado después de { DURATION($duration) }.
        [feminine-el] El { NAME($name) } ha terminado después de { DURATION($duration) }.
        [masculine-plural] Los { NAME($name) } han terminado después de { DURATION($duration) }.
        [feminine-plural] Las { NAME($name) } han terminado después de { DURATION($duration) }.
       *[other] { CAPITALIZE(NAME($name)) }: el ciclo ha terminado después de { DURATION($duration) }.
    }
   *[no] { GENDER($name) ->
        [masculine] El { NAME($name) } ha terminado.
        [feminine] La { NAME($name) } ha terminado.
        [feminine-el] El { NAME($name) } ha terminado.
        [masculine-plural] Los { NAME($name) } han terminado.
        [feminine-plural] Las { NAME($name) } han terminado.
       *[other] { CAPITALIZE(NAME($name)) }: el ciclo ha terminado.
    }
}
    .title = Ciclo terminado

home-vacuum-started = { GENDER($name) ->
    [masculine] El { NAME($name) } ha empezado a limpiar.
    [feminine] La { NAME($name) } ha empezado a limpiar.
    [feminine-el] El { NAME($name) } ha empezado a limpiar.
    [masculine-plural] Los { NAME($name) } han empezado a limpiar.
    [feminine-plural] Las { NAME($name) } han empezado a limpiar.
   *[other] { CAPITALIZE(NAME($name)) }: ha empezado la limpieza.
}
    .title = Limpieza iniciada

home-vacuum-finished = { GENDER($name) ->
    [masculine] El { NAME($name) } ha terminado de limpiar.
    [feminine] La { NAME($name) } ha terminado de limpiar.
    [feminine-el] El { NAME($name) } ha terminado de limpiar.
    [masculine-plural] Los { NAME($name) } han terminado de limpiar.
    [feminine-plural] Las { NAME($name) } han terminado de limpiar.
   *[other] { CAPITALIZE(NAME($name)) }: ha terminado la limpieza.
}
    .title = Limpieza terminada

home-vacuum-docked = { GENDER($name) ->
    [masculine] El { NAME($name) } ha vuelto a la base.
    [feminine] La { NAME($name) } ha vuelto a la base.
    [feminine-el] El { NAME($name) } ha vuelto a la base.
    [masculine-plural] Los { NAME($name) } han vuelto a la base.
    [feminine-plural] Las { NAME($name) } han vuelto a la base.
   *[other] { CAPITALIZE(NAME($name)) }: de vuelta en la base.
}
    .title = Aspiradora en la base

home-vacuum-error = { HAS($summary) ->
    [yes] { CAPITALIZE(NAME($name)) }: se ha producido un error. { $summary }
   *[no] { CAPITALIZE(NAME($name)) }: se ha producido un error.
}
    .title = Error de la aspiradora

home-update-available = { HAS($version) ->
    [yes] { CAPITALIZE(NAME($name)) }: está disponible la versión { TEXT($version) }.
   *[no] { CAPITALIZE(NAME($name)) }: hay una actualización disponible.
}{ HAS($installed_version) ->
    [yes] {" "}La versión instalada es la { TEXT($installed_version) }.
   *[no] {""}
}
    .title = Actualización disponible

home-service-down = { HAS($onset) ->
    [yes] El servicio { NAME($name) } dejó de funcionar { WHEN($onset, "moment") }.
   *[no] El servicio { NAME($name) } no está disponible.
}{ HAS($summary) ->
    [yes] {" "}Causa: { $summary }
   *[no] {""}
}
    .title = Servicio caído

home-service-up = { HAS($duration) ->
    [yes] El servicio { NAME($name) } vuelve a funcionar después de { DURATION($duration) }.
   *[no] El servicio { NAME($name) } vuelve a funcionar.
}
    .title = Servicio restablecido

home-alert-firing = { HAS($instance) ->
    [yes] Alerta: { NAME($name) } ({ NAME($instance) }).
   *[no] Alerta: { NAME($name) }.
}{ HAS($value) ->
    [yes] {" "}El valor es { NUMBER($value, maximumFractionDigits: 1) ->
        [0] { NUMBER($value, maximumFractionDigits: 6) }
       *[other] { NUMBER($value, maximumFractionDigits: 1) }
    }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Alerta

home-alert-resolved = { HAS($instance) ->
    [yes] Alerta resuelta: { NAME($name) } ({ NAME($instance) }).
   *[no] Alerta resuelta: { NAME($name) }.
}{ HAS($duration) ->
    [yes] {" "}Ha durado { DURATION($duration) }.
   *[no] {""}
}
    .title = Alerta resuelta
