"""The Docker image and its broker, started with what Compose makes of the compose file."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

from clients import EVENT, IN_UKRAINIAN, call, narration, subscribe
from containers import Container
from processes import DIST, Case, Process, run

PASSWORD = "broker-secret"
TOKEN = "api-secret"


class Docker(Case):
    def compose(self, dotenv: str) -> dict[str, Any]:
        shutil.copy(DIST / "docker/compose.yaml", self.folder)
        (self.folder / ".env").write_text(dotenv)
        return dict(json.loads(run("docker-compose", "config", "--format", "json", cwd=self.folder))["services"])

    def start_broker(self, service: dict[str, Any]) -> Process:
        """Debian's Mosquitto stands in for the image's, and the test's folder for /mosquitto."""
        shutil.copytree(DIST / "docker/mosquitto", self.folder / "config", dirs_exist_ok=True)
        (self.folder / "data").mkdir(exist_ok=True)
        return self.start(*service["command"], env={**os.environ, **service["environment"]}, ready=" running")

    def test_it_narrates_without_root(self) -> None:
        services = self.compose(f"MQTT_PASSWORD={PASSWORD}\nIRIS_TOKEN={TOKEN}\nIRIS_LANGUAGES=uk\n")
        self.start_broker(services["mosquitto"])
        container = Container(self, "iris-narrator")
        container.write("/etc/hosts", "127.0.0.1 mosquitto\n")
        container.start(services["narrator"]["environment"])
        self.assertEqual(Path(f"/proc/{container.pid}").stat().st_uid, 1000)

        subscriber = subscribe(self, PASSWORD)
        self.assertEqual(call("/api/v1/events", EVENT, token=TOKEN)[0], 202)
        self.assertEqual(narration(subscriber, "uk"), IN_UKRAINIAN)
        self.assertEqual(container.check_health(), "ok")
        self.assertEqual(container.stop(), 0)

    def test_the_broker_refuses_strangers_and_keeps_messages_across_a_restart(self) -> None:
        service = self.compose(f"MQTT_PASSWORD={PASSWORD}\n")["mosquitto"]
        broker = self.start_broker(service)
        topic = ("-h", "127.0.0.1", "-q", "1", "-t", "kept")
        login = ("-u", "iris", "-P", PASSWORD)
        with self.assertRaisesRegex(AssertionError, "not authorised"):
            run("mosquitto_pub", *topic, "-m", "anonymous")
        run("mosquitto_pub", *topic, *login, "--retain", "-m", "still here")
        broker.terminate()
        self.start_broker(service)
        self.assertEqual(run("mosquitto_sub", *topic, *login, "-C", "1", "-W", "10"), "still here")

    def test_ports_are_on_loopback_by_default(self) -> None:
        services = self.compose(f"MQTT_PASSWORD={PASSWORD}\n").values()
        self.assertEqual({port["host_ip"] for service in services for port in service["ports"]}, {"127.0.0.1"})

    def test_there_is_no_default_password(self) -> None:
        with self.assertRaisesRegex(AssertionError, "MQTT_PASSWORD"):
            self.compose("")
