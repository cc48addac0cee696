"""Asks for the receiver's address."""

import probatio
from homeassistant.config_entries import ConfigFlow


class RigFlow(ConfigFlow, domain="rig"):
    async def async_step_user(self, user_input=None):
        if user_input is None:
            return self.async_show_form(step_id="user", data_schema=probatio.Schema({"receiver": str}))
        return self.async_create_entry(title="Rig", data=user_input)
