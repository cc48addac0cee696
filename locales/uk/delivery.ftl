### What became of an event at a phone or speaker. A key ends in the status and the reason.

-delivery-delivered = Доставлено
-delivery-pending = Очікує
-delivery-held = Відкладено
-delivery-suppressed = Не надіслано
-delivery-failed = Помилка

delivery-delivered-sent = Home Assistant прийняв подію для доставлення.
    .title = { -delivery-delivered }

delivery-delivered-updated = Попереднє сповіщення оновлено без звуку.
    .title = { -delivery-delivered }

delivery-delivered-digest = Подію надіслано у складі зведення.
    .title = { -delivery-delivered }

delivery-pending-queued = Подія чекає своєї черги.
    .title = { -delivery-pending }

delivery-pending-unreachable = Подія чекає на з’єднання з Home Assistant.
    .title = { -delivery-pending }

delivery-held-quiet_hours = Подію буде надіслано, коли закінчаться тихі години.
    .title = { -delivery-held }

delivery-held-late = Подія вже не нова, тому потрапить у зведення із зазначенням часу.
    .title = { -delivery-held }

delivery-held-flood = Подій надійшло забагато, тому їх буде об’єднано в одне сповіщення.
    .title = { -delivery-held }

delivery-suppressed-key = Ключа цього повідомлення немає серед вибраних.
    .title = { -delivery-suppressed }

delivery-suppressed-severity = Важливість події нижча за поріг, заданий для цієї людини.
    .title = { -delivery-suppressed }

delivery-suppressed-condition = Подія не відповідає умові, заданій для цієї людини.
    .title = { -delivery-suppressed }

delivery-suppressed-superseded = Її замінила пізніша подія про те саме.
    .title = { -delivery-suppressed }

delivery-suppressed-update = Це лише оновлення попередньої події, і повторно його не оголошують.
    .title = { -delivery-suppressed }

delivery-suppressed-quiet_hours = У тихі години озвучуються лише критичні події.
    .title = { -delivery-suppressed }

delivery-suppressed-late = Подія надто застаріла, щоб її озвучувати.
    .title = { -delivery-suppressed }

delivery-suppressed-counted = Подій забагато для списку, тому цю враховано лише в їх кількості.
    .title = { -delivery-suppressed }

delivery-suppressed-before_target = Подія надійшла до того, як додали цей телефон або колонку.
    .title = { -delivery-suppressed }

delivery-suppressed-target_removed = Цей телефон або колонку видалили до надсилання.
    .title = { -delivery-suppressed }

delivery-failed-no_home_assistant = Home Assistant не налаштовано, тому надсилання неможливе.
    .title = { -delivery-failed }

delivery-failed-missing_target = Одержувача немає в Home Assistant, або він недоступний. Спробу буде повторено.
    .title = { -delivery-failed }

delivery-failed-refused = Home Assistant не зміг надіслати подію. Спробу буде повторено.
    .title = { -delivery-failed }

delivery-failed-unanswered = Home Assistant не підтвердив надсилання вчасно, тому невідомо, чи дійшла подія.
    .title = { -delivery-failed }

delivery-failed-impossible = За поточних налаштувань одержувач не може її прийняти, тому спробу не буде повторено.
    .title = { -delivery-failed }

delivery-test-no_home_assistant = Немає з’єднання з Home Assistant.
    .title = { -delivery-failed }

delivery-test-missing_target = Одержувача немає в Home Assistant, або він недоступний.
    .title = { -delivery-failed }

delivery-test-refused = Home Assistant не зміг надіслати тестове сповіщення.
    .title = { -delivery-failed }
