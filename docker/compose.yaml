# Settings and secrets come from .env beside this file: see docs/install.md.
name: iris-narrator

services:
  narrator:
    build: .
    restart: unless-stopped
    # It may take 10 seconds to stop, which is all that Docker waits by default.
    stop_grace_period: 15s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on: [mosquitto]
    env_file: .env
    environment:
      IRIS_MQTT_URL: mqtt://iris:${MQTT_PASSWORD:?set it in .env}@mosquitto
    extra_hosts: ["host.docker.internal:host-gateway"]
    ports: ["${BIND_ADDRESS:-127.0.0.1}:8099:8099"]
    volumes:
      - data:/data
      - ./config:/config

  mosquitto:
    image: eclipse-mosquitto:2
    restart: unless-stopped
    working_dir: /mosquitto
    command: [sh, config/start]
    environment:
      MQTT_PASSWORD: ${MQTT_PASSWORD:?set it in .env}
    ports: ["${BIND_ADDRESS:-127.0.0.1}:1883:1883"]
    volumes:
      - mosquitto:/mosquitto/data
      - ./mosquitto:/mosquitto/config:ro

volumes:
  data:
  mosquitto:
