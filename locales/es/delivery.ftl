### What became of an event at a phone or speaker. A key ends in the status and the reason.

-delivery-delivered = Entregado
-delivery-pending = En espera
-delivery-held = Retenido
-delivery-suppressed = No enviado
-delivery-failed = Error

delivery-delivered-sent = Home Assistant lo ha aceptado para su entrega.
    .title = { -delivery-delivered }

delivery-delivered-updated = Actualizó sin sonido una notificación anterior.
    .title = { -delivery-delivered }

delivery-delivered-digest = Se envió como una línea de un resumen.
    .title = { -delivery-delivered }

delivery-pending-queued = Está esperando su turno.
    .title = { -delivery-pending }

delivery-pending-unreachable = Está a la espera de que Home Assistant esté disponible.
    .title = { -delivery-pending }

delivery-held-quiet_hours = Se enviará cuando terminen las horas de silencio.
    .title = { -delivery-held }

delivery-held-late = Ya no es reciente, así que se enviará en un resumen, con su hora.
    .title = { -delivery-held }

delivery-held-flood = Llegaron demasiados eventos a la vez, así que se incluirá en un solo aviso.
    .title = { -delivery-held }

delivery-suppressed-key = Su clave de mensaje no está entre las elegidas.
    .title = { -delivery-suppressed }

delivery-suppressed-severity = Su gravedad es inferior al mínimo de esta persona.
    .title = { -delivery-suppressed }

delivery-suppressed-condition = No cumple la condición de esta persona.
    .title = { -delivery-suppressed }

delivery-suppressed-superseded = Lo sustituyó un evento posterior sobre lo mismo.
    .title = { -delivery-suppressed }

delivery-suppressed-update = Solo actualiza un evento anterior y no se anuncia de nuevo.
    .title = { -delivery-suppressed }

delivery-suppressed-quiet_hours = Durante las horas de silencio solo se anuncian en voz alta los eventos críticos.
    .title = { -delivery-suppressed }

delivery-suppressed-late = Era demasiado antiguo para anunciarlo en voz alta.
    .title = { -delivery-suppressed }

delivery-suppressed-counted = Había demasiados para enumerarlos, así que solo se contó.
    .title = { -delivery-suppressed }

delivery-suppressed-before_target = Llegó antes de que se añadiera este teléfono o altavoz.
    .title = { -delivery-suppressed }

delivery-suppressed-target_removed = Este teléfono o altavoz se eliminó antes del envío.
    .title = { -delivery-suppressed }

delivery-failed-no_home_assistant = Home Assistant no está configurado, así que no se puede enviar nada.
    .title = { -delivery-failed }

delivery-failed-missing_target = El destino no existe o no está disponible en Home Assistant. Se volverá a intentar.
    .title = { -delivery-failed }

delivery-failed-refused = Home Assistant no pudo enviarlo. Se volverá a intentar.
    .title = { -delivery-failed }

delivery-failed-unanswered = Home Assistant no lo confirmó a tiempo, así que puede que no haya llegado.
    .title = { -delivery-failed }

delivery-failed-impossible = El destino no puede recibirlo con su configuración actual, así que no se volverá a intentar.
    .title = { -delivery-failed }

delivery-test-no_home_assistant = Home Assistant no está conectado.
    .title = { -delivery-failed }

delivery-test-missing_target = El destino no existe o no está disponible en Home Assistant.
    .title = { -delivery-failed }

delivery-test-refused = Home Assistant no pudo enviarlo.
    .title = { -delivery-failed }
