### The status of a long-running operation.

## Parts of the messages below, as in market.ftl

format-operation-progress =
    .text = { HAS($done) ->
        [yes] { HAS($total) ->
            [yes] { " " }Оброблено елементів: { NUMBER($done) } із { NUMBER($total) }.
           *[no] { " " }Оброблено елементів: { NUMBER($done) }.
        }
       *[no] { HAS($total) ->
            [yes] { " " }Усього елементів: { NUMBER($total) }.
           *[no] { "" }
        }
    }

## Statuses

operation-accepted = Операцію прийнято.
    .title = Операцію прийнято

operation-deduplicated = Запит на таку операцію вже є, тому нову не створено.
    .title = Повторний запит

operation-queued = Операція очікує в черзі.
    .title = Операція в черзі

operation-running = Операція виконується.{ format-operation-progress.text }
    .title = Операція виконується

operation-succeeded = Операцію успішно завершено.{ format-operation-progress.text }
    .title = Операцію завершено

operation-failed = Операція завершилася помилкою.{ format-operation-progress.text }
    .title = Помилка операції

operation-cancelled = Операцію скасовано.
    .title = Операцію скасовано

operation-rejected = Операцію відхилено.
    .title = Операцію відхилено

operation-timed_out = Операція не завершилася за відведений час.
    .title = Час очікування минув

label-operation_status =
    .accepted = прийнята
    .deduplicated = уже створена
    .queued = у черзі
    .running = виконується
    .succeeded = виконана
    .failed = завершилася помилкою
    .cancelled = скасована
    .rejected = відхилена
    .timed_out = перервана через тайм-аут
