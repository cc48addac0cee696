### What became of an event at a phone or speaker. A key ends in the status and the reason.

-delivery-delivered = Delivered
-delivery-pending = Waiting
-delivery-held = Held
-delivery-suppressed = Not sent
-delivery-failed = Failed

delivery-delivered-sent = Home Assistant has taken it for delivery.
    .title = { -delivery-delivered }

delivery-delivered-updated = It silently updated an earlier notification.
    .title = { -delivery-delivered }

delivery-delivered-digest = It was sent as a line of a digest.
    .title = { -delivery-delivered }

delivery-pending-queued = It is waiting for its turn.
    .title = { -delivery-pending }

delivery-pending-unreachable = It is waiting until Home Assistant can be reached.
    .title = { -delivery-pending }

delivery-held-quiet_hours = It will be sent when quiet hours end.
    .title = { -delivery-held }

delivery-held-late = It is no longer news, so it will be sent in a digest, with its time.
    .title = { -delivery-held }

delivery-held-flood = Too many events came at once, so it will be part of one notice.
    .title = { -delivery-held }

delivery-suppressed-key = Its message key is not among the chosen ones.
    .title = { -delivery-suppressed }

delivery-suppressed-severity = It is less severe than the person’s minimum.
    .title = { -delivery-suppressed }

delivery-suppressed-condition = It does not meet the person’s condition.
    .title = { -delivery-suppressed }

delivery-suppressed-superseded = A later event about the same thing took its place.
    .title = { -delivery-suppressed }

delivery-suppressed-update = It only updates an earlier event, and is not announced again.
    .title = { -delivery-suppressed }

delivery-suppressed-quiet_hours = Only critical events are spoken during quiet hours.
    .title = { -delivery-suppressed }

delivery-suppressed-late = It was too old to be spoken.
    .title = { -delivery-suppressed }

delivery-suppressed-counted = There were too many to list, so it was only counted.
    .title = { -delivery-suppressed }

delivery-suppressed-before_target = It came before this phone or speaker was added.
    .title = { -delivery-suppressed }

delivery-suppressed-target_removed = This phone or speaker was removed before it could be sent.
    .title = { -delivery-suppressed }

delivery-failed-no_home_assistant = Home Assistant is not set up, so nothing can be sent.
    .title = { -delivery-failed }

delivery-failed-missing_target = The target is missing or unavailable in Home Assistant. It will be tried again.
    .title = { -delivery-failed }

delivery-failed-refused = Home Assistant could not send it. It will be tried again.
    .title = { -delivery-failed }

delivery-failed-unanswered = Home Assistant did not confirm it in time, so it may or may not have arrived.
    .title = { -delivery-failed }

delivery-failed-impossible = The target cannot take it as it is set up, so it will not be tried again.
    .title = { -delivery-failed }

## A test is not tried again.

delivery-test-no_home_assistant = Home Assistant is not connected.
    .title = { -delivery-failed }

delivery-test-missing_target = The target is missing or unavailable in Home Assistant.
    .title = { -delivery-failed }

delivery-test-refused = Home Assistant could not send it.
    .title = { -delivery-failed }
