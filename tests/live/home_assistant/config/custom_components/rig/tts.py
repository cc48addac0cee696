"""A voice whose "audio" is its language and its words, as JSON."""

import json

from homeassistant.components.tts import TextToSpeechEntity


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Voice()])


class Voice(TextToSpeechEntity):
    _attr_name = "Voice"
    _attr_unique_id = "voice"
    _attr_default_language = "en-US"
    # Engines differ in how they spell a language, and Core matches the spelling exactly.
    _attr_supported_languages = ("uk_UA", "es-ES", "en-US", "ja-JP")

    async def async_get_tts_audio(self, message, language, options):
        # Any other format would be sent through ffmpeg.
        return "mp3", json.dumps({"language": language, "message": message}).encode()
