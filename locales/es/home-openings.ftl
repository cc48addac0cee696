### Doors, windows, covers and locks.

home-door-opened = { GENDER($name) ->
    [masculine] El { NAME($name) } está abierto.
    [feminine] La { NAME($name) } está abierta.
    [feminine-el] El { NAME($name) } está abierta.
    [masculine-plural] Los { NAME($name) } están abiertos.
    [feminine-plural] Las { NAME($name) } están abiertas.
   *[other] Se ha detectado una apertura: { NAME($name) }.
}
    .title = Puerta abierta

home-door-closed = { GENDER($name) ->
    [masculine] El { NAME($name) } está cerrado.
    [feminine] La { NAME($name) } está cerrada.
    [feminine-el] El { NAME($name) } está cerrada.
    [masculine-plural] Los { NAME($name) } están cerrados.
    [feminine-plural] Las { NAME($name) } están cerradas.
   *[other] Se ha detectado un cierre: { NAME($name) }.
}
    .title = Puerta cerrada

home-door-left_open = { GENDER($name) ->
    [masculine] El { NAME($name) } lleva { DURATION($duration) } abierto.
    [feminine] La { NAME($name) } lleva { DURATION($duration) } abierta.
    [feminine-el] El { NAME($name) } lleva { DURATION($duration) } abierta.
    [masculine-plural] Los { NAME($name) } llevan { DURATION($duration) } abiertos.
    [feminine-plural] Las { NAME($name) } llevan { DURATION($duration) } abiertas.
   *[other] { CAPITALIZE(NAME($name)) }: sin cerrar desde hace { DURATION($duration) }.
}
    .title = Puerta sin cerrar

home-window-opened = { GENDER($name) ->
    [masculine] El { NAME($name) } está abierto.
    [feminine] La { NAME($name) } está abierta.
    [feminine-el] El { NAME($name) } está abierta.
    [masculine-plural] Los { NAME($name) } están abiertos.
    [feminine-plural] Las { NAME($name) } están abiertas.
   *[other] Se ha detectado una apertura: { NAME($name) }.
}
    .title = Ventana abierta

home-window-closed = { GENDER($name) ->
    [masculine] El { NAME($name) } está cerrado.
    [feminine] La { NAME($name) } está cerrada.
    [feminine-el] El { NAME($name) } está cerrada.
    [masculine-plural] Los { NAME($name) } están cerrados.
    [feminine-plural] Las { NAME($name) } están cerradas.
   *[other] Se ha detectado un cierre: { NAME($name) }.
}
    .title = Ventana cerrada

home-window-left_open = { GENDER($name) ->
    [masculine] El { NAME($name) } lleva { DURATION($duration) } abierto.
    [feminine] La { NAME($name) } lleva { DURATION($duration) } abierta.
    [feminine-el] El { NAME($name) } lleva { DURATION($duration) } abierta.
    [masculine-plural] Los { NAME($name) } llevan { DURATION($duration) } abiertos.
    [feminine-plural] Las { NAME($name) } llevan { DURATION($duration) } abiertas.
   *[other] { CAPITALIZE(NAME($name)) }: sin cerrar desde hace { DURATION($duration) }.
}
    .title = Ventana sin cerrar

home-garage-opened = { GENDER($name) ->
    [masculine] El { NAME($name) } está abierto.
    [feminine] La { NAME($name) } está abierta.
    [feminine-el] El { NAME($name) } está abierta.
    [masculine-plural] Los { NAME($name) } están abiertos.
    [feminine-plural] Las { NAME($name) } están abiertas.
   *[other] Se ha detectado una apertura: { NAME($name) }.
}
    .title = Garaje abierto

home-garage-closed = { GENDER($name) ->
    [masculine] El { NAME($name) } está cerrado.
    [feminine] La { NAME($name) } está cerrada.
    [feminine-el] El { NAME($name) } está cerrada.
    [masculine-plural] Los { NAME($name) } están cerrados.
    [feminine-plural] Las { NAME($name) } están cerradas.
   *[other] Se ha detectado un cierre: { NAME($name) }.
}
    .title = Garaje cerrado

