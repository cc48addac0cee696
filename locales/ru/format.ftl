### Phrases that the functions put around times. They are not keys.

format-when =
    .on = { format-when.on_weekday }, { DATETIME($time, month: "long", day: "numeric") }
    .at = в { DATETIME($time, timeStyle: "short", case: "accusative") }
    .on_weekday = { $weekday ->
        [mon] в понедельник
        [tue] во вторник
        [wed] в среду
        [thu] в четверг
        [fri] в пятницу
        [sat] в субботу
       *[sun] в воскресенье
    }
    .of_weekday = { $weekday ->
        [mon] понедельника
        [tue] вторника
        [wed] среды
        [thu] четверга
        [fri] пятницы
        [sat] субботы
       *[sun] воскресенья
    }
    .day = { $is_near ->
        [true] { format-when.on_weekday }
       *[false] { DATETIME($time, month: "long", day: "numeric") }
    }
    .of_day = { $is_near ->
        [true] { format-when.of_weekday }
       *[false] { DATETIME($time, month: "long", day: "numeric") }
    }
    .of_moment = { HAS($hour) ->
        [yes] { DATETIME($time, timeStyle: "short", case: "genitive") } { format-when.of_day }
       *[no] { format-when.of_day }
    }
    .moment = { HAS($hour) ->
        [yes] { $is_today ->
            [true] { format-when.at }
           *[false] { format-when.day } { format-when.at }
        }
       *[no] { format-when.day }
    }
    .from = { format-when.since } { format-when.of_moment }
    .since = { HAS($hour) ->
        [yes] с
       *[no] { $is_near ->
            [true] { $weekday ->
                [tue] со
                [wed] со
               *[any] с
            }
           *[false] с
        }
    }
    .until = { HAS($hour) ->
        [yes] до { format-when.of_moment }
       *[no] до { format-when.of_day } включительно
    }

format-span =
    .open = { WHEN($from, "from") }
    .same_day = { WHEN($from, "day") } с { DATETIME($from, timeStyle: "short", case: "genitive") } до { DATETIME($to, timeStyle: "short", case: "genitive") }
    .days = { WHEN($from, "from") } { WHEN($to, "until") }

format-clock =
    .spoken = { $case ->
        [genitive] { format-clock.genitive }
        [accusative] { format-clock.accusative }
       *[nominative] { format-clock.nominative }
    }
    .nominative = { $minute ->
        [0] { DURATION($hour, unit: "hour") }
       *[any] { DURATION($hour, unit: "hour") } { DURATION($minute, unit: "minute") }
    }
    .genitive = { $minute ->
        [0] { DURATION($hour, unit: "hour", case: "genitive") }
       *[any] { DURATION($hour, unit: "hour", case: "genitive") } { DURATION($minute, unit: "minute", case: "genitive") }
    }
    .accusative = { $minute ->
        [0] { DURATION($hour, unit: "hour", case: "accusative") }
       *[any] { DURATION($hour, unit: "hour", case: "accusative") } { DURATION($minute, unit: "minute", case: "accusative") }
    }

format-duration =
    .pair = { $larger } { $smaller }

format-number =
    .plus = плюс { $amount }
