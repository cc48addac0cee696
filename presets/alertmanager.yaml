# Alertmanager's webhook, and Grafana's. A post holds many alerts, and a group is sent again every few hours.
options:
  source_locale: en

variables:
  labels: "{{ item.labels | default({}) }}"
  # Grafana keeps the rule's own summary when it has no data, and that may describe what is not happening.
  lacks_data: "{{ labels.alertname | default('') in ['DatasourceNoData', 'DatasourceError'] }}"
  is_firing: "{{ item.status == 'firing' }}"
  identity: "{{ item.fingerprint | default(labels | to_json) }}"
  # Grafana's are by query, and its last one is the condition, as 0 or 1.
  reading: "{{ (item['values'] | dictsort | first)[1] if item['values'] is mapping and item['values'] | length > 1 }}"

rules:
  - name: alert
    hook: true
    each: "{{ payload.alerts }}"
    # Such as Watchdog, which always fires.
    if: "{{ labels.severity | default('') != 'none' }}"
    subject: "{{ identity[:150] }}"
    id: "alert:{{ identity[:150] }}:{{ item.startsAt }}:{{ item.status }}"
    message_key: "home.alert.{{ 'firing' if is_firing else 'resolved' }}"
    severity: "{{ {'critical': 'critical', 'info': 'info'}[labels.severity | default('') | lower] | default('warning') if is_firing }}"
    params:
      name: "{{ labels.alertname | default('Alert') }}"
      instance: "{{ labels.rulename if lacks_data else labels.instance }}"
      value: "{{ reading if is_firing and not lacks_data }}"
      duration: "{{ (as_timestamp(item.endsAt) - as_timestamp(item.startsAt)) | round if not is_firing and item.endsAt > item.startsAt }}"
    free_text:
      summary: "{{ item.annotations.summary | default(item.annotations.description) if is_firing and not lacks_data }}"
    source_locale: "{{ options.source_locale }}"
    data: { labels: "{{ labels }}", annotations: "{{ item.annotations }}", url: "{{ item.generatorURL }}" }
