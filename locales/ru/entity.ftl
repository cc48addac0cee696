### The names of our entities in Home Assistant.

entity-narration = Оповещение ({ $name })

entity-last = Последнее оповещение ({ $name })

entity-language = Язык: { $name }

entity-say = Сказать

entity-problem = Проблема

entity-config_faults = Ошибки в файлах

entity-held = Отложенные уведомления
