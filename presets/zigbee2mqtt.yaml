# Zigbee2MQTT. A report repeats every cached field, so each is compared with its last value.
options:
  topic: zigbee2mqtt
  doorbells: []
  motion: false
  for: null
  low_battery: 15

shared:
  mqtt: "{{ options.topic }}/#"
  subject: "{{ device }}"
  params: { name: "{{ name }}" }

variables:
  # A device's name may hold slashes.
  path: "{{ topic[options.topic | length + 1:].split('/') }}"
  is_availability: "{{ path[-1] == 'availability' }}"
  device: "{{ (path[:-1] if is_availability else path) | join('/') }}"
  name: "{{ device.replace('/', ' ') }}"
  is_report: "{{ payload is mapping and path[0] != 'bridge' and 'set' not in path[1:] and 'get' not in path[1:] }}"
  hazards: { water_leak: leak, smoke: smoke, gas: gas, carbon_monoxide: carbon_monoxide }
  is_doorbell: "{{ device in options.doorbells if options.doorbells else 'bell' in device.lower().replace('_', ' ').replace('doorbell', ' bell ').replace('/', ' ').split() }}"
  availability: "{{ payload.state if payload is mapping else payload }}"

rules:
  - name: hazard
    # `gas` is also a meter's reading.
    each: "{{ hazards | select('in', payload) | list if payload is mapping else [] }}"
    if: "{{ is_report and payload[item] is boolean }}"
    subject: "{{ device }} {{ item }}"
    watch: "{{ payload[item] }}"
    at_first_sight: "{{ value }}"
    message_key: "home.{{ hazards[item] }}.{{ 'detected' if value else 'cleared' }}"
    severity: "{{ 'critical' if value else 'info' }}"

  - name: contact
    enabled: "{{ options.for is none }}"
    if: "{{ payload.contact is boolean and is_report }}"
    watch: "{{ payload.contact }}"
    message_key: "home.contact.{{ 'closed' if value else 'opened' }}"

  - name: left_open
    enabled: "{{ options.for is not none }}"
    if: "{{ payload.contact is boolean and is_report }}"
    when: "{{ not payload.contact }}"
    for: "{{ options.for }}"
    message_key: home.contact.left_open
    params: { name: "{{ name }}", duration: "{{ waited }}" }
    severity: warning

  - name: battery
    if: "{{ (payload.battery is number or payload.battery_low is boolean) and is_report }}"
    # A level that wavers around the threshold is told once.
    watch: >-
      {{ payload.battery_low is true
         or payload.battery is number and payload.battery <= options.low_battery + (15 if previous_value is true else 0) }}
    message_key: "{{ 'home.battery.low' if value }}"
    # A device may call its battery low and still report it full.
    params: { name: "{{ name }}", level: "{{ payload.battery / 100 if payload.battery <= 50 }}" }
    severity: warning

  - name: tamper
    if: "{{ payload.tamper is boolean and is_report }}"
    when: "{{ payload.tamper }}"
    message_key: home.tamper.detected
    severity: warning

  - name: lock
    if: "{{ payload.lock_state is defined and is_report }}"
    watch: "{{ {'locked': 'locked', 'unlocked': 'unlocked', 'not_fully_locked': 'jammed'}[payload.lock_state] }}"
    message_key: "home.lock.{{ value }}"
    severity: "{{ 'warning' if value == 'jammed' }}"

  - name: motion
    enabled: "{{ options.motion }}"
    if: "{{ payload.occupancy is boolean and is_report }}"
    when: "{{ payload.occupancy }}"
    message_key: home.motion.detected

  - name: doorbell
    if: "{{ payload.action and 'release' not in payload.action and is_report and is_doorbell }}"
    fire: every
    message_key: home.doorbell.rang
    params: { name: "{{ name if name | lower != 'doorbell' }}" }

  - name: availability
    if: "{{ is_availability and availability in ['online', 'offline'] }}"
    watch: "{{ availability }}"
    message_key: "home.device.{{ value }}"
    severity: "{{ 'warning' if value == 'offline' }}"
