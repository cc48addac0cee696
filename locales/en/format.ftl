### Phrases that the functions put around times. They are not keys.

# For WHEN($time, "on") and the like. A language may add phrases of its own.
# Each is given $time, $weekday (mon to sun), $is_today, $is_near (whether the weekday alone says which day
# is meant) and, unless the time is a bare date, the params of format-clock.
format-when =
    .on = on { DATETIME($time, weekday: "long", month: "long", day: "numeric") }
    .at = at { DATETIME($time, timeStyle: "short") }
    .day = { $is_near ->
        [true] { DATETIME($time, weekday: "long") }
       *[false] { DATETIME($time, month: "long", day: "numeric") }
    }
    .moment = { HAS($hour) ->
        [yes] { $is_today ->
            [true] { format-when.at }
           *[false] on { format-when.day } { format-when.at }
        }
       *[no] on { format-when.day }
    }
    .from = { HAS($hour) ->
        [yes] from { format-when.day } { format-when.at }
       *[no] from { format-when.day }
    }
    .until = { HAS($hour) ->
        [yes] until { format-when.day } { format-when.at }
       *[no] through { format-when.day }
    }

# For SPAN($from, $to).
format-span =
    .open = { WHEN($from, "from") }
    .same_day = on { WHEN($from, "day") } from { DATETIME($from, timeStyle: "short") } to { DATETIME($to, timeStyle: "short") }
    .days = { WHEN($from, "from") } { WHEN($to, "until") }

# A clock time for a voice. It is given $hour (0 to 23), $hour12, $minute, $minute_tens, the $case that
# DATETIME was given, and $period: midnight (0), night (1 to 5), morning, noon (12), afternoon,
# evening (18 to 20) or late.
format-clock =
    .spoken = { $minute ->
        [0] { $hour12 }
       *[any] { $minute_tens ->
            [0] { $hour12 } oh { $minute }
           *[any] { $hour12 } { $minute }
        }
    } { $period ->
        [midnight] AM
        [night] AM
        [morning] AM
       *[later] PM
    }

# The two parts of a DURATION, such as "1 hour" and "21 minutes".
format-duration =
    .pair = { $larger } and { $smaller }

# A spoken $amount that shows its plus sign.
format-number =
    .plus = plus { $amount }
