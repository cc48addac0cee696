"""Entities that would need hardware or a cloud. They report what they are asked to the test's receiver."""

from homeassistant.helpers.aiohttp_client import async_get_clientsession


async def async_setup_entry(hass, entry):
    async def report(channel, body):
        async with async_get_clientsession(hass).post(f"{entry.data['receiver']}/{channel}", json=body) as reply:
            reply.raise_for_status()

    entry.runtime_data = report
    await hass.config_entries.async_forward_entry_setups(entry, ["ai_task", "media_player", "notify", "tts"])
    return True
