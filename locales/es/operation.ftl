### The status of a long-running operation.

## Parts of the messages below, as in market.ftl

format-operation-progress =
    .text = { HAS($done) ->
        [yes] { HAS($total) ->
            [yes] { " " }Elementos procesados: { NUMBER($done) } de { NUMBER($total) }.
           *[no] { " " }Elementos procesados: { NUMBER($done) }.
        }
       *[no] { HAS($total) ->
            [yes] { " " }Total de elementos: { NUMBER($total) }.
           *[no] { "" }
        }
    }

## Statuses

operation-accepted = Se ha aceptado la operación.
    .title = Operación aceptada

operation-deduplicated = Esta operación ya se había solicitado, así que no se ha iniciado otra.
    .title = Operación ya solicitada

operation-queued = La operación está en cola.
    .title = Operación en cola

operation-running = La operación está en curso.{ format-operation-progress.text }
    .title = Operación en curso

operation-succeeded = La operación se ha completado correctamente.{ format-operation-progress.text }
    .title = Operación completada

operation-failed = La operación ha fallado.{ format-operation-progress.text }
    .title = Operación fallida

operation-cancelled = Se ha cancelado la operación.
    .title = Operación cancelada

operation-rejected = Se ha rechazado la operación.
    .title = Operación rechazada

operation-timed_out = Se ha agotado el tiempo de espera de la operación.
    .title = Tiempo de espera agotado

label-operation_status =
    .accepted = aceptada
    .deduplicated = ya solicitada
    .queued = en cola
    .running = en curso
    .succeeded = completada
    .failed = fallida
    .cancelled = cancelada
    .rejected = rechazada
    .timed_out = fuera de plazo
