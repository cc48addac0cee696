# Model-written, and not reviewed by a native speaker.
configuration:
  languages:
    name: Idiomas
    description: Los idiomas en que se narra cada evento, como es o uk. Si se deja vacío, el idioma predeterminado y el de cada persona.
  language:
    name: Idioma predeterminado
    description: Para quien no pide ninguno. Por defecto, el de Home Assistant.
  fallback_language:
    name: Idioma de reserva
    description: Para los mensajes que faltan en el idioma del lector. Por defecto, en.
  time_zone:
    name: Zona horaria
    description: Un nombre como Europe/Madrid. Por defecto, la de Home Assistant.
  units:
    name: Unidades
    description: El sistema de unidades de las magnitudes. Por defecto, el de Home Assistant.
  ai_task:
    name: Entidad de tarea de IA
    description: Traduce el texto libre con una IA ya configurada en Home Assistant, en lugar de una dirección de LLM. Escribe el ID de una entidad ai_task, o default para usar la preferida.
  llm_url:
    name: Dirección del LLM
    description: La URL base de una API compatible con OpenAI que traduce el texto libre. Sin ella ni una entidad de tarea de IA, no se envía ningún texto a traducir.
  llm_model:
    name: Modelo del LLM
    description: El nombre del modelo en esa dirección. Es obligatorio si se indica la dirección.
  llm_key:
    name: Clave de API del LLM
    description: La clave para esa dirección, si la necesita.
  llm_timeout:
    name: Tiempo de espera del LLM
    description: Los segundos que puede durar una llamada. Por defecto, 30.
  llm_concurrency:
    name: Llamadas simultáneas al LLM
    description: Cuántas llamadas puede haber a la vez. Por defecto, 2.
  llm_daily_tokens:
    name: Tokens diarios del LLM
    description: Un presupuesto que se renueva a medianoche UTC. Por defecto, 200000.
  mqtt_url:
    name: Bróker MQTT
    description: mqtt://usuario:clave@host:1883, o mqtts:// para TLS. Por defecto, el bróker que se ejecuta en Home Assistant.
  mqtt_ca_file:
    name: Archivo de certificados MQTT
    description: Los certificados PEM de confianza para un bróker mqtts://, como /config/ca.pem. Por defecto, las autoridades públicas.
  mqtt_prefix:
    name: Prefijo de los temas MQTT
    description: Con qué empiezan los temas del narrador. Por defecto, iris.
  discovery_prefix:
    name: Prefijo de descubrimiento MQTT
    description: Dónde busca Home Assistant los dispositivos MQTT. Por defecto, homeassistant. Escribe off para no crear entidades.
  iris_redis_url:
    name: Dirección de Redis
    description: "Para reglas sobre flujos de Redis, como los del servidor IRIS: redis://:contraseña@host:6379."
  iris_url:
    name: Dirección de IRIS
    description: "La API del servidor IRIS, que tiene los símbolos de sus monedas."
  token:
    name: Token de la API
    description: Un secreto a tu elección, en ASCII y sin espacios, que deben enviar los clientes de la API REST. Por defecto, uno aleatorio les cierra la API.
  allow_origin:
    name: Orígenes web permitidos
    description: Los sitios que pueden llamar a la API desde un navegador, como https://example.com.
  log_level:
    name: Nivel de registro
    description: Cuánto se escribe en el registro.
network:
  8099/tcp: La API REST, para otros equipos. Requiere el token de la API y no va cifrada.