home-garage-left_open = { GENDER($name) ->
    [masculine] El { NAME($name) } lleva { DURATION($duration) } abierto.
    [feminine] La { NAME($name) } lleva { DURATION($duration) } abierta.
    [feminine-el] El { NAME($name) } lleva { DURATION($duration) } abierta.
    [masculine-plural] Los { NAME($name) } llevan { DURATION($duration) } abiertos.
    [feminine-plural] Las { NAME($name) } llevan { DURATION($duration) } abiertas.
   *[other] { CAPITALIZE(NAME($name)) }: sin cerrar desde hace { DURATION($duration) }.
}
    .title = Garaje sin cerrar

home-contact-opened = { GENDER($name) ->
    [masculine] El { NAME($name) } está abierto.
    [feminine] La { NAME($name) } está abierta.
    [feminine-el] El { NAME($name) } está abierta.
    [masculine-plural] Los { NAME($name) } están abiertos.
    [feminine-plural] Las { NAME($name) } están abiertas.
   *[other] Se ha detectado una apertura: { NAME($name) }.
}
    .title = Apertura

home-contact-closed = { GENDER($name) ->
    [masculine] El { NAME($name) } está cerrado.
    [feminine] La { NAME($name) } está cerrada.
    [feminine-el] El { NAME($name) } está cerrada.
    [masculine-plural] Los { NAME($name) } están cerrados.
    [feminine-plural] Las { NAME($name) } están cerradas.
   *[other] Se ha detectado un cierre: { NAME($name) }.
}
    .title = Cierre

home-contact-left_open = { GENDER($name) ->
    [masculine] El { NAME($name) } lleva { DURATION($duration) } abierto.
    [feminine] La { NAME($name) } lleva { DURATION($duration) } abierta.
    [feminine-el] El { NAME($name) } lleva { DURATION($duration) } abierta.
    [masculine-plural] Los { NAME($name) } llevan { DURATION($duration) } abiertos.
    [feminine-plural] Las { NAME($name) } llevan { DURATION($duration) } abiertas.
   *[other] { CAPITALIZE(NAME($name)) }: sin cerrar desde hace { DURATION($duration) }.
}
    .title = Sin cerrar

home-windows-open = { $count ->
    [one] Hay { $count } ventana abierta.
    [many] Hay { $count } de ventanas abiertas.
   *[other] Hay { $count } ventanas abiertas.
}
    .title = Ventanas abiertas

home-cover-opened = { GENDER($name) ->
    [masculine] El { NAME($name) } está abierto.
    [feminine] La { NAME($name) } está abierta.
    [feminine-el] El { NAME($name) } está abierta.
    [masculine-plural] Los { NAME($name) } están abiertos.
    [feminine-plural] Las { NAME($name) } están abiertas.
   *[other] Se ha detectado una apertura: { NAME($name) }.
}
    .title = Apertura

home-cover-closed = { GENDER($name) ->
    [masculine] El { NAME($name) } está cerrado.
    [feminine] La { NAME($name) } está cerrada.
    [feminine-el] El { NAME($name) } está cerrada.
    [masculine-plural] Los { NAME($name) } están cerrados.
    [feminine-plural] Las { NAME($name) } están cerradas.
   *[other] Se ha detectado un cierre: { NAME($name) }.
}
    .title = Cierre

home-lock-locked = { GENDER($name) ->
    [masculine] El { NAME($name) } está cerrado con llave.
    [feminine] La { NAME($name) } está cerrada con llave.
    [feminine-el] El { NAME($name) } está cerrada con llave.
    [masculine-plural] Los { NAME($name) } están cerrados con llave.
    [feminine-plural] Las { NAME($name) } están cerradas con llave.
   *[other] { CAPITALIZE(NAME($name)) }: se ha cerrado con llave.
}
    .title = Cierre con llave

home-lock-unlocked = { GENDER($name) ->
    [masculine] El { NAME($name) } ya no está cerrado con llave.
    [feminine] La { NAME($name) } ya no está cerrada con llave.
    [feminine-el] El { NAME($name) } ya no está cerrada con llave.
    [masculine-plural] Los { NAME($name) } ya no están cerrados con llave.
    [feminine-plural] Las { NAME($name) } ya no están cerradas con llave.
   *[other] { CAPITALIZE(NAME($name)) }: se ha abierto la cerradura.
}
    .title = Cerradura abierta

home-lock-jammed = { CAPITALIZE(NAME($name)) }: la cerradura se ha atascado.
    .title = Cerradura atascada
