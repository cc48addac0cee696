### The panel's Status page.

panel-status =
    .healthy = Everything that is set up is working.
    .unhealthy = Something needs your attention. What to do is written beside it.
    .links = Connections
    .files = Config files
    .no-faults = No file has a fault.
    .about = This service
    .version = Version
    .languages = Languages

panel-link =
    .home_assistant = Home Assistant
    .mqtt = MQTT broker
    .llm = LLM
    .redis = Redis
    .store = Storage
    .ok = Working
    .off = Not set up
    .down = Not working

panel-advice =
    .home_assistant-off = Phones, speakers and entities need it. Set IRIS_HA_URL and IRIS_HA_TOKEN, and restart. The add-on connects by itself.
    .home_assistant-down = Check that Home Assistant is running. Outside the add-on, also check IRIS_HA_URL and IRIS_HA_TOKEN. Notifications wait until it is back.
    .mqtt-off = Only MQTT topics and the narrator's own entities need it. Install the Mosquitto add-on or set the MQTT URL, and restart.
    .mqtt-down = Check that the broker is running and speaks MQTT 5, and that the address, user and password in the MQTT URL are right. Events are published once it is back.
    .llm-off = With no LLM, free text is translated only by your own entries. To use one, set an AI task, or an LLM's URL and model, and restart.
    .llm-down = Check the LLM's URL, model and key, your provider's quota and the daily token budget. Meanwhile free text goes out untranslated, and the work waits for up to a day.
    .redis-off = Only rules that read Redis streams need it. For those, set the Redis URL, and restart.
    .redis-down = Check that Redis is running, and that the address and password in the Redis URL are right.
    .store-down = New events cannot be stored. Free some space on the data folder's disk, and look in the log for disk errors. It recovers without a restart.
    .faults = Correct each file at the place named. Until then its last good version is used, if it has one. No restart is needed.

panel-package =
    .title = Package for Home Assistant
    .purpose = Optional. It adds script.iris_render, which gives your own automations a sentence in any language.
    .save = Save this as packages/iris_narrator.yaml in Home Assistant's config folder.
    .include = Add this to configuration.yaml.
    .secret = Add this to secrets.yaml, with the token from the narrator's settings.
    .restart = Restart Home Assistant.
    .copy = Copy
    .copied = Copied.
