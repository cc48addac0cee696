### Digests: several events in one notification.

# Heads what was held during quiet hours.
# $count: how many. Example: 3
digest-quiet_hours = { $count ->
    [one] { $count } notification came in during quiet hours.
   *[other] { $count } notifications came in during quiet hours.
}
    .title = Quiet hours

# Heads what could not be sent in time.
# $count: how many. Example: 3
digest-late = { $count ->
    [one] { $count } notification was delayed.
   *[other] { $count } notifications were delayed.
}
    .title = Earlier notifications

# Heads, or stands for, what came too fast to be told singly.
# $count: how many. Example: 3
digest-flood = { $count ->
    [one] { $count } more notification has come in.
   *[other] { $count } more notifications have come in.
}
    .title = More notifications

# The same, for critical events.
# $count: how many. Example: 3
digest-critical = { $count ->
    [one] { $count } more urgent alert has come in.
   *[other] { $count } more urgent alerts have come in.
}
    .title = More urgent alerts

# Ends a list that has no room for all.
# $count: how many. Example: 3
digest-more = …and { $count } more.

# A line for an event of today.
# $time: when it happened. Example: "2027-01-06T21:05:00Z"
# $text: its narration. Example: "The door is open."
digest-line-today = { DATETIME($time, timeStyle: "short") } · { $text }

# A line for an event of the last six days.
# $time: when it happened. Example: "2027-01-06T21:05:00Z"
# $text: its narration. Example: "The door is open."
digest-line-this_week = { DATETIME($time, weekday: "short", hour: "numeric", minute: "2-digit") } · { $text }

# A line for any other event.
# $time: when it happened. Example: "2027-01-06T21:05:00Z"
# $text: its narration. Example: "The door is open."
digest-line-earlier = { DATETIME($time, dateStyle: "medium", timeStyle: "short") } · { $text }
