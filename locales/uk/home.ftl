### People at home and at the door, and notices about notifications themselves.

home-person-arrived = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } прибув до зони «{ CAPITALIZE(NAME($zone)) }».
        [feminine] { CAPITALIZE(NAME($name)) } прибула до зони «{ CAPITALIZE(NAME($zone)) }».
        [neuter] { CAPITALIZE(NAME($name)) } прибуло до зони «{ CAPITALIZE(NAME($zone)) }».
        [plural] { CAPITALIZE(NAME($name)) } прибули до зони «{ CAPITALIZE(NAME($zone)) }».
       *[other] { CAPITALIZE(NAME($name)) } тепер у зоні «{ CAPITALIZE(NAME($zone)) }».
    }
   *[no] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } повернувся додому.
        [feminine] { CAPITALIZE(NAME($name)) } повернулася додому.
        [neuter] { CAPITALIZE(NAME($name)) } повернулося додому.
        [plural] { CAPITALIZE(NAME($name)) } повернулися додому.
       *[other] { CAPITALIZE(NAME($name)) } тепер удома.
    }
}
    .title = Прибуття

home-person-left = { HAS($zone) ->
    [yes] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } залишив зону «{ CAPITALIZE(NAME($zone)) }».
        [feminine] { CAPITALIZE(NAME($name)) } залишила зону «{ CAPITALIZE(NAME($zone)) }».
        [neuter] { CAPITALIZE(NAME($name)) } залишило зону «{ CAPITALIZE(NAME($zone)) }».
        [plural] { CAPITALIZE(NAME($name)) } залишили зону «{ CAPITALIZE(NAME($zone)) }».
       *[other] { CAPITALIZE(NAME($name)) } більше не в зоні «{ CAPITALIZE(NAME($zone)) }».
    }
   *[no] { GENDER($name) ->
        [masculine] { CAPITALIZE(NAME($name)) } вийшов з дому.
        [feminine] { CAPITALIZE(NAME($name)) } вийшла з дому.
        [neuter] { CAPITALIZE(NAME($name)) } вийшло з дому.
        [plural] { CAPITALIZE(NAME($name)) } вийшли з дому.
       *[other] { CAPITALIZE(NAME($name)) } тепер не вдома.
    }
}
    .title = Вихід

home-motion-detected = Виявлено рух: { NAME($name) }.
    .title = Рух

home-motion-cleared = { CAPITALIZE(NAME($name)) }: руху більше немає.
    .title = Руху немає

home-occupancy-detected = { CAPITALIZE(NAME($name)) }: виявлено присутність.
    .title = Виявлено присутність

home-occupancy-cleared = { CAPITALIZE(NAME($name)) }: присутність більше не виявляється.
    .title = Нікого немає

home-doorbell-rang = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: хтось дзвонить.
   *[no] Дзвонять у двері.
}
    .title = Дзвінок у двері

home-camera-detected = { HAS($zone) ->
    [yes] { CAPITALIZE(NAME($name)) } ({ NAME($zone) }): у кадрі { LABEL("camera_object", $objects) }.
   *[no] { CAPITALIZE(NAME($name)) }: у кадрі { LABEL("camera_object", $objects) }.
}{ HAS($recognized) ->
    [yes] {" "}Розпізнано: { NAME($recognized) }.
   *[no] {""}
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Подія з камери

home-camera-described = { CAPITALIZE(NAME($name)) }, опис із камери: { $summary }
    .title = Опис із камери

label-camera_object =
    .person = людина
    .face = обличчя
    .car = автомобіль
    .vehicle = транспорт
    .truck = вантажівка
    .bus = автобус
    .motorcycle = мотоцикл
    .bicycle = велосипед
    .boat = човен
    .license_plate = номерний знак
    .package = посилка
    .umbrella = парасолька
    .waste_bin = сміттєвий бак
    .animal = тварина
    .dog = собака
    .cat = кіт
    .bird = птах
    .horse = кінь
    .cow = корова
    .deer = олень
    .bear = ведмідь
    .fox = лисиця
    .raccoon = єнот
    .rabbit = кролик
    .squirrel = білка

home-test = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }: це тестове сповіщення.
   *[no] Це тестове сповіщення.
}
    .title = Перевірка
