# Uptime Kuma's webhook, with the body "application/json".
shared:
  hook: true

variables:
  beat: "{{ payload.heartbeat }}"
  is_down: "{{ beat.status == 0 }}"
  time: "{{ as_timestamp(beat.time) }}"

rules:
  - name: monitor
    # Neither pending nor maintenance, nor a reminder that it is still down.
    if: "{{ beat.status in [0, 1] and beat.important | default(true) }}"
    subject: "kuma:{{ beat.monitorID }}"
    id: "kuma:{{ beat.monitorID }}:{{ beat.time }}:{{ beat.status }}"
    message_key: "home.service.{{ 'down' if is_down else 'up' }}"
    severity: "{{ 'warning' if is_down }}"
    params:
      name: "{{ payload.monitor.name }}"
      onset: "{{ time if is_down }}"
      duration: "{{ (time - as_timestamp(beat.lastDownTime)) | round if not is_down and beat.lastDownTime is defined }}"
    data: { msg: "{{ beat.msg }}" }

  # A certificate or domain that is about to expire comes as the Test button does, with only its text.
  - name: notice
    if: "{{ beat is undefined }}"
    when: "{{ payload.msg is defined or fail('this is not what Uptime Kuma sends') }}"
    message_key: "{{ 'home.test' if payload.msg.endswith('Testing') else 'text.plain' }}"
    params: { name: Uptime Kuma }
    free_text: { text: "{{ payload.msg if not payload.msg.endswith('Testing') }}" }
