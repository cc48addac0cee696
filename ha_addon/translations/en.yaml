configuration:
  languages:
    name: Languages
    description: The languages that every event is told in, such as en or uk. If empty, the default language and each person's.
  language:
    name: Default language
    description: For readers who ask for none. If unset, Home Assistant's.
  fallback_language:
    name: Fallback language
    description: For a message that the reader's language lacks. If unset, en.
  time_zone:
    name: Time zone
    description: A name such as Europe/Kyiv. If unset, Home Assistant's.
  units:
    name: Units
    description: The unit system for quantities. If unset, Home Assistant's.
  ai_task:
    name: AI task entity
    description: Translates free text with an AI that is set up in Home Assistant, in place of an LLM address. Enter an ai_task entity's ID, or default for the preferred one.
  llm_url:
    name: LLM address
    description: The base URL of an OpenAI-compatible API that translates free text. Without it or an AI task entity, no text is sent for translation.
  llm_model:
    name: LLM model
    description: The model's name at that address. The address needs it.
  llm_key:
    name: LLM API key
    description: The key for that address, if it needs one.
  llm_timeout:
    name: LLM timeout
    description: The seconds that one call may take. If unset, 30.
  llm_concurrency:
    name: LLM calls at once
    description: How many calls may run at the same time. If unset, 2.
  llm_daily_tokens:
    name: LLM tokens a day
    description: A budget that is renewed at midnight UTC. If unset, 200000.
  mqtt_url:
    name: MQTT broker
    description: mqtt://user:password@host:1883, or mqtts:// for TLS. If unset, the broker that runs in Home Assistant.
  mqtt_ca_file:
    name: MQTT certificate file
    description: The PEM certificates to trust for an mqtts:// broker, such as /config/ca.pem. If unset, the public authorities.
  mqtt_prefix:
    name: MQTT topic prefix
    description: What the narrator's topics start with. If unset, iris.
  discovery_prefix:
    name: MQTT discovery prefix
    description: Where Home Assistant looks for MQTT devices. If unset, homeassistant. Enter off to create no entities.
  iris_redis_url:
    name: Redis address
    description: "For rules on Redis streams, such as the IRIS backend’s: redis://:password@host:6379."
  iris_url:
    name: IRIS address
    description: "The IRIS backend’s API, which has the symbols of its coins."
  token:
    name: API token
    description: A secret of your choice, in ASCII and without spaces, that callers of the REST API must send. If unset, a random one closes the API to them.
  allow_origin:
    name: Allowed web origins
    description: The sites that may call the API from a browser, such as https://example.com.
  log_level:
    name: Log level
    description: How much to write to the log.
network:
  8099/tcp: The REST API, for other hosts. It needs the API token and is not encrypted.
