# Home Assistant's entities. The message follows each one's domain and device class.
options:
  entities: []
  device_classes: []
  for: null
  low_battery: 15

choices:
  device_classes: [
    moisture, smoke, gas, carbon_monoxide, door, gate, window, garage, garage_door, opening, motion, occupancy, presence, tamper,
    battery, connectivity, lock, running, doorbell, awning, blind, curtain, damper, shade, shutter, firmware,
  ]

shared:
  entity: "{{ options.entities }}"
  device_class: "{{ options.device_classes or ([] if options.entities else ['moisture', 'smoke', 'gas', 'carbon_monoxide']) }}"
  params: { name: "{{ entity_id }}" }

variables:
  kind: "{{ domain ~ '.' ~ attributes.device_class | default('') }}"
  is_named: "{{ entity_id in options.entities }}"
  words: "{{ entity_id.replace('.', '_').split('_') + (attributes.icon | default('')).replace(':', '-').split('-') }}"
  # Nothing but its name tells a rain or soil sensor from a leak sensor.
  wet_by_nature: [rain, raining, rainy, pouring, precipitation, soil, plant, dew, mop, regen, lluvia, pluie, deszcz, chuva, dozhd, doshch]
  is_no_leak: >-
    {{ kind == 'binary_sensor.moisture' and not is_named and words | select('in', wet_by_nature) | list
       and not words | select('in', ['leak', 'leakage', 'flood', 'overflow']) | list
       and 'leak' not in attributes.friendly_name | default('') | lower }}
  hazards:
    binary_sensor.moisture: leak
    binary_sensor.smoke: smoke
    binary_sensor.gas: gas
    binary_sensor.carbon_monoxide: carbon_monoxide
  openings:
    binary_sensor.door: door
    binary_sensor.window: window
    binary_sensor.garage_door: garage
    binary_sensor.opening: contact
    cover.door: door
    cover.gate: door
    cover.window: window
    cover.garage: garage
  is_open: "{{ {'on': true, 'open': true, 'off': false, 'closed': false}[state] }}"
  # By kind or by domain: each state's key. An empty one is known and not told, and a state that is left out is passed over.
  tables:
    binary_sensor.motion: { "on": home.motion.detected, "off": "" }
    binary_sensor.occupancy: { "on": home.occupancy.detected, "off": home.occupancy.cleared }
    binary_sensor.presence: { "on": home.occupancy.detected, "off": home.occupancy.cleared }
    binary_sensor.tamper: { "on": home.tamper.detected, "off": "" }
    binary_sensor.battery: { "on": home.battery.low, "off": "" }
    binary_sensor.connectivity: { "on": home.device.online, "off": home.device.offline }
    binary_sensor.lock: { "on": home.lock.unlocked, "off": home.lock.locked }
    lock: { locked: home.lock.locked, unlocked: home.lock.unlocked, open: home.lock.unlocked, jammed: home.lock.jammed }
    cover: { open: home.cover.opened, closed: home.cover.closed }
    vacuum: { cleaning: home.vacuum.started, docked: home.vacuum.docked, error: home.vacuum.error, idle: "" }
  table: "{{ tables[kind] | default(tables[domain]) }}"
  warnings: [home.tamper.detected, home.battery.low, home.device.offline, home.lock.jammed, home.vacuum.error]
  others: [sensor.battery, binary_sensor.running, event.doorbell, alarm_control_panel, person, device_tracker, update]

rules:
  - name: hazard
    if: "{{ kind in hazards and not is_no_leak }}"
    watch: "{{ state == 'on' }}"
    at_first_sight: "{{ value }}"
    message_key: "home.{{ hazards[kind] }}.{{ 'detected' if value else 'cleared' }}"
    severity: "{{ 'critical' if value else 'info' }}"

  - name: opening
    enabled: "{{ options.for is none }}"
    if: "{{ kind in openings }}"
    watch: "{{ is_open }}"
    message_key: "home.{{ openings[kind] }}.{{ 'opened' if value else 'closed' }}"

  - name: left_open
    enabled: "{{ options.for is not none }}"
    if: "{{ kind in openings }}"
    when: "{{ is_open }}"
    for: "{{ options.for }}"
    message_key: "home.{{ openings[kind] }}.left_open"
    params: { name: "{{ entity_id }}", duration: "{{ waited }}" }
    severity: warning

  - name: state
    if: "{{ table is defined and kind not in openings }}"
    watch: "{{ table[state] }}"
    message_key: "{{ value }}"
    severity: "{{ 'warning' if value in warnings else 'info' }}"

  - name: battery
    if: "{{ kind == 'sensor.battery' }}"
    # A level that wavers around the threshold is told once.
    watch: "{{ state | float <= options.low_battery + (15 if previous_value is true else 0) }}"
    message_key: "{{ 'home.battery.low' if value }}"
    params: { name: "{{ entity_id }}", level: "{{ state | float / 100 }}" }
    severity: warning

  - name: finished
    if: "{{ kind == 'binary_sensor.running' }}"
    when: "{{ state == 'off' }}"
    message_key: home.appliance.finished
    params: { name: "{{ entity_id }}", duration: "{{ elapsed | round }}" }

  - name: doorbell
    if: "{{ kind == 'event.doorbell' }}"
    fire: every
    message_key: home.doorbell.rang
    # Its state is the time of the last press.
    occurred_at: "{{ state }}"

  - name: alarm
    if: "{{ domain == 'alarm_control_panel' and state not in ['arming', 'disarming'] }}"
    watch: "{{ state }}"
    message_key: "home.alarm.{{ 'armed' if state.startswith('armed') else state }}"
    params: { name: "{{ entity_id }}", mode: "{{ state if state.startswith('armed_') }}" }
    severity: "{{ {'triggered': 'critical', 'pending': 'warning'}[state] }}"

  - name: presence
    if: "{{ domain in ['person', 'device_tracker'] }}"
    watch: "{{ state }}"
    message_key: "home.person.{{ 'left' if state == 'not_home' else 'arrived' }}"
    params:
      name: "{{ entity_id }}"
      zone: "{{ [previous_value if state == 'not_home' else state] | reject('eq', 'home') | first }}"

  - name: update
    if: "{{ domain == 'update' }}"
    when: "{{ state == 'on' }}"
    watch: "{{ attributes.latest_version | default('') }}"
    message_key: home.update.available
    params:
      name: "{{ attributes.title | default(entity_id) }}"
      version: "{{ attributes.latest_version }}"
      installed_version: "{{ attributes.installed_version }}"

  - name: unknown_kind
    if: >-
      {{ is_named and kind not in hazards and kind not in openings and table is undefined
         and kind not in others and domain not in others }}
    when: "{{ fail('no message fits ' ~ entity_id ~ ': give it a device class, or write a rule for it') }}"
    message_key: text.plain
