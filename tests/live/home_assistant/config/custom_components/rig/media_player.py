"""A speaker that, like most, returns before it plays, and drops what it is playing when given more."""

import asyncio
import json

from homeassistant.components import tts
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityFeature, MediaPlayerState

LOADING_SECONDS = 0.3
PLAYING_SECONDS = 1.5


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Speaker(entry.runtime_data)])


class Speaker(MediaPlayerEntity):
    _attr_name = "Kitchen"
    _attr_unique_id = "kitchen"
    _attr_should_poll = False
    _attr_state = MediaPlayerState.IDLE
    _attr_supported_features = MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.MEDIA_ANNOUNCE

    def __init__(self, report):
        self._report = report
        self._latest = None

    async def async_play_media(self, media_type, media_id, **kwargs):
        _, audio = await tts.async_get_media_source_audio(self.hass, media_id)
        self._latest = json.loads(audio)
        self.hass.async_create_task(self._play(self._latest))

    async def _play(self, clip):
        await asyncio.sleep(LOADING_SECONDS)
        self._become(MediaPlayerState.PLAYING)
        await asyncio.sleep(PLAYING_SECONDS)
        cut_off = self._latest is not clip
        if not cut_off:
            self._become(MediaPlayerState.IDLE)
        await self._report("speaker", {**clip, "cut_off": cut_off})

    def _become(self, state):
        self._attr_state = state
        self.async_write_ha_state()
