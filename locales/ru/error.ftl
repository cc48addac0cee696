### The service's own errors.

-error-request = Неверный запрос
-error-access = Доступ запрещён
-error-missing = Не найдено
-error-limit = Превышен предел
-error-ignored = Сообщение пропущено
-error-service = Сбой сервиса

error-expected = { $expected ->
    [number] Нужно число.
    [whole_number] Нужно целое неотрицательное число.
    [page_size] Нужно целое число от 1 до 1000.
    [time] Нужно время в формате RFC 3339 или в секундах Unix.
    [duration] Нужно неотрицательное число секунд.
    [list] Нужен непустой список.
    [object] Нужен объект.
    [texts] Нужен объект с текстовыми значениями.
    [name] Нужна одна строка не длиннее 256 байт.
    [url] Нужен адрес http или https либо путь.
    [locale] Нужен языковой тег, например uk или es-MX.
    [key_pattern] Нужен ключ сообщения, в котором сегменты можно заменить на *.
    [surface] Допустимы api, ha, notification, speech и operation.
    [variant] Допустимы short, normal и extended.
    [severity] Допустимы info, warning и critical.
    [units] Допустимы metric и us_customary.
    [other_locale] Нужен язык, отличный от языка оригинала.
    [supported_locale] Нужен язык, для которого есть каталог или который указан в --languages.
    [origin] Допустимые значения: person, model или failed.
    [absent] Его не нужно указывать.
   *[text] Нужен текст.
}

error-malformed_json = Ошибка в JSON, строка { NUMBER($line, useGrouping: "false") }, столбец { NUMBER($column, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-not_text = Входные данные не являются текстом в UTF-8.
    .title = { -error-request }

error-invalid_query = Недопустимое значение «{ $name }». { error-expected }
    .title = { -error-request }

error-unauthorized = Токен не указан или неверен.
    .title = { -error-access }

error-origin_not_allowed = Страницам с «{ $origin }» нельзя обращаться к этому сервису. См. --allow-origin.
    .title = { -error-access }

error-host_not_allowed = Без токена сервис не отвечает по имени «{ $host }». См. --token.
    .title = { -error-access }

error-not_found = По этому пути ничего нет.
    .title = { -error-missing }

error-event_not_found = В журнале нет события «{ $id }».
    .title = { -error-missing }

error-method_not_allowed = Этот путь не поддерживает такой метод.
    .title = { -error-request }

error-request_timeout = Запрос передавался слишком долго.
    .title = { -error-request }

error-conflict = Идентификатор «{ $id }» уже принадлежит событию с другим содержимым.
    .title = { -error-request }

error-body_too_large = { $limit ->
    [one] Входные данные слишком велики. Предел — { $limit } байт.
    [few] Входные данные слишком велики. Предел — { $limit } байта.
    [many] Входные данные слишком велики. Предел — { $limit } байт.
   *[other] Входные данные слишком велики. Предел — { $limit } байта.
}
    .title = { -error-limit }

error-event_too_large = { $limit ->
    [one] Событие слишком велико. Предел — { $limit } байт.
    [few] Событие слишком велико. Предел — { $limit } байта.
    [many] Событие слишком велико. Предел — { $limit } байт.
   *[other] Событие слишком велико. Предел — { $limit } байта.
}
    .title = { -error-limit }

error-too_many_items = Слишком много элементов. Предел — { NUMBER($limit) }.
    .title = { -error-limit }

error-too_deep = В JSON слишком много уровней вложенности. Предел — { NUMBER($limit) }.
    .title = { -error-limit }

error-not_an_object = Ожидается объект JSON.
    .title = { -error-request }

error-not_an_array = Ожидается массив JSON.
    .title = { -error-request }

error-empty_text = Текст сообщения пуст.
    .title = { -error-request }

error-missing_field = Отсутствует поле «{ $field }».
    .title = { -error-request }

error-duplicate_field = Поле «{ $field }» указано дважды.
    .title = { -error-request }

error-invalid_field = Недопустимое значение поля «{ $field }». { error-expected }
    .title = { -error-request }

error-invalid_key = «{ $key }» не является ключом сообщения. Ключ состоит из латинских букв, цифр и подчёркиваний, разделённых точками, и не длиннее 128 символов.
    .title = { -error-request }

error-unknown_key = Сообщения «{ $key }» нет ни в одном каталоге.
    .title = { -error-missing }

error-missing_param = Для сообщения «{ $key }» нужен параметр «{ $param }».
    .title = { -error-request }

error-invalid_param = Недопустимое значение параметра «{ $param }» в «{ $key }». { error-expected }
    .title = { -error-request }

error-empty_message = У сообщения «{ $key }» нет текста для этих параметров.
    .title = { -error-request }

error-own_output = Это не событие, а вывод самого сервиса.
    .title = { -error-ignored }

error-retained_input = Сохранённое брокером сообщение могло устареть, поэтому не объявляется. Опубликуйте его без флага retain.
    .title = { -error-ignored }

error-internal = Произошла внутренняя ошибка сервиса.
    .title = { -error-service }

error-too_many_streams = Открыто слишком много потоков. Предел — { NUMBER($limit) }.
    .title = { -error-limit }

error-store_unavailable = Журнал событий сейчас недоступен. Проверьте диск и повторите попытку.
    .title = { -error-service }

error-malformed_tmx = Ошибка в TMX, строка { NUMBER($line, useGrouping: "false") }: { $cause }.
    .title = { -error-request }

error-unknown_policy = Политики «{ $policy }» не существует.
    .title = { -error-missing }

error-operation_not_found = Операции «{ $id }» не существует.
    .title = { -error-missing }

error-translation_not_found = В памяти переводов нет такой записи.
    .title = { -error-missing }

error-placeholders_differ = В переводе каждое число, идентификатор и заполнитель оригинала должны встречаться ровно один раз: { $source_text }
    .title = { -error-request }

error-translation_rejected = Перевод модели не прошёл проверку «{ $flaw }».
    .title = { -error-request }

error-queue_full = Слишком много текста ожидает перевода. Повторите попытку позже.
    .title = { -error-limit }

error-memory_full = В памяти переводов нет места для новых исправлений. Сначала удалите ненужные.
    .title = { -error-limit }

error-unknown_hook = Нет файла правил «{ $rule }», принимающего вебхуки.
    .title = { -error-missing }

error-rule_failed = Ошибка в правиле «{ $rule }»: { $cause }
    .title = { -error-request }

error-invalid_path = «{ $path }» не относится к файлам, которые читаются из папки настроек.
    .title = { -error-request }

error-unknown_person = Человек «{ $id }» не найден.
    .title = { -error-missing }

error-file_changed = Файл тем временем изменился, поэтому ничего не сохранено. Загрузите его заново и повторите изменение.
    .title = { -error-request }

error-file_invalid = { $line ->
    [0] В файле ошибка: { $cause }
   *[other] Ошибка в файле, строка { NUMBER($line, useGrouping: "false") }: { $cause }
}
    .title = { -error-request }

error-file_unwritable = Не удаётся записать файл: { $cause }
    .title = { -error-service }

error-home_assistant_unavailable = Нет подключения к Home Assistant.
    .title = { -error-service }
