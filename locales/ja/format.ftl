### Phrases that the functions put around times. They are not keys.

format-when =
    .on = { DATETIME($time, month: "long", day: "numeric") }{ DATETIME($time, weekday: "long") }
    .at = { DATETIME($time, timeStyle: "short") }
    .day = { $is_near ->
        [true] { DATETIME($time, weekday: "long") }
       *[false] { DATETIME($time, month: "long", day: "numeric") }
    }
    .moment = { HAS($hour) ->
        [yes] { format-when.day }の{ format-when.at }
       *[no] { format-when.day }
    }
    .from = { format-when.moment }から
    .until = { format-when.moment }まで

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
