### Readings, energy, weather and waste collection.

# A reading has gone above a threshold.
# $name: what is measured. Example: "Sensor 2" | "attic_temperature"
# $value: the reading. Example: 28.4 | 31 | 26.299999237
# $threshold: the limit, in the same unit. Example: 21 | 25
# $unit (optional): the unit, as Home Assistant writes it. Example: "°C" | "%" | "W"
home-reading-above = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, above the threshold of { QUANTITY($threshold, $unit) }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, above the threshold of { QUANTITY($threshold, "") }.
}
    .title = Reading too high

# A reading has gone below a threshold.
# $name: what is measured. Example: "Sensor 2" | "attic_temperature"
# $value: the reading. Example: 18.7 | 1 | -2
# $threshold: the limit, in the same unit. Example: 21 | 25
# $unit (optional): the unit, as Home Assistant writes it. Example: "°C" | "%" | "W"
home-reading-below = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, below the threshold of { QUANTITY($threshold, $unit) }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, below the threshold of { QUANTITY($threshold, "") }.
}
    .title = Reading too low

# Frost is forecast.
# $date (optional): the day. Example: "2027-01-06"
# $value (optional): the lowest temperature forecast. Example: -2 | -1 | 0
# $unit: its unit; needed with the temperature. Example: "°C"
home-frost-expected = { HAS($date) ->
    [yes] Frost is expected { WHEN($date, "on") }.
   *[no] Frost is expected.
}{ HAS($value) ->
    [yes] {" "}The low will be { QUANTITY($value, $unit) }.
   *[no] {""}
}
    .title = Frost expected

# A place is cold enough to freeze.
# $name: the sensor, or the place that it watches. Example: "garage" | "Greenhouse"
# $value (optional): the temperature. Example: -2 | -0.5
# $unit: its unit; needed with the temperature. Example: "°C"
home-frost-detected = { HAS($value) ->
    [yes] Risk of freezing: { NAME($name) }. The temperature is { QUANTITY($value, $unit) }.
   *[no] Risk of freezing: { NAME($name) }.
}
    .title = Risk of freezing

# How much energy was used.
# $value: the energy. Example: 12.4 | 1 | 22
# $unit: its unit. Example: "kWh" | "Wh"
# $name (optional): what used it, if not the whole home. Example: "washer"
# $date (optional): the day. Example: "2027-01-06"
# $cost (optional): what it cost. Example: 3.1 | 21
# $currency: the currency; needed with the cost. Example: "EUR" | "UAH" | "JPY"
home-energy-used = { HAS($date) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) } used { QUANTITY($value, $unit) } { WHEN($date, "on") }.
       *[no] Energy use was { QUANTITY($value, $unit) } { WHEN($date, "on") }.
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) } used { QUANTITY($value, $unit) }.
       *[no] Energy use was { QUANTITY($value, $unit) }.
    }
}{ HAS($cost) ->
    [yes] {" "}That cost { MONEY($cost, $currency) }.
   *[no] {""}
}
    .title = Energy use

