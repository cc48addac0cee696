blueprint:
  name: "IRIS Narrator: send a descriptor"
  description: >-
    Makes a script that tells IRIS Narrator what happened. Each person then gets it in their own language.
    One such script serves all your automations.
  domain: script
  homeassistant:
    min_version: 2024.10.0
  input:
    mqtt_prefix:
      name: MQTT prefix
      description: The narrator's `mqtt_prefix` option.
      default: iris
      selector:
        text:

mode: parallel
max: 100

fields:
  message_key:
    name: Message key
    description: What happened. Leave it out to say the text alone.
    example: home.battery.low
    selector:
      text:
  params:
    name: Params
    description: The message's raw values, such as numbers, codes and times.
    example: '{"name": "Hall sensor", "level": 0.07}'
    selector:
      object:
  text:
    name: Text
    description: Prose to say as it is, or translated if the narrator has an AI.
    example: Dinner is ready.
    selector:
      text:
        multiline: true
  free_text:
    name: Free text
    description: Prose by name, for a message that takes some.
    example: '{"summary": "A courier is at the gate."}'
    selector:
      object:
  source_locale:
    name: Language of the prose
    description: The default is English.
    example: uk
    selector:
      text:
  severity:
    name: Severity
    description: A critical event passes quiet hours. The default is info.
    selector:
      select:
        options: [info, warning, critical]
  subject:
    name: Subject
    description: The thing that it is about. A digest keeps the latest event for each subject and key.
    example: sensor.hall_battery
    selector:
      text:
  image:
    name: Image
    description: An http or https address, or a path in Home Assistant.
    example: /api/camera_proxy/camera.gate
    selector:
      text:
  id:
    name: Id
    description: Names the event, so that a later one can replace it. Each event needs its own.
    selector:
      text:
  replaces:
    name: Replaces
    description: The id of an event whose notification this one updates silently.
    selector:
      text:
  occurred_at:
    name: Time
    description: When it happened, in RFC 3339 or epoch seconds. The default is now.
    selector:
      text:
  data:
    name: Data
    description: Anything for other machines. It is passed on unchanged.
    selector:
      object:

variables:
  mqtt_prefix: !input mqtt_prefix

sequence:
  - action: mqtt.publish
    data:
      topic: "{{ mqtt_prefix }}/in"
      qos: 1
      # One template, since Home Assistant turns a variable such as "42" into a number at each step.
      # The default id makes a second delivery by the broker harmless.
      payload: >-
        {% set prose = dict(free_text | default({}, true), **({'text': text} if text is defined else {})) %}
        {% set event = {
          'id': id | default(context.id ~ '-' ~ now().timestamp(), true) | string,
          'occurred_at': occurred_at | default(now().isoformat(), true),
          'message_key': message_key | default('text.plain', true),
          'params': params | default(none, true),
          'free_text': dict(zip(prose.keys(), prose.values() | map('string'))) or none,
          'source_locale': source_locale | default(none, true),
          'severity': severity | default(none, true),
          'subject': subject | default('', true) | string or none,
          'image': image | default(none, true),
          'replaces': replaces | default('', true) | string or none,
          'data': data | default(none),
        } %}
        {{ dict(event.items() | rejectattr('1', 'none')) | to_json }}
