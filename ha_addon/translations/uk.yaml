# Model-written, and not reviewed by a native speaker.
configuration:
  languages:
    name: Мови
    description: Мови, якими повідомляється про кожну подію, наприклад uk або en. Якщо порожньо — основна мова й мова кожної людини.
  language:
    name: Основна мова
    description: Для тих, хто не вказав мову. Типово — мова Home Assistant.
  fallback_language:
    name: Запасна мова
    description: Для повідомлень, яких немає мовою читача. Типово — en.
  time_zone:
    name: Часовий пояс
    description: Назва на зразок Europe/Kyiv. Типово — як у Home Assistant.
  units:
    name: Одиниці вимірювання
    description: Система одиниць для величин. Типово — як у Home Assistant.
  ai_task:
    name: Сутність завдання ШІ
    description: Перекладає довільний текст за допомогою ШІ, налаштованого в Home Assistant, замість адреси LLM. Вкажіть ідентифікатор сутності ai_task або default, щоб використати бажану.
  llm_url:
    name: Адреса LLM
    description: Базова URL-адреса сумісного з OpenAI API, який перекладає довільний текст. Без неї та без сутності завдання ШІ текст на переклад не надсилається.
  llm_model:
    name: Модель LLM
    description: Назва моделі за цією адресою. Обов’язкова, якщо вказано адресу.
  llm_key:
    name: Ключ API для LLM
    description: Ключ для цієї адреси, якщо він потрібен.
  llm_timeout:
    name: Час очікування LLM
    description: Скільки секунд може тривати один запит. Типово — 30.
  llm_concurrency:
    name: Одночасні запити до LLM
    description: Скільки запитів може виконуватися одночасно. Типово — 2.
  llm_daily_tokens:
    name: Токени LLM на добу
    description: Ліміт, що поновлюється опівночі за UTC. Типово — 200000.
  mqtt_url:
    name: Брокер MQTT
    description: mqtt://user:password@host:1883 або mqtts:// для TLS. Типово — брокер, запущений у Home Assistant.
  mqtt_ca_file:
    name: Файл сертифікатів MQTT
    description: Довірені сертифікати PEM для брокера mqtts://, наприклад /config/ca.pem. Типово — публічні центри сертифікації.
  mqtt_prefix:
    name: Префікс тем MQTT
    description: З чого починаються теми оповідача. Типово — iris.
  discovery_prefix:
    name: Префікс виявлення MQTT
    description: Де Home Assistant шукає пристрої MQTT. Типово — homeassistant. Вкажіть off, щоб не створювати сутностей.
  iris_redis_url:
    name: Адреса Redis
    description: "Для правил за потоками Redis, наприклад сервера IRIS: redis://:пароль@хост:6379."
  iris_url:
    name: Адреса IRIS
    description: "API сервера IRIS, з якого беруться тикери монет."
  token:
    name: Токен API
    description: Обраний вами секрет із символів ASCII без пробілів, який мають надсилати клієнти REST API. Типово токен випадковий, і API для них закрито.
  allow_origin:
    name: Дозволені вебджерела
    description: Сайти, яким можна звертатися до API з браузера, наприклад https://example.com.
  log_level:
    name: Рівень журналу
    description: Наскільки докладно вести журнал.
network:
  8099/tcp: REST API для інших пристроїв. Потребує токена API й не шифрується.