# What electricity costs now.
# $price: the price of a kilowatt-hour. Example: 0.32 | 0.0875 | -0.02
# $currency: the currency. Example: "EUR" | "UAH" | "JPY"
home-energy-price = Electricity costs { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
    .title = Electricity price

# Electricity is expensive, now or for a period.
# $price: the price of a kilowatt-hour. Example: 0.48
# $currency: the currency. Example: "EUR"
# $onset (optional): when the period starts. Example: "2027-01-04T09:00:00+02:00"
# $ends (optional): when it ends. Example: "2027-01-04T12:00:00+02:00"
home-energy-price_high = { HAS($onset) ->
    [yes] Electricity is expensive { SPAN($onset, $ends) }: { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
   *[no] { HAS($ends) ->
        [yes] Electricity is expensive { WHEN($ends, "until") }: { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
       *[no] Electricity is expensive: { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
    }
}
    .title = High electricity price

# Electricity is cheap, now or for a period.
# $price: the price of a kilowatt-hour. Example: 0.05
# $currency: the currency. Example: "EUR"
# $onset (optional): when the period starts. Example: "2027-01-04T09:00:00+02:00"
# $ends (optional): when it ends. Example: "2027-01-04T12:00:00+02:00"
home-energy-price_low = { HAS($onset) ->
    [yes] Electricity is cheap { SPAN($onset, $ends) }: { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
   *[no] { HAS($ends) ->
        [yes] Electricity is cheap { WHEN($ends, "until") }: { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
       *[no] Electricity is cheap: { MONEY($price, $currency, maximumFractionDigits: 3) } per kilowatt-hour.
    }
}
    .title = Low electricity price

# A weather service has issued a warning.
# $hazard: a `weather_hazard` code, or a list of them. Example: "wind" | ["snow", "ice"] | "volcanic_ash"
# $level (optional): a `weather_level` code. Example: "orange" | "red" | "moderate"
# $onset (optional): when the hazard starts. Example: "2027-01-04T09:00:00+02:00"
# $ends (optional): when the hazard ends; never the time at which the message expires. Example: "2027-01-04T18:00:00+02:00" | "2027-01-05T06:00:00+02:00" | "2027-01-03T15:00:00+02:00"
# $summary (optional): free text from the weather service. Example: "Secure loose objects."
home-weather-warning = { HAS($level) ->
    [yes] { HAS($onset) ->
        [yes] { CAPITALIZE(LABEL("weather_level", $level)) } weather warning for { LABEL("weather_hazard", $hazard) } { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] { CAPITALIZE(LABEL("weather_level", $level)) } weather warning for { LABEL("weather_hazard", $hazard) } { WHEN($ends, "until") }.
           *[no] { CAPITALIZE(LABEL("weather_level", $level)) } weather warning for { LABEL("weather_hazard", $hazard) }.
        }
    }
   *[no] { HAS($onset) ->
        [yes] Weather warning for { LABEL("weather_hazard", $hazard) } { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] Weather warning for { LABEL("weather_hazard", $hazard) } { WHEN($ends, "until") }.
           *[no] Weather warning for { LABEL("weather_hazard", $hazard) }.
        }
    }
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Weather warning

# How grave a weather warning is: MeteoAlarm colors, and the severities of the Common Alerting Protocol.
label-weather_level =
    .yellow = yellow
    .orange = orange
    .amber = amber
    .red = red
    .minor = minor
    .moderate = moderate
    .severe = severe
    .extreme = extreme

# What a weather warning is about.
label-weather_hazard =
    .wind = strong wind
    .rain = heavy rain
    .snow = snow
    .ice = ice
    .snow_ice = snow and ice
    .blizzard = blizzard conditions
    .thunderstorm = thunderstorms
    .hail = hail
    .fog = fog
    .heat = heat
    .high_temperature = heat
    .cold = cold
    .low_temperature = cold
    .frost = frost
    .flood = flooding
    .rain_flood = rain and flooding
    .coastal_event = coastal hazards
    .forest_fire = wildfires
    .wildfire = wildfires
    .avalanche = avalanches
    .tornado = tornadoes
    .hurricane = a hurricane
    .typhoon = a typhoon
    .dust = dust storms

# Waste is due to be collected.
# $date: the day. Example: "2027-01-06" | "2027-01-05"
# $waste (optional): a `waste_type` code, or a list of them. Example: "recycling" | ["paper", "glass"] | "blue_bin"
home-waste-collection = { HAS($waste) ->
    [yes] { CAPITALIZE(LABEL("waste_type", $waste)) } will be collected { WHEN($date, "on") }.
   *[no] Waste will be collected { WHEN($date, "on") }.
}
    .title = Waste collection

# What is collected.
label-waste_type =
    .general = general waste
    .recycling = recycling
    .organic = organic waste
    .garden = garden waste
    .paper = paper
    .cardboard = cardboard
    .glass = glass
    .plastic = plastic
    .packaging = packaging
    .metal = metal
    .burnable = burnable waste
    .non_burnable = non-burnable waste
    .bulky = bulky waste
    .hazardous = hazardous waste
    .electronics = electronic waste
