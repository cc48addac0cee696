### The names of our entities in Home Assistant.

entity-narration = Narración ({ $name })

entity-last = Última narración ({ $name })

entity-language = Idioma: { $name }

entity-say = Decir

entity-problem = Problema

entity-config_faults = Errores en archivos

entity-held = Notificaciones retenidas
