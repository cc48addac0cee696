### The status of a long-running operation.

## Parts of the messages below, as in market.ftl

format-operation-progress =
    .text = { HAS($done) ->
        [yes] { HAS($total) ->
            [yes] { " " }Items processed: { NUMBER($done) } of { NUMBER($total) }.
           *[no] { " " }Items processed: { NUMBER($done) }.
        }
       *[no] { HAS($total) ->
            [yes] { " " }Total items: { NUMBER($total) }.
           *[no] { "" }
        }
    }

## Statuses

# The request has been accepted, and has not started.
operation-accepted = The operation has been accepted.
    .title = Operation accepted

# The same operation exists already, so no second one was made.
operation-deduplicated = The same operation has already been requested, so no new one was started.
    .title = Already requested

# The operation is waiting for its turn.
operation-queued = The operation is waiting in the queue.
    .title = Operation queued

# The operation is under way.
# $done (optional): items processed. Example: 3
# $total (optional): items in all. Example: 40
operation-running = The operation is in progress.{ format-operation-progress.text }
    .title = Operation in progress

# The operation has finished well.
# $done (optional): items processed. Example: 40
# $total (optional): items in all. Example: 40
operation-succeeded = The operation completed successfully.{ format-operation-progress.text }
    .title = Operation complete

# The operation has ended in an error.
# $done (optional): items processed. Example: 3
# $total (optional): items in all. Example: 40
operation-failed = The operation failed.{ format-operation-progress.text }
    .title = Operation failed

# The operation was stopped on request.
operation-cancelled = The operation was canceled.
    .title = Operation canceled

# The request was refused, and nothing was done.
operation-rejected = The operation was rejected.
    .title = Operation rejected

# The operation did not finish in the time allowed.
operation-timed_out = The operation timed out.
    .title = Operation timed out

# An operation's status. It agrees with the word for "operation".
label-operation_status =
    .accepted = accepted
    .deduplicated = already requested
    .queued = queued
    .running = in progress
    .succeeded = completed
    .failed = failed
    .cancelled = canceled
    .rejected = rejected
    .timed_out = timed out
