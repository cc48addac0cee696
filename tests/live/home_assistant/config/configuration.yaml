homeassistant:
  packages: !include_dir_named packages

api:
frontend:
mobile_app:

rest_command:
  report:
    url: !secret report_url
    method: post
    payload: "{{ body | to_json }}"

script:
  narrate:
    use_blueprint:
      path: iris_narrator/send_descriptor.yaml

automation:
  - alias: Every narration
    use_blueprint:
      path: iris_narrator/on_narration.yaml
      input:
        narration_entity: event.iris_narration_uk
        actions:
          - action: rest_command.report
            data:
              channel: every
              body:
                id: "{{ id }}"
                text: "{{ text }}"
                speech: "{{ speech }}"
                title: "{{ title }}"
                locale: "{{ locale }}"
                message_key: "{{ message_key }}"
                params: "{{ params }}"
                severity: "{{ severity }}"
                subject: "{{ subject }}"
                image: "{{ image }}"
                replaces: "{{ replaces }}"
                occurred_at: "{{ occurred_at }}"

  - alias: Urgent doors and leaks
    use_blueprint:
      path: iris_narrator/on_narration.yaml
      input:
        narration_entity: event.iris_narration_en
        keys: [home.door.*, home.leak.detected]
        severities: [warning, critical]
        actions:
          - action: rest_command.report
            data:
              channel: urgent
              body:
                id: "{{ id }}"
