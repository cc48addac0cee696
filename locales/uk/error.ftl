### The service's own errors.

-error-request = Хибний запит
-error-access = Доступ заборонено
-error-missing = Не знайдено
-error-limit = Перевищено ліміт
-error-ignored = Повідомлення пропущено
-error-service = Збій сервісу

error-expected = { $expected ->
    [number] Потрібне число.
    [whole_number] Потрібне ціле невід’ємне число.
    [page_size] Потрібне ціле число від 1 до 1000.
    [time] Потрібен час у форматі RFC 3339 або в секундах Unix.
    [duration] Потрібна невід’ємна кількість секунд.
    [list] Потрібен непорожній список.
    [object] Потрібен об’єкт.
    [texts] Потрібен об’єкт із текстовими значеннями.
    [name] Потрібен один рядок завдовжки до 256 байтів.
    [url] Потрібна адреса http чи https або шлях.
    [locale] Потрібен мовний тег, наприклад uk або es-MX.
    [key_pattern] Потрібен ключ повідомлення, у якому сегменти можна замінити на *.
    [surface] Дозволено api, ha, notification, speech або operation.
    [variant] Дозволено short, normal або extended.
    [severity] Дозволено info, warning або critical.
    [units] Дозволено metric або us_customary.
    [other_locale] Потрібна мова, відмінна від мови оригіналу.
    [supported_locale] Потрібна мова, яка має каталог або вказана в --languages.
    [origin] Допустимі значення: person, model або failed.
    [absent] Його не треба вказувати.
   *[text] Потрібен текст.
}

error-malformed_json = Помилка в JSON, рядок { NUMBER($line, useGrouping: "false") }, стовпець { NUMBER($column, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-not_text = Вхідні дані не є текстом у UTF-8.
    .title = { -error-request }

error-invalid_query = Неприпустиме значення «{ $name }». { error-expected }
    .title = { -error-request }

error-unauthorized = Токен не вказано або він хибний.
    .title = { -error-access }

error-origin_not_allowed = Сторінкам із «{ $origin }» не можна звертатися до цього сервісу. Див. --allow-origin.
    .title = { -error-access }

error-host_not_allowed = Без токена сервіс не відповідає за іменем «{ $host }». Див. --token.
    .title = { -error-access }

error-not_found = За цим шляхом нічого немає.
    .title = { -error-missing }

error-event_not_found = У журналі немає події «{ $id }».
    .title = { -error-missing }

error-method_not_allowed = Цей шлях не підтримує такого методу.
    .title = { -error-request }

error-request_timeout = Запит надходив надто довго.
    .title = { -error-request }

error-conflict = Ідентифікатор «{ $id }» уже належить події з іншим вмістом.
    .title = { -error-request }

error-body_too_large = { $limit ->
    [one] Вхідні дані завеликі. Ліміт — { $limit } байт.
    [few] Вхідні дані завеликі. Ліміт — { $limit } байти.
    [many] Вхідні дані завеликі. Ліміт — { $limit } байтів.
   *[other] Вхідні дані завеликі. Ліміт — { $limit } байта.
}
    .title = { -error-limit }

error-event_too_large = { $limit ->
    [one] Подія завелика. Ліміт — { $limit } байт.
    [few] Подія завелика. Ліміт — { $limit } байти.
    [many] Подія завелика. Ліміт — { $limit } байтів.
   *[other] Подія завелика. Ліміт — { $limit } байта.
}
    .title = { -error-limit }

error-too_many_items = Забагато елементів. Ліміт — { NUMBER($limit) }.
    .title = { -error-limit }

error-too_deep = У JSON забагато рівнів вкладеності. Ліміт — { NUMBER($limit) }.
    .title = { -error-limit }

error-not_an_object = Очікується об’єкт JSON.
    .title = { -error-request }

error-not_an_array = Очікується масив JSON.
    .title = { -error-request }

error-empty_text = Текст повідомлення порожній.
    .title = { -error-request }

error-missing_field = Бракує поля «{ $field }».
    .title = { -error-request }

error-duplicate_field = Поле «{ $field }» вказано двічі.
    .title = { -error-request }

error-invalid_field = Неприпустиме значення поля «{ $field }». { error-expected }
    .title = { -error-request }

error-invalid_key = «{ $key }» не є ключем повідомлення. Ключ складається з латинських літер, цифр і підкреслень, розділених крапками, і має до 128 символів.
    .title = { -error-request }

error-unknown_key = Повідомлення «{ $key }» немає в жодному каталозі.
    .title = { -error-missing }

error-missing_param = Для повідомлення «{ $key }» потрібен параметр «{ $param }».
    .title = { -error-request }

error-invalid_param = Неприпустиме значення параметра «{ $param }» у «{ $key }». { error-expected }
    .title = { -error-request }

error-empty_message = Повідомлення «{ $key }» не має тексту для цих параметрів.
    .title = { -error-request }

error-own_output = Це не подія, а вивід самого сервісу.
    .title = { -error-ignored }

error-retained_input = Збережене брокером повідомлення могло застаріти, тому не оголошується. Опублікуйте його без прапорця retain.
    .title = { -error-ignored }

error-internal = Сталася внутрішня помилка сервісу.
    .title = { -error-service }

error-too_many_streams = Відкрито забагато потоків. Ліміт — { NUMBER($limit) }.
    .title = { -error-limit }

error-store_unavailable = Журнал подій зараз недоступний. Перевірте диск і спробуйте ще раз.
    .title = { -error-service }

error-malformed_tmx = Помилка в TMX, рядок { NUMBER($line, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-unknown_policy = Політики «{ $policy }» не існує.
    .title = { -error-missing }

error-operation_not_found = Операції «{ $id }» не існує.
    .title = { -error-missing }

error-translation_not_found = У пам’яті перекладів немає такого запису.
    .title = { -error-missing }

error-placeholders_differ = У перекладі кожне число, ідентифікатор і заповнювач оригіналу мають трапитися рівно один раз: { $source_text }
    .title = { -error-request }

error-translation_rejected = Переклад моделі не пройшов перевірку «{ $flaw }».
    .title = { -error-request }

error-queue_full = Забагато тексту чекає на переклад. Спробуйте пізніше.
    .title = { -error-limit }

error-memory_full = У пам’яті перекладів немає місця для нових виправлень. Спершу видаліть непотрібні.
    .title = { -error-limit }

error-unknown_hook = Немає файлу правил «{ $rule }», що приймає вебхуки.
    .title = { -error-missing }

error-rule_failed = Помилка в правилі «{ $rule }»: { $cause }
    .title = { -error-request }

error-invalid_path = «{ $path }» не належить до файлів, які читаються з теки налаштувань.
    .title = { -error-request }

error-unknown_person = Людину «{ $id }» не знайдено.
    .title = { -error-missing }

error-file_changed = Файл тим часом змінився, тому нічого не збережено. Завантажте його знову й повторіть зміну.
    .title = { -error-request }

error-file_invalid = { $line ->
    [0] У файлі помилка: { $cause }
   *[other] Помилка у файлі, рядок { NUMBER($line, useGrouping: "false") }: { $cause }
}
    .title = { -error-request }

error-file_unwritable = Не вдається записати файл: { $cause }
    .title = { -error-service }

error-home_assistant_unavailable = Немає з’єднання з Home Assistant.
    .title = { -error-service }
