### Phrases that the functions put around times. They are not keys.

format-when =
    .on = el { DATETIME($time, weekday: "long") } { DATETIME($time, month: "long", day: "numeric") }
    .at = a { WHEN($time, "clock") }
    .clock = { $hour ->
        [1] la
       *[any] las
    } { DATETIME($time, timeStyle: "short") }
    .speech-clock = { $hour12 ->
        [1] la
       *[any] las
    } { DATETIME($time, timeStyle: "short") }
    .day = el { $is_near ->
        [true] { DATETIME($time, weekday: "long") }
       *[false] { DATETIME($time, month: "long", day: "numeric") }
    }
    .moment = { HAS($hour) ->
        [yes] { $is_today ->
            [true] { format-when.at }
           *[false] { format-when.day } { format-when.at }
        }
       *[no] { format-when.day }
    }
    .from = { HAS($hour) ->
        [yes] desde { format-when.day } { format-when.at }
       *[no] desde { format-when.day }
    }
    .until = { HAS($hour) ->
        [yes] hasta { format-when.day } { format-when.at }
       *[no] hasta { format-when.day }
    }

format-span =
    .open = { WHEN($from, "from") }
    .same_day = { WHEN($from, "day") } desde { WHEN($from, "clock") } hasta { WHEN($to, "clock") }
    .days = { WHEN($from, "from") } { WHEN($to, "until") }

# A voice reads the digit 1 as "uno". "Las 12 de la noche" is the end of a day, and 00:00 is its start.
format-clock =
    .spoken = { $minute ->
        [0] { $hour ->
            [0] cero horas
           *[any] { format-clock.hour } { format-clock.period }
        }
       *[any] { format-clock.hour } y { $minute } { format-clock.period }
    }
    .hour = { $hour12 ->
        [1] una
       *[any] { $hour12 }
    }
    .period = { $period ->
        [midnight] de la madrugada
        [night] de la madrugada
        [morning] de la mañana
        [noon] del mediodía
        [afternoon] de la tarde
        [evening] de la tarde
       *[late] de la noche
    }

format-duration =
    .pair = { $larger } y { $smaller }

format-number =
    .plus = más { $amount }
