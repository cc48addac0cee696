### The status of a long-running operation.

## Parts of the messages below, as in market.ftl

format-operation-progress =
    .text = { HAS($done) ->
        [yes] { HAS($total) ->
            [yes] { " " }Обработано элементов: { NUMBER($done) } из { NUMBER($total) }.
           *[no] { " " }Обработано элементов: { NUMBER($done) }.
        }
       *[no] { HAS($total) ->
            [yes] { " " }Всего элементов: { NUMBER($total) }.
           *[no] { "" }
        }
    }

## Statuses

operation-accepted = Операция принята.
    .title = Операция принята

operation-deduplicated = Такая операция уже запрошена, поэтому новая не создана.
    .title = Повторный запрос

operation-queued = Операция ожидает в очереди.
    .title = Операция в очереди

operation-running = Операция выполняется.{ format-operation-progress.text }
    .title = Операция выполняется

operation-succeeded = Операция успешно завершена.{ format-operation-progress.text }
    .title = Операция завершена

operation-failed = Операция завершилась ошибкой.{ format-operation-progress.text }
    .title = Ошибка операции

operation-cancelled = Операция отменена.
    .title = Операция отменена

operation-rejected = Операция отклонена.
    .title = Операция отклонена

operation-timed_out = Операция не завершилась за отведённое время.
    .title = Время ожидания истекло

label-operation_status =
    .accepted = принята
    .deduplicated = уже запрошена
    .queued = в очереди
    .running = выполняется
    .succeeded = выполнена
    .failed = завершилась ошибкой
    .cancelled = отменена
    .rejected = отклонена
    .timed_out = прервана по тайм-ауту
