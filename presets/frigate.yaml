# Frigate: one event for each review, which its summary later replaces.
options:
  topic: frigate
  detections: false
  cameras: []
  url: ""
  source_locale: en

shared:
  mqtt: "{{ options.topic }}/reviews"
  fire: every
  subject: "{{ review.id }}"
  source_locale: "{{ options.source_locale }}"
  image: "{{ snapshot }}"
  # An alert with no object was heard, not seen.
  message_key: "{{ 'home.camera.detected' if review.data.objects else 'home.alert.firing' }}"
  params: "{{ seen }}"

variables:
  review: "{{ payload.after }}"
  camera: "{{ review.camera if review is defined else payload.camera }}"
  is_chosen: "{{ not options.cameras or camera in options.cameras }}"
  # A detection can become an alert in any update.
  is_wanted: "{{ is_chosen and (review.severity == 'alert' or options.detections) }}"
  # Ids start with their time, and come in no order.
  detection: "{{ review.data.detections | sort | first if review is defined else payload.id }}"
  snapshot: "{{ options.url ~ '/api/events' if options.url else '/api/frigate/notifications' }}/{{ detection }}/snapshot.jpg"
  name: "{{ camera.replace('_', ' ') }}"
  seen:
    name: "{{ name }}"
    objects: "{{ review.data.objects | map('replace', '-verified', '') | unique | sort }}"
    instance: "{{ review.data.audio | sort | join(', ') | replace('_', ' ') if not review.data.objects }}"
    zone: "{{ review.data.zones | map('replace', '_', ' ') | list if review.data.zones }}"
    recognized: "{{ review.data.sub_labels if review.data.sub_labels }}"

rules:
  - name: review
    if: "{{ payload.type in ['new', 'update'] and is_wanted }}"
    id: "frigate:{{ review.id }}"

  - name: summary
    if: "{{ payload.type == 'genai' and is_wanted and review.data.metadata.shortSummary }}"
    id: "frigate:{{ review.id }}:summary"
    replaces: "frigate:{{ review.id }}"
    free_text: { summary: "{{ review.data.metadata.shortSummary }}" }

  # A description names only its object, so this remembers each object's review, or "none" if that was not told.
  - name: description
    mqtt: ["{{ options.topic }}/reviews", "{{ options.topic }}/tracked_object_update"]
    each: "{{ review.data.detections if review is defined else [payload.id] }}"
    if: "{{ review is defined or payload.type == 'description' and is_chosen }}"
    subject: "{{ item }}"
    max_subjects: 500
    watch: "{{ (review.id if is_wanted else 'none') if review is defined else previous_value | default('') }}"
    message_key: "{{ 'home.camera.described' if review is undefined and value != 'none' }}"
    id: "frigate:{{ item }}:{{ payload.description | length }}:{{ payload.description[-24:] | to_json }}"
    replaces: "{{ 'frigate:' ~ value if value }}"
    params: { name: "{{ name | default('Frigate') }}" }
    free_text: { summary: "{{ payload.description }}" }
