### Free text, and what is said when an event's own message cannot be.

# $text: prose, said as it is.
text-plain = { $text }

# $severity: "info", "warning" or "critical".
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

# $severity: as above. $details: the message's title and the event's free text, such as "Low battery".
event-generic_with_details = { $severity ->
    [critical] An urgent alert has come in: { $details }
    [warning] A warning has come in: { $details }
   *[info] A notice has come in: { $details }
}
    .title = { event-generic.title }
