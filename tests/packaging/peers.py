"""What surrounds an add-on, on loopback: a stand-in for the Supervisor, and a real resolver and broker."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from processes import PATIENCE, Case, run

SUPERVISOR_TOKEN = "supervisor-secret"
BROKER_PASSWORD = "broker/p@ss:word"


class Supervisor(ThreadingHTTPServer):
    """Knows of no broker until `broker` is set, and has no Home Assistant behind it."""

    def __init__(self, case: Case) -> None:
        super().__init__(("127.0.0.1", 0), SupervisorHandler)
        self.broker: dict[str, object] | None = None
        self._reported_none = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()
        case.addCleanup(self.server_close)
        case.addCleanup(self.shutdown)

    def answer(self, path: str, authorization: str | None) -> tuple[int, object]:
        if path != "/services/mqtt":
            return 502, {}
        if authorization != f"Bearer {SUPERVISOR_TOKEN}":
            return 401, {}
        if self.broker is None:
            self._reported_none.set()
            return 400, {"result": "error", "message": "Service not enabled"}
        return 200, {"result": "ok", "data": self.broker}

    def wait_until_it_reported_no_broker(self) -> None:
        assert self._reported_none.wait(PATIENCE), "the Supervisor was never asked for the broker"


class SupervisorHandler(BaseHTTPRequestHandler):
    server: Supervisor

    def do_GET(self) -> None:
        status, body = self.server.answer(self.path, self.headers["Authorization"])
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, format: str, *args: object) -> None:
        """Keeps requests out of the tests' output."""


def start_resolver(case: Case, name: str) -> None:
    """Answers at 127.0.0.53 for one name, and forwards nothing."""
    case.start(
        *("dnsmasq", "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts", "--local=/#/"),
        *("--bind-interfaces", "--listen-address=127.0.0.53", f"--host-record={name},127.0.0.1"),
        ready="started",
    )


def start_broker(case: Case, name: str) -> Path:
    """Mosquitto on 1883, and with TLS for `name` on 8883. Returns its certificate."""
    run("mosquitto_passwd", "-b", "-c", "passwords", "iris", BROKER_PASSWORD, cwd=case.folder)
    run(
        *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key.pem", "-out", "cert.pem"),
        *("-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}", "-addext", "basicConstraints=CA:FALSE"),
        cwd=case.folder,
    )
    (case.folder / "mosquitto.conf").write_text(
        "user root\npassword_file passwords\nlistener 1883 127.0.0.1\n"
        "listener 8883 127.0.0.1\ncertfile cert.pem\nkeyfile key.pem\n"
    )
    case.start("mosquitto", "-c", "mosquitto.conf", ready=" running")
    return case.folder / "cert.pem"
