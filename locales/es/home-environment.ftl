### Readings, energy, weather and waste collection.

home-reading-above = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, por encima del umbral de { QUANTITY($threshold, $unit) }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, por encima del umbral de { QUANTITY($threshold, "") }.
}
    .title = Valor demasiado alto

home-reading-below = { HAS($unit) ->
    [yes] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, $unit) }, por debajo del umbral de { QUANTITY($threshold, $unit) }.
   *[no] { CAPITALIZE(NAME($name)) }: { QUANTITY($value, "") }, por debajo del umbral de { QUANTITY($threshold, "") }.
}
    .title = Valor demasiado bajo

home-frost-expected = { HAS($date) ->
    [yes] Se esperan heladas { WHEN($date, "on") }.
   *[no] Se esperan heladas.
}{ HAS($value) ->
    [yes] {" "}La mínima será de { QUANTITY($value, $unit) }.
   *[no] {""}
}
    .title = Riesgo de heladas

home-frost-detected = { HAS($value) ->
    [yes] Riesgo de congelación: { NAME($name) }. La temperatura es de { QUANTITY($value, $unit) }.
   *[no] Riesgo de congelación: { NAME($name) }.
}
    .title = Riesgo de congelación

home-energy-used = { HAS($date) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: { WHEN($date, "on") } se registró un consumo de { QUANTITY($value, $unit) }.
       *[no] { CAPITALIZE(WHEN($date, "on")) } se registró un consumo de { QUANTITY($value, $unit) }.
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }: el consumo ha sido de { QUANTITY($value, $unit) }.
       *[no] El consumo ha sido de { QUANTITY($value, $unit) }.
    }
}{ HAS($cost) ->
    [yes] {" "}Importe: { MONEY($cost, $currency) }.
   *[no] {""}
}
    .title = Consumo de energía

home-energy-price = El precio de la electricidad es de { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
    .title = Precio de la electricidad

home-energy-price_high = { HAS($onset) ->
    [yes] { CAPITALIZE(SPAN($onset, $ends)) } la electricidad estará cara: { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
   *[no] { HAS($ends) ->
        [yes] { CAPITALIZE(WHEN($ends, "until")) } la electricidad está cara: { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
       *[no] La electricidad está cara: { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
    }
}
    .title = Electricidad cara

home-energy-price_low = { HAS($onset) ->
    [yes] { CAPITALIZE(SPAN($onset, $ends)) } la electricidad estará barata: { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
   *[no] { HAS($ends) ->
        [yes] { CAPITALIZE(WHEN($ends, "until")) } la electricidad está barata: { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
       *[no] La electricidad está barata: { MONEY($price, $currency, maximumFractionDigits: 3) } por kilovatio hora.
    }
}
    .title = Electricidad barata

home-weather-warning = { HAS($level) ->
    [yes] { HAS($onset) ->
        [yes] Aviso meteorológico de nivel { LABEL("weather_level", $level) } por { LABEL("weather_hazard", $hazard) } { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] Aviso meteorológico de nivel { LABEL("weather_level", $level) } por { LABEL("weather_hazard", $hazard) } { WHEN($ends, "until") }.
           *[no] Aviso meteorológico de nivel { LABEL("weather_level", $level) } por { LABEL("weather_hazard", $hazard) }.
        }
    }
   *[no] { HAS($onset) ->
        [yes] Aviso meteorológico por { LABEL("weather_hazard", $hazard) } { SPAN($onset, $ends) }.
       *[no] { HAS($ends) ->
            [yes] Aviso meteorológico por { LABEL("weather_hazard", $hazard) } { WHEN($ends, "until") }.
           *[no] Aviso meteorológico por { LABEL("weather_hazard", $hazard) }.
        }
    }
}{ HAS($summary) ->
    [yes] {" "}{ $summary }
   *[no] {""}
}
    .title = Aviso meteorológico

label-weather_level =
    .yellow = amarillo
    .orange = naranja
    .amber = naranja
    .red = rojo
    .minor = bajo
    .moderate = moderado
    .severe = alto
    .extreme = extremo

label-weather_hazard =
    .wind = viento fuerte
    .rain = lluvias intensas
    .snow = nevadas
    .ice = hielo
    .snow_ice = nieve y hielo
    .blizzard = ventisca
    .thunderstorm = tormentas
    .hail = granizo
    .fog = niebla
    .heat = altas temperaturas
    .high_temperature = altas temperaturas
    .cold = bajas temperaturas
    .low_temperature = bajas temperaturas
    .frost = heladas
    .flood = inundaciones
    .rain_flood = lluvias e inundaciones
    .coastal_event = fenómenos costeros
    .forest_fire = riesgo de incendios forestales
    .wildfire = riesgo de incendios forestales
    .avalanche = aludes
    .tornado = tornados
    .hurricane = huracán
    .typhoon = tifón
    .dust = polvo en suspensión

home-waste-collection = { HAS($waste) ->
    [yes] Habrá recogida de { LABEL("waste_type", $waste) } { WHEN($date, "on") }.
   *[no] Habrá recogida de basura { WHEN($date, "on") }.
}
    .title = Recogida de residuos

label-waste_type =
    .general = basura general
    .recycling = residuos reciclables
    .organic = residuos orgánicos
    .garden = restos de jardín
    .paper = papel
    .cardboard = cartón
    .glass = vidrio
    .plastic = plástico
    .packaging = envases
    .metal = metal
    .burnable = residuos combustibles
    .non_burnable = residuos no combustibles
    .bulky = residuos voluminosos
    .hazardous = residuos peligrosos
    .electronics = residuos electrónicos
