blueprint:
  name: "IRIS Narrator: act on a narration"
  description: >-
    Runs your actions once for each new narration in one language. They can use `text`, `speech`, `title`,
    `locale`, `message_key`, `params`, `severity`, `subject`, `image`, `id`, `replaces` and `occurred_at`.
  domain: automation
  homeassistant:
    min_version: 2024.10.0
  input:
    narration_entity:
      name: Language
      description: The narrator's event entity for that language, such as `event.iris_narration_en`.
      selector:
        entity:
          filter:
            domain: event
            integration: mqtt
    keys:
      name: Message keys
      description: Keys, or patterns such as `home.door.*`. With none, every key passes.
      default: []
      selector:
        text:
          multiple: true
    severities:
      name: Severities
      default: [info, warning, critical]
      selector:
        select:
          multiple: true
          options: [info, warning, critical]
    actions:
      name: Actions
      selector:
        action:

# A burst is handled in order, and none of it is dropped.
mode: queued
max: 1000

triggers:
  - trigger: state
    entity_id: !input narration_entity
    not_to: [unavailable, unknown]

variables:
  wanted_keys: !input keys
  wanted_severities: !input severities
  narration: "{{ trigger.to_state.attributes if trigger.to_state | default(none) else {} }}"
  id: "{{ narration.get('id') }}"
  text: "{{ narration.get('text') }}"
  speech: "{{ narration.get('speech') }}"
  title: "{{ narration.get('title') or '' }}"
  locale: "{{ narration.get('locale') }}"
  message_key: "{{ narration.get('message_key', '') | replace('-', '.') }}"
  params: "{{ narration.get('params') or {} }}"
  severity: "{{ narration.get('event_type') }}"
  subject: "{{ narration.get('subject') or '' }}"
  image: "{{ narration.get('image') or '' }}"
  replaces: "{{ narration.get('replaces') or '' }}"
  occurred_at: "{{ narration.get('occurred_at') }}"

conditions:
  # The state is the time of the last event, and it is shown again after each restart, reload or outage.
  # So an entity that comes back has news only if that time falls within its absence.
  - alias: The narration is new
    condition: template
    value_template: >-
      {% set before, after = trigger.from_state, trigger.to_state %}
      {% if before is none or after is none %}
        false
      {% elif before.state == 'unavailable' %}
        {{ before.last_changed <= as_datetime(after.state) <= after.last_changed }}
      {% else %}
        {{ before.attributes.get('id') != after.attributes.get('id') }}
      {% endif %}
  - alias: Its severity is wanted
    condition: template
    value_template: "{{ severity in wanted_severities }}"
  - alias: Its key is wanted
    condition: template
    value_template: >-
      {% set patterns = wanted_keys | map('trim') | map('regex_replace', '[.-]', '[.]')
        | map('regex_replace', '[*]$', '.+') | map('replace', '*', '[^.]+') %}
      {{ not wanted_keys or message_key is match('(' ~ patterns | join('|') ~ ')$') }}

actions: !input actions
