# script.iris_render returns a sentence from IRIS Narrator. It needs two lines in secrets.yaml:
#
#   iris_render_url: http://local-iris-narrator:8099/api/v1/render
#   iris_authorization: Bearer YOUR_TOKEN

rest_command:
  iris_render:
    url: !secret iris_render_url
    method: post
    content_type: application/json
    headers:
      Authorization: !secret iris_authorization
      X-IRIS-Locale: "{{ locale }}"
    payload: "{{ descriptor | to_json }}"

script:
  iris_render:
    alias: "IRIS Narrator: render a sentence"
    description: Returns a message's `text`, `title` and `locale`. Nothing is stored or announced.
    mode: parallel
    max: 100
    fields:
      message_key:
        name: Message key
        required: true
        example: home.battery.low
        selector:
          text:
      params:
        name: Params
        description: The message's raw values, such as numbers, codes and times.
        example: '{"name": "Hall sensor", "level": 0.07}'
        selector:
          object:
      locale:
        name: Language
        description: The default is the narrator's.
        example: uk
        selector:
          text:
      surface:
        name: Surface
        description: With `speech`, the text is fit for a voice. The default is `ha`.
        selector:
          select:
            options: [ha, notification, speech]
      variant:
        name: Length
        selector:
          select:
            options: [short, normal, extended]
    sequence:
      - action: rest_command.iris_render
        data:
          locale: "{{ locale | default('', true) }}"
          descriptor: >-
            {{ {
              'message_key': message_key | default(none),
              'params': params | default(none, true),
              'surface': surface | default('ha', true),
              'variant': variant | default(none, true),
            } }}
        response_variable: reply
      # `stop` cannot name a cause, and lets the caller go on with no sentence. A failed lookup does neither.
      - if: "{{ reply.status != 200 }}"
        then:
          - variables:
              failure: >-
                {% set cause = (reply.content | from_json({}) if reply.content is string else reply.content).detail %}
                {{ {}['IRIS Narrator answered ' ~ reply.status ~ ': ' ~ cause | default(reply.content)].text }}
      - variables:
          narration: "{{ reply.content.narration }}"
      - stop: Rendered
        response_variable: narration
