### People at home and at the door, and notices about notifications themselves.

home-person-arrived = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [masculine-plural] Los { NAME($name) } han llegado
        [feminine-plural] Las { NAME($name) } han llegado
       *[other] { CAPITALIZE(NAME($name)) } ha llegado
    } { GENDER($zone) ->
        [masculine] al { NAME($zone) }
        [feminine] a la { NAME($zone) }
        [feminine-el] al { NAME($zone) }
        [masculine-plural] a los { NAME($zone) }
        [feminine-plural] a las { NAME($zone) }
       *[other] a la zona «{ CAPITALIZE(NAME($zone)) }»
    }.
   *[no] { GENDER($name) ->
        [masculine-plural] Los { NAME($name) } han llegado a casa.
        [feminine-plural] Las { NAME($name) } han llegado a casa.
       *[other] { CAPITALIZE(NAME($name)) } ha llegado a casa.
    }
}
    .title = Llegada

home-person-left = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [masculine-plural] Los { NAME($name) } han salido
        [feminine-plural] Las { NAME($name) } han salido
       *[other] { CAPITALIZE(NAME($name)) } ha salido
    } { GENDER($zone) ->
        [masculine] del { NAME($zone) }
        [feminine] de la { NAME($zone) }
        [feminine-el] del { NAME($zone) }
        [masculine-plural] de los { NAME($zone) }
        [feminine-plural] de las { NAME($zone) }
       *[other] de la zona «{ CAPITALIZE(NAME($zone)) }»
    }.
   *[no] { GENDER($name) ->
        [masculine-plural] Los { NAME($name) } han salido de casa.
        [feminine-plural] Las { NAME($name) } han salido de casa.
       *[other] { CAPITALIZE(NAME($name)) } ha salido de casa.
    }
}
    .title = Salida

home-motion-detected = Se ha detectado movimiento: { NAME($name) }.
    .title = Movimiento

home-motion-cleared = { CAPITALIZE(NAME($name)) }: ya no se detecta movimiento.
    .title = Sin movimiento

home-occupancy-detected = { CAPITALIZE(NAME($name)) }: hay alguien.
    .title = Presencia detectada

home-occupancy-cleared = { CAPITALIZE(NAME($name)) }: ya no se detecta a nadie.
    .title = Sin presencia

home-doorbell-rang = { HAS($name) ->
    [yes] Han llamado al timbre: { NAME($name) }.
   *[no] Han llamado al timbre.
}
    .title = Timbre

home-camera-detected = { HAS($zone) ->
    [yes] { CAPITALIZE(NAME($name)) } ({ NAME($zone) }): la cámara ha detectado { LABEL("camera_object", $objects, case: "accusative") }.
   *[no] { CAPITALIZE(NAME($name)) }: la cámara ha detectado { LABEL("camera_object", $objects, case: "accusative") }.
}{ HAS($recognized) ->
    [yes] {" "}Ha reconocido a { NAME($recognized) }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Detección de la cámara

home-camera-described = { CAPITALIZE(NAME($name)) }, según la cámara: { $summary }
    .title = Descripción de la cámara

label-camera_object =
    .person = una persona
    .person-accusative = a una persona
    .face = una cara
    .car = un coche
    .vehicle = un vehículo
    .truck = un camión
    .bus = un autobús
    .motorcycle = una moto
    .bicycle = una bicicleta
    .boat = una embarcación
    .license_plate = una matrícula
    .package = un paquete
    .umbrella = un paraguas
    .waste_bin = un cubo de basura
    .animal = un animal
    .dog = un perro
    .cat = un gato
    .bird = un pájaro
    .horse = un caballo
    .cow = una vaca
    .deer = un ciervo
    .bear = un oso
    .fox = un zorro
    .raccoon = un mapache
    .rabbit = un conejo
    .squirrel = una ardilla

home-test = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: esta es una notificación de prueba.
   *[no] Esta es una notificación de prueba.
}
    .title = Prueba
