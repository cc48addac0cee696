### Readings, energy, weather and waste collection.

home-reading-above = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, выше порога в { QUANTITY($threshold, $unit, case: "accusative") }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, выше порога в { QUANTITY($threshold, "") }.
}
    .title = Значение выше порога

home-reading-below = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, ниже порога в { QUANTITY($threshold, $unit, case: "accusative") }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, ниже порога в { QUANTITY($threshold, "") }.
}
    .title = Значение ниже порога

home-frost-expected = { HAS($date) ->
    [yes] { CAPITALIZE(WHEN($date, "on")) }, ожидаются заморозки.
   *[no] Ожидаются заморозки.
}{ HAS($value) ->
    [yes] {" "}Минимальная температура: { QUANTITY($value, $unit) }.
   *[no] {""}
}
    .title = Ожидаются заморозки

home-frost-detected = { HAS($value) ->
    [yes] Риск замерзания: { NAME($name) }. Температура: { QUANTITY($value, $unit) }.
   *[no] Риск замерзания: { NAME($name) }.
}
    .title = Риск замерзания

home-energy-used = { HAS($date) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: { WHEN($date, "on") }, расход энергии составил { QUANTITY($value, $unit, case: "accusative") }.
       *[no] { CAPITALIZE(WHEN($date, "on")) }, расход энергии составил { QUANTITY($value, $unit, case: "accusative") }.
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: расход энергии составил { QUANTITY($value, $unit, case: "accusative") }.
       *[no] Расход энергии составил { QUANTITY($value, $unit, case: "accusative") }.
    }
}{ HAS($cost) ->
    [yes] {" "}Стоимость: { MONEY($cost, $currency) }.
   *[no] {""}
}
    .title = Расход энергии

home-energy-price = Цена электроэнергии: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
    .title = Цена электроэнергии

home-energy-price_high = { HAS($onset) ->
    [yes] { CAPITALIZE(SPAN($onset, $ends)) } цена электроэнергии высокая: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
   *[no] { HAS($ends) ->
        [yes] { CAPITALIZE(WHEN($ends, "until")) } цена электроэнергии высокая: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
       *[no] Цена электроэнергии высокая: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
    }
}
    .title = Дорогая электроэнергия

home-energy-price_low = { HAS($onset) ->
    [yes] { CAPITALIZE(SPAN($onset, $ends)) } цена электроэнергии низкая: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
   *[no] { HAS($ends) ->
        [yes] { CAPITALIZE(WHEN($ends, "until")) } цена электроэнергии низкая: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
       *[no] Цена электроэнергии низкая: { MONEY($price, $currency, maximumFractionDigits: 3) } за киловатт-час.
    }
}
    .title = Дешёвая электроэнергия

home-weather-warning = { HAS($level) ->
    [yes] { HAS($onset) ->
        [yes] { CAPITALIZE(LABEL("weather_level", $level)) } уровень погодной опасности: { LABEL("weather_hazard", $hazard) }, { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] { CAPITALIZE(LABEL("weather_level", $level)) } уровень погодной опасности: { LABEL("weather_hazard", $hazard) }, { WHEN($ends, "until") }.
           *[no] { CAPITALIZE(LABEL("weather_level", $level)) } уровень погодной опасности: { LABEL("weather_hazard", $hazard) }.
        }
    }
   *[no] { HAS($onset) ->
        [yes] Предупреждение о непогоде: { LABEL("weather_hazard", $hazard) }, { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] Предупреждение о непогоде: { LABEL("weather_hazard", $hazard) }, { WHEN($ends, "until") }.
           *[no] Предупреждение о непогоде: { LABEL("weather_hazard", $hazard) }.
        }
    }
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Предупреждение о непогоде

label-weather_level =
    .yellow = жёлтый
    .orange = оранжевый
    .amber = оранжевый
    .red = красный
    .minor = низкий
    .moderate = умеренный
    .severe = высокий
    .extreme = экстремальный

label-weather_hazard =
    .wind = сильный ветер
    .rain = сильный дождь
    .snow = снегопад
    .ice = гололёд
    .snow_ice = снег и гололёд
    .blizzard = метель
    .thunderstorm = гроза
    .hail = град
    .fog = туман
    .heat = жара
    .high_temperature = жара
    .cold = сильный холод
    .low_temperature = сильный холод
    .frost = заморозки
    .flood = наводнение
    .rain_flood = дождевой паводок
    .coastal_event = опасные явления на побережье
    .forest_fire = угроза лесных пожаров
    .wildfire = угроза лесных пожаров
    .avalanche = угроза схода лавин
    .tornado = смерч
    .hurricane = ураган
    .typhoon = тайфун
    .dust = пыльная буря

home-waste-collection = { HAS($waste) ->
    [yes] Вывоз мусора { WHEN($date, "on") }: { LABEL("waste_type", $waste) }.
   *[no] Вывоз мусора { WHEN($date, "on") }.
}
    .title = Вывоз мусора

label-waste_type =
    .general = смешанные отходы
    .recycling = вторсырьё
    .organic = органические отходы
    .garden = садовые отходы
    .paper = бумага
    .cardboard = картон
    .glass = стекло
    .plastic = пластик
    .packaging = упаковка
    .metal = металл
    .burnable = сжигаемые отходы
    .non_burnable = несжигаемые отходы
    .bulky = крупногабаритные отходы
    .hazardous = опасные отходы
    .electronics = электроника
