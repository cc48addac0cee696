### People at home and at the door, and notices about notifications themselves.

home-person-arrived = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } прибыл в зону «{ CAPITALIZE(NAME($zone)) }».
        [feminine] { CAPITALIZE(NAME($name)) } прибыла в зону «{ CAPITALIZE(NAME($zone)) }».
        [neuter] { CAPITALIZE(NAME($name)) } прибыло в зону «{ CAPITALIZE(NAME($zone)) }».
        [plural] { CAPITALIZE(NAME($name)) } прибыли в зону «{ CAPITALIZE(NAME($zone)) }».
       *[other] { CAPITALIZE(NAME($name)) } теперь в зоне «{ CAPITALIZE(NAME($zone)) }».
    }
   *[no] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } вернулся домой.
        [feminine] { CAPITALIZE(NAME($name)) } вернулась домой.
        [neuter] { CAPITALIZE(NAME($name)) } вернулось домой.
        [plural] { CAPITALIZE(NAME($name)) } вернулись домой.
       *[other] { CAPITALIZE(NAME($name)) } уже дома.
    }
}
    .title = Прибытие

home-person-left = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } покинул зону «{ CAPITALIZE(NAME($zone)) }».
        [feminine] { CAPITALIZE(NAME($name)) } покинула зону «{ CAPITALIZE(NAME($zone)) }».
        [neuter] { CAPITALIZE(NAME($name)) } покинуло зону «{ CAPITALIZE(NAME($zone)) }».
        [plural] { CAPITALIZE(NAME($name)) } покинули зону «{ CAPITALIZE(NAME($zone)) }».
       *[other] { CAPITALIZE(NAME($name)) } уже не в зоне «{ CAPITALIZE(NAME($zone)) }».
    }
   *[no] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } вышел из дома.
        [feminine] { CAPITALIZE(NAME($name)) } вышла из дома.
        [neuter] { CAPITALIZE(NAME($name)) } вышло из дома.
        [plural] { CAPITALIZE(NAME($name)) } вышли из дома.
       *[other] { CAPITALIZE(NAME($name)) } уже не дома.
    }
}
    .title = Выход из зоны

home-motion-detected = Обнаружено движение: { NAME($name) }.
    .title = Движение

home-motion-cleared = { CAPITALIZE(NAME($name)) }: движения больше нет.
    .title = Движения нет

home-occupancy-detected = { CAPITALIZE(NAME($name)) }: обнаружено присутствие.
    .title = Обнаружено присутствие

home-occupancy-cleared = { CAPITALIZE(NAME($name)) }: присутствие больше не обнаруживается.
    .title = Никого нет

home-doorbell-rang = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: кто-то звонит.
   *[no] Звонят в дверь.
}
    .title = Звонок в дверь

home-camera-detected = { HAS($zone) ->
    [yes] { CAPITALIZE(NAME($name)) } ({ NAME($zone) }): в кадре { LABEL("camera_object", $objects) }.
   *[no] { CAPITALIZE(NAME($name)) }: в кадре { LABEL("camera_object", $objects) }.
}{ HAS($recognized) ->
    [yes] {" "}Распознано: { NAME($recognized) }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Событие с камеры

home-camera-described = { CAPITALIZE(NAME($name)) }, описание с камеры: { $summary }
    .title = Описание с камеры

label-camera_object =
    .person = человек
    .face = лицо
    .car = автомобиль
    .vehicle = транспорт
    .truck = грузовик
    .bus = автобус
    .motorcycle = мотоцикл
    .bicycle = велосипед
    .boat = лодка
    .license_plate = номерной знак
    .package = посылка
    .umbrella = зонт
    .waste_bin = мусорный бак
    .animal = животное
    .dog = собака
    .cat = кошка
    .bird = птица
    .horse = лошадь
    .cow = корова
    .deer = олень
    .bear = медведь
    .fox = лиса
    .raccoon = енот
    .rabbit = кролик
    .squirrel = белка

home-test = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: это тестовое уведомление.
   *[no] Это тестовое уведомление.
}
    .title = Проверка
