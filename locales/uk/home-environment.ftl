### Readings, energy, weather and waste collection.

home-reading-above = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, вище за поріг у { QUANTITY($threshold, $unit, case: "accusative") }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, вище за поріг у { QUANTITY($threshold, "") }.
}
    .title = Значення вище за поріг

home-reading-below = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, нижче за поріг у { QUANTITY($threshold, $unit, case: "accusative") }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, нижче за поріг у { QUANTITY($threshold, "") }.
}
    .title = Значення нижче за поріг

home-frost-expected = { HAS($date) ->
    [yes] { CAPITALIZE(WHEN($date, "on")) }, очікуються заморозки.
   *[no] Очікуються заморозки.
}{ HAS($value) ->
    [yes] {" "}Мінімальна температура: { QUANTITY($value, $unit) }.
   *[no] {""}
}
    .title = Очікуються заморозки

home-frost-detected = { HAS($value) ->
    [yes] Ризик замерзання: { NAME($name) }. Температура: { QUANTITY($value, $unit) }.
   *[no] Ризик замерзання: { NAME($name) }.
}
    .title = Ризик замерзання

home-energy-used = { HAS($date) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: { WHEN($date, "on") }, спожито { QUANTITY($value, $unit, case: "accusative") }.
       *[no] { CAPITALIZE(WHEN($date, "on")) }, спожито { QUANTITY($value, $unit, case: "accusative") }.
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: спожито { QUANTITY($value, $unit, case: "accusative") }.
       *[no] Спожито { QUANTITY($value, $unit, case: "accusative") }.
    }
}{ HAS($cost) ->
    [yes] {" "}Вартість: { MONEY($cost, $currency) }.
   *[no] {""}
}
    .title = Споживання енергії

home-energy-price = Ціна електроенергії: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
    .title = Ціна електроенергії

home-energy-price_high = { HAS($onset) ->
    [yes] { CAPITALIZE(SPAN($onset, $ends)) } ціна електроенергії висока: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
   *[no] { HAS($ends) ->
        [yes] { CAPITALIZE(WHEN($ends, "until")) } ціна електроенергії висока: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
       *[no] Ціна електроенергії висока: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
    }
}
    .title = Дорога електроенергія

home-energy-price_low = { HAS($onset) ->
    [yes] { CAPITALIZE(SPAN($onset, $ends)) } ціна електроенергії низька: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
   *[no] { HAS($ends) ->
        [yes] { CAPITALIZE(WHEN($ends, "until")) } ціна електроенергії низька: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
       *[no] Ціна електроенергії низька: { MONEY($price, $currency, maximumFractionDigits: 3) } за кіловат-годину.
    }
}
    .title = Дешева електроенергія

home-weather-warning = { HAS($level) ->
    [yes] { HAS($onset) ->
        [yes] { CAPITALIZE(LABEL("weather_level", $level)) } рівень погодної небезпеки: { LABEL("weather_hazard", $hazard) }, { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] { CAPITALIZE(LABEL("weather_level", $level)) } рівень погодної небезпеки: { LABEL("weather_hazard", $hazard) }, { WHEN($ends, "until") }.
           *[no] { CAPITALIZE(LABEL("weather_level", $level)) } рівень погодної небезпеки: { LABEL("weather_hazard", $hazard) }.
        }
    }
   *[no] { HAS($onset) ->
        [yes] Попередження про негоду: { LABEL("weather_hazard", $hazard) }, { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] Попередження про негоду: { LABEL("weather_hazard", $hazard) }, { WHEN($ends, "until") }.
           *[no] Попередження про негоду: { LABEL("weather_hazard", $hazard) }.
        }
    }
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Попередження про негоду

label-weather_level =
    .yellow = жовтий
    .orange = помаранчевий
    .amber = помаранчевий
    .red = червоний
    .minor = низький
    .moderate = помірний
    .severe = високий
    .extreme = надзвичайний

label-weather_hazard =
    .wind = сильний вітер
    .rain = сильний дощ
    .snow = снігопад
    .ice = ожеледиця
    .snow_ice = сніг та ожеледиця
    .blizzard = хуртовина
    .thunderstorm = гроза
    .hail = град
    .fog = туман
    .heat = спека
    .high_temperature = спека
    .cold = сильний холод
    .low_temperature = сильний холод
    .frost = заморозки
    .flood = повінь
    .rain_flood = дощовий паводок
    .coastal_event = небезпечні явища на узбережжі
    .forest_fire = загроза лісових пожеж
    .wildfire = загроза лісових пожеж
    .avalanche = загроза сходження лавин
    .tornado = смерч
    .hurricane = ураган
    .typhoon = тайфун
    .dust = пилова буря

home-waste-collection = { HAS($waste) ->
    [yes] Вивезення сміття { WHEN($date, "on") }: { LABEL("waste_type", $waste) }.
   *[no] Вивезення сміття { WHEN($date, "on") }.
}
    .title = Вивезення сміття

label-waste_type =
    .general = змішані відходи
    .recycling = вторсировина
    .organic = органічні відходи
    .garden = садові відходи
    .paper = папір
    .cardboard = картон
    .glass = скло
    .plastic = пластик
    .packaging = паковання
    .metal = метал
    .burnable = горючі відходи
    .non_burnable = негорючі відходи
    .bulky = великогабаритні відходи
    .hazardous = небезпечні відходи
    .electronics = електроніка
