"""An AI that knows a few sentences of Ukrainian."""

import json

from homeassistant.components.ai_task import AITaskEntity, AITaskEntityFeature, GenDataTaskResult

UKRAINIAN = {
    "The courier left {0} boxes by the gate.": "Кур’єр залишив {0} коробки біля воріт.",
    "Dinner is on the table.": "Вечеря на столі.",
}


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Translator(entry.runtime_data)])


class Translator(AITaskEntity):
    _attr_name = "Translator"
    _attr_unique_id = "translator"
    _attr_supported_features = AITaskEntityFeature.GENERATE_DATA

    def __init__(self, report):
        self._report = report

    async def _async_generate_data(self, task, chat_log):
        await self._report("ai", {"instructions": task.instructions})
        request, _ = json.JSONDecoder().raw_decode(task.instructions, task.instructions.index('{"'))
        reply = {"translations": [{"id": item["id"], "text": UKRAINIAN[item["text"]]} for item in request["segments"]]}
        # As Core's own AI integrations do: data for a task with a structure, and text for one without.
        return GenDataTaskResult(chat_log.conversation_id, reply if task.structure else json.dumps(reply))
