### What became of an event at a phone or speaker. A key ends in the status and the reason.

-delivery-delivered = Доставлено
-delivery-pending = Ожидает
-delivery-held = Отложено
-delivery-suppressed = Не отправлено
-delivery-failed = Ошибка

delivery-delivered-sent = Home Assistant принял событие для доставки.
    .title = { -delivery-delivered }

delivery-delivered-updated = Прежнее уведомление обновлено без звука.
    .title = { -delivery-delivered }

delivery-delivered-digest = Событие отправлено в составе сводки.
    .title = { -delivery-delivered }

delivery-pending-queued = Событие ждёт своей очереди.
    .title = { -delivery-pending }

delivery-pending-unreachable = Событие ждёт подключения к Home Assistant.
    .title = { -delivery-pending }

delivery-held-quiet_hours = Событие будет отправлено, когда закончатся тихие часы.
    .title = { -delivery-held }

delivery-held-late = Событие уже не новое, поэтому попадёт в сводку с указанием времени.
    .title = { -delivery-held }

delivery-held-flood = Событий пришло слишком много, поэтому они будут объединены в одно уведомление.
    .title = { -delivery-held }

delivery-suppressed-key = Ключа этого сообщения нет среди выбранных.
    .title = { -delivery-suppressed }

delivery-suppressed-severity = Важность события ниже порога, заданного для этого человека.
    .title = { -delivery-suppressed }

delivery-suppressed-condition = Событие не отвечает условию, заданному для этого человека.
    .title = { -delivery-suppressed }

delivery-suppressed-superseded = Его заменило более позднее событие о том же.
    .title = { -delivery-suppressed }

delivery-suppressed-update = Это лишь обновление прежнего события, и повторно оно не объявляется.
    .title = { -delivery-suppressed }

delivery-suppressed-quiet_hours = В тихие часы озвучиваются только критические события.
    .title = { -delivery-suppressed }

delivery-suppressed-late = Событие слишком устарело, чтобы его озвучивать.
    .title = { -delivery-suppressed }

delivery-suppressed-counted = Событий слишком много для списка, поэтому это учтено только в их числе.
    .title = { -delivery-suppressed }

delivery-suppressed-before_target = Событие пришло до того, как добавили этот телефон или колонку.
    .title = { -delivery-suppressed }

delivery-suppressed-target_removed = Этот телефон или колонку удалили до отправки.
    .title = { -delivery-suppressed }

delivery-failed-no_home_assistant = Home Assistant не настроен, поэтому отправка невозможна.
    .title = { -delivery-failed }

delivery-failed-missing_target = Получателя нет в Home Assistant, или он недоступен. Попытка будет повторена.
    .title = { -delivery-failed }

delivery-failed-refused = Home Assistant не смог отправить событие. Попытка будет повторена.
    .title = { -delivery-failed }

delivery-failed-unanswered = Home Assistant не подтвердил отправку вовремя, поэтому неизвестно, дошло ли событие.
    .title = { -delivery-failed }

delivery-failed-impossible = При текущих настройках получатель не может его принять, поэтому попытка не будет повторена.
    .title = { -delivery-failed }

delivery-test-no_home_assistant = Нет подключения к Home Assistant.
    .title = { -delivery-failed }

delivery-test-missing_target = Получателя нет в Home Assistant, или он недоступен.
    .title = { -delivery-failed }

delivery-test-refused = Home Assistant не смог отправить тестовое уведомление.
    .title = { -delivery-failed }
