### Phrases that the functions put around times. They are not keys.

format-when =
    .on = { DATETIME($time, month: "long", day: "numeric") }{ DATETIME($time, weekday: "long") }
    .at = { DATETIME($time, timeStyle: "short") }
    .day = { $is_near ->
        [true] { DATETIME($time, weekday: "long") }
       *[false] { DATETIME($time, month: "long", day: "numeric") }
    }
    .day_and_time = { HAS($hour) ->
        [yes] { format-when.day }の{ format-when.at }
       *[no] { format-when.day }
    }
    .moment = { HAS($hour) ->
        [yes] { $is_today ->
            [true] { format-when.at }
           *[false] { format-when.day }の{ format-when.at }
        }
       *[no] { format-when.day }
    }
    .from = { format-when.day_and_time }から
    .until = { format-when.day_and_time }まで

format-span =
    .open = { WHEN($from, "from") }
    .same_day = { WHEN($from, "from") }{ WHEN($to, "at") }まで
    .days = { WHEN($from, "from") }{ WHEN($to, "until") }

format-clock =
    .spoken = { $minute ->
        [0] { $hour }時
       *[any] { $hour }時{ $minute }分
    }

format-duration =
    .pair = { $larger }{ $smaller }

format-number =
    .plus = プラス{ $amount }
