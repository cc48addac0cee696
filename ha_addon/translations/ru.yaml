# Model-written, and not reviewed by a native speaker.
configuration:
  languages:
    name: Языки
    description: Языки, на которых сообщается о каждом событии, например ru или en. Если пусто — основной язык и язык каждого человека.
  language:
    name: Основной язык
    description: Для тех, кто не указал язык. По умолчанию — язык Home Assistant.
  fallback_language:
    name: Запасной язык
    description: Для сообщений, которых нет на языке читателя. По умолчанию — en.
  time_zone:
    name: Часовой пояс
    description: Название вида Europe/Berlin. По умолчанию — как в Home Assistant.
  units:
    name: Единицы измерения
    description: Система единиц для величин. По умолчанию — как в Home Assistant.
  ai_task:
    name: Объект задачи ИИ
    description: Переводит свободный текст с помощью ИИ, настроенного в Home Assistant, вместо адреса LLM. Укажите идентификатор объекта ai_task или default, чтобы использовать предпочтительный.
  llm_url:
    name: Адрес LLM
    description: Базовый URL совместимого с OpenAI API, который переводит свободный текст. Без него и без объекта задачи ИИ текст на перевод не отправляется.
  llm_model:
    name: Модель LLM
    description: Название модели по этому адресу. Обязательно, если указан адрес.
  llm_key:
    name: Ключ API для LLM
    description: Ключ для этого адреса, если он нужен.
  llm_timeout:
    name: Время ожидания LLM
    description: Сколько секунд может длиться один запрос. По умолчанию — 30.
  llm_concurrency:
    name: Одновременные запросы к LLM
    description: Сколько запросов может выполняться одновременно. По умолчанию — 2.
  llm_daily_tokens:
    name: Токены LLM в сутки
    description: Лимит, который обновляется в полночь по UTC. По умолчанию — 200000.
  mqtt_url:
    name: Брокер MQTT
    description: mqtt://user:password@host:1883 или mqtts:// для TLS. По умолчанию — брокер, запущенный в Home Assistant.
  mqtt_ca_file:
    name: Файл сертификатов MQTT
    description: Доверенные сертификаты PEM для брокера mqtts://, например /config/ca.pem. По умолчанию — публичные центры сертификации.
  mqtt_prefix:
    name: Префикс топиков MQTT
    description: С чего начинаются топики рассказчика. По умолчанию — iris.
  discovery_prefix:
    name: Префикс обнаружения MQTT
    description: Где Home Assistant ищет устройства MQTT. По умолчанию — homeassistant. Укажите off, чтобы не создавать объекты.
  iris_redis_url:
    name: Адрес Redis
    description: "Для правил по потокам Redis, например сервера IRIS: redis://:пароль@хост:6379."
  iris_url:
    name: Адрес IRIS
    description: "API сервера IRIS, из которого берутся тикеры монет."
  token:
    name: Токен API
    description: Выбранный вами секрет из символов ASCII без пробелов, который должны передавать клиенты REST API. По умолчанию токен случайный, и API для них закрыт.
  allow_origin:
    name: Разрешённые веб-источники
    description: Сайты, которым можно обращаться к API из браузера, например https://example.com.
  log_level:
    name: Уровень журнала
    description: Насколько подробно вести журнал.
network:
  8099/tcp: REST API для других устройств. Требует токен API и не шифруется.
