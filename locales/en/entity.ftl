### The names of our entities in Home Assistant.

# $name: the language's tag. Example: "uk"
entity-narration = Narration ({ $name })

# $name: the language's tag. Example: "uk"
entity-last = Last narration ({ $name })

# $name: the person. Example: "Olena"
entity-language = Language: { $name }

entity-say = Say

entity-problem = Problem

entity-config_faults = Faults in files

entity-held = Held notifications
