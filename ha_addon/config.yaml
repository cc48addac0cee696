name: IRIS Narrator
# The crate's version. A release tags its images with it.
version: "0.1.0"
slug: iris_narrator
description: Tells each person what your home reports, in their own language and with right grammar
arch: [aarch64, amd64]

# The binary handles signals itself and starts no other process.
init: false
# It may take 10 seconds to stop, which is all that the Supervisor waits by default.
timeout: 15

homeassistant_api: true
services: ["mqtt:want"]
ingress: true
panel_icon: mdi:message-text
ports:
  8099/tcp: null
map:
  # Supervisors before 2026.07 do not know the newer name, app_config.
  - type: addon_config
    read_only: false

# A copy of the store's files is consistent only while nothing writes to them.
backup: cold
backup_exclude: [token]

# Defaults belong to the binary. These two are here so that the form shows them from the start.
options:
  languages: []
  log_level: info
schema:
  languages: ["str?"]
  language: str?
  fallback_language: str?
  time_zone: str?
  units: list(metric|us_customary)?
  ai_task: str?
  llm_url: str?
  llm_model: str?
  llm_key: password?
  llm_timeout: int(1,)?
  llm_concurrency: int(1,64)?
  llm_daily_tokens: int(0,)?
  mqtt_url: password?
  mqtt_ca_file: str?
  mqtt_prefix: str?
  discovery_prefix: str?
  iris_redis_url: password?
  iris_url: str?
  token: password?
  allow_origin: ["str?"]
  log_level: list(error|warn|info|debug|trace)?
