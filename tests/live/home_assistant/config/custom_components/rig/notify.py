"""A display, as a notify entity of an integration that the narrator knows nothing about."""

from homeassistant.components.notify import NotifyEntity, NotifyEntityFeature


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Display(entry.runtime_data)])


class Display(NotifyEntity):
    _attr_name = "Display"
    _attr_unique_id = "display"
    _attr_supported_features = NotifyEntityFeature.TITLE

    def __init__(self, report):
        self._report = report

    async def async_send_message(self, message, title=None):
        await self._report("display", {"title": title, "message": message})
