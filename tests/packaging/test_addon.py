"""The add-on's image, started as the Supervisor starts it."""

import json
from urllib.parse import quote

import apparmor
from clients import EVENT, IN_UKRAINIAN, RENDER, call, narration, subscribe
from containers import Container
from peers import BROKER_PASSWORD, SUPERVISOR_TOKEN, Supervisor, start_broker, start_resolver
from processes import Case, Process, run

TOKEN = "api-secret"
INGRESS = "127.0.0.2"


class Addon(Case):
    def setUp(self) -> None:
        super().setUp()
        self.supervisor = Supervisor(self)
        self.container = Container(self, "iris-narrator-addon")
        # As under the Supervisor, its own name is in the hosts file, and a broker's is found by DNS with a suffix.
        self.container.write("/etc/hosts", "127.0.0.1 stand-in\n")
        self.container.write("/etc/resolv.conf", "search test\nnameserver 127.0.0.53\n")
        start_resolver(self, "broker.test")

    def start_addon(self, **options: object) -> Process:
        self.container.write("/data/options.json", json.dumps({"token": TOKEN, **options}), mode=0o600)
        return self.container.start(
            {
                "SUPERVISOR_TOKEN": SUPERVISOR_TOKEN,
                "IRIS_SUPERVISOR_URL": f"http://stand-in:{self.supervisor.server_port}",
                "IRIS_INGRESS_FROM": INGRESS,
            }
        )

    def test_it_narrates_on_a_broker_that_starts_later(self) -> None:
        self.container.write("/config/locales/en/home.ftl", "home-windows-open = { $count } windows are ajar.")
        addon = self.start_addon(languages=["en", "uk"], log_level="debug")
        self.supervisor.wait_until_it_reported_no_broker()

        start_broker(self, "broker")
        login = {"username": "iris", "password": BROKER_PASSWORD}
        self.supervisor.broker = {"host": "broker", "port": 1883, "ssl": False, "protocol": "3.1.1", **login}
        subscriber = subscribe(self, BROKER_PASSWORD)
        self.assertEqual(call("/api/v1/events", EVENT, token=TOKEN)[0], 202)
        self.assertEqual(narration(subscriber, "uk"), IN_UKRAINIAN)
        self.assertEqual(narration(subscriber, "en"), "3 windows are ajar.")

        self.assertEqual(self.container.stop(), 0)
        subscriber.wait_for("iris/status offline")
        for secret in (TOKEN, SUPERVISOR_TOKEN, BROKER_PASSWORD):
            self.assertNotIn(secret, "".join(addon.lines))
        apparmor.assert_within_profile(self.container)

    def test_only_ingress_needs_no_token(self) -> None:
        self.start_addon()
        self.assertEqual(call(RENDER, source=INGRESS)[0], 200)
        self.assertEqual(call(RENDER)[0], 401)
        self.assertEqual(call(RENDER, token=TOKEN)[0], 200)

    def test_the_health_check_follows_the_service(self) -> None:
        self.start_addon()
        self.assertEqual(self.container.check_health(), "ok")
        self.assertEqual(self.container.stop(), 0)
        with self.assertRaisesRegex(AssertionError, "no answer from"):
            self.container.check_health()

    def test_tls_trusts_the_images_certificates(self) -> None:
        bundle = "/etc/ssl/certs/ca-certificates.crt"
        roots = (self.container.root / bundle.lstrip("/")).read_text()
        self.assertGreater(roots.count("BEGIN CERTIFICATE"), 100)
        self.container.write(bundle, roots + start_broker(self, "broker").read_text())

        self.start_addon(mqtt_url=f"mqtts://iris:{quote(BROKER_PASSWORD, safe='')}@broker")
        subscribe(self, BROKER_PASSWORD)
        self.assertEqual(self.container.stop(), 0)
        apparmor.assert_within_profile(self.container)


class Files(Case):
    def test_the_apparmor_profile_compiles(self) -> None:
        run("apparmor_parser", "--skip-kernel-load", "--skip-cache", apparmor.PROFILE)

    def test_the_aarch64_binary_serves_under_qemu(self) -> None:
        container = Container(self, "iris-narrator-addon", "arm64")
        service = self.start(
            *("qemu-aarch64", container.root / "usr/bin/iris-narrator", "--listen", "127.0.0.1:8099"),
            *("--data-dir", "data", "--config-dir", "config", "--language", "uk"),
            ready="listening on",
        )
        self.assertEqual(call(RENDER)[1]["narration"]["text"], IN_UKRAINIAN)
        self.assertEqual(call("/api/v1/events", EVENT)[0], 202)
        self.assertEqual(service.terminate(), 0)
