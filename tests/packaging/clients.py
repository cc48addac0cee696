"""Calls to the service and its broker."""

import http.client
import json
from typing import Any

from processes import PATIENCE, Case, Process

RENDER = "/api/v1/messages/home.windows.open?count=3"
EVENT = {"message_key": "home.windows.open", "params": {"count": 3}}
IN_UKRAINIAN = "Відчинено 3 вікна."


def call(path: str, body: object = None, *, token: str | None = None, source: str = "127.0.0.1") -> tuple[int, Any]:
    """The status and JSON of a GET, or of a POST when there is a body."""
    connection = http.client.HTTPConnection("127.0.0.1", 8099, timeout=PATIENCE, source_address=(source, 0))
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
        reply = connection.getresponse()
        return reply.status, json.load(reply)
    finally:
        connection.close()


def subscribe(case: Case, password: str) -> Process:
    """Follows the service's topics, from when it says that it is online."""
    return case.start(
        *("mosquitto_sub", "-h", "127.0.0.1", "-u", "iris", "-P", password, "-v", "-t", "iris/#"),
        ready="iris/status online",
    )


def narration(subscriber: Process, locale: str) -> str:
    """The text of the first event that is published in a language."""
    payload = subscriber.wait_for(f"iris/narration/{locale}/").split(" ", 1)[1]
    return str(json.loads(payload)["narration"]["text"])
