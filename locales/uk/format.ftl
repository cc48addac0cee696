### Phrases that the functions put around times. They are not keys.

format-when =
    .on = { format-when.on_weekday }, { DATETIME($time, month: "long", day: "numeric") }
    .at = { $hour ->
        [11] об
       *[any] о
    } { DATETIME($time, timeStyle: "short", case: "locative") }
    .on_weekday = { $weekday ->
        [mon] у понеділок
        [tue] у вівторок
        [wed] у середу
        [thu] у четвер
        [fri] у п’ятницю
        [sat] у суботу
       *[sun] у неділю
    }
    .of_weekday = { $weekday ->
        [mon] понеділка
        [tue] вівторка
        [wed] середи
        [thu] четверга
        [fri] п’ятниці
        [sat] суботи
       *[sun] неділі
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
    .from = з { format-when.of_moment }
    .until = { HAS($hour) ->
        [yes] до { format-when.of_moment }
       *[no] до { format-when.of_day } включно
    }

format-span =
    .open = { WHEN($from, "from") }
    .same_day = { WHEN($from, "day") } з { DATETIME($from, timeStyle: "short", case: "genitive") } до { DATETIME($to, timeStyle: "short", case: "genitive") }
    .days = { WHEN($from, "from") } { WHEN($to, "until") }

# The hour is an ordinal, which a voice cannot make from digits.
format-clock =
    .spoken = { format-clock.stem }{ $hour ->
        [3] { format-clock.soft_ending }
        [23] { format-clock.soft_ending }
       *[any] { format-clock.ending }
    } { $minute ->
        [0] { $case ->
            [genitive] години
            [locative] годині
            [accusative] годину
           *[nominative] година
        }
       *[any] { $minute_tens ->
            [0] нуль { $minute }
           *[any] { $minute }
        }
    }
    .ending = { $case ->
        [genitive] ої
        [locative] ій
        [accusative] у
       *[nominative] а
    }
    .soft_ending = { $case ->
        [genitive] ьої
        [locative] ій
        [accusative] ю
       *[nominative] я
    }
    .stem = { $hour ->
        [0] нульов
        [1] перш
        [2] друг
        [3] трет
        [4] четверт
        [5] п’ят
        [6] шост
        [7] сьом
        [8] восьм
        [9] дев’ят
        [10] десят
        [11] одинадцят
        [12] дванадцят
        [13] тринадцят
        [14] чотирнадцят
        [15] п’ятнадцят
        [16] шістнадцят
        [17] сімнадцят
        [18] вісімнадцят
        [19] дев’ятнадцят
        [20] двадцят
        [21] двадцять перш
        [22] двадцять друг
       *[last] двадцять трет
    }

format-duration =
    .pair = { $larger } { $smaller }

format-number =
    .plus = плюс { $amount }
