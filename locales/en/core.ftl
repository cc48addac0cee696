### Free text, and what is said when an event's own message cannot be.

# Prose alone, said as it is.
# $text: the prose. Example: "Dinner is ready." | "**Parcel** at the _gate_ 📦"
text-plain = { $text }

# Said for an event whose own message cannot be.
# $severity: how much it matters. Example: "info" | "warning" | "critical"
event-generic = { $severity ->
    [critical] An urgent alert has come in.
    [warning] A warning has come in.
   *[info] A notice has come in.
}
    .title = { $severity ->
        [critical] Urgent
        [warning] Warning
       *[info] Notice
    }

# The same, when something is known about the event.
# $severity: how much it matters. Example: "info" | "warning" | "critical"
# $details: the message's title and the event's free text. Example: "Low battery"
event-generic_with_details = { $severity ->
    [critical] An urgent alert has come in: { $details }
    [warning] A warning has come in: { $details }
   *[info] A notice has come in: { $details }
}
    .title = { event-generic.title }
