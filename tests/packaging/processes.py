"""The programs that a test starts, and waiting for them."""

import subprocess
import tempfile
import threading
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import Self

REPOSITORY = Path(__file__).resolve().parents[2]
DIST = REPOSITORY / "target/dist"
PATIENCE = 60

Argument = str | Path


def run(*command: Argument, env: Mapping[str, str] | None = None, cwd: Path = REPOSITORY) -> str:
    """The output of a command that must succeed."""
    done = subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


class Process:
    """A program that keeps running, with both of its outputs captured."""

    def __init__(self, *command: Argument, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> None:
        self.child = subprocess.Popen(
            command, env=env, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.lines: list[str] = []
        self._ended = False
        self._changed = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self.child.stdout
        with self.child.stdout as output:
            for line in output:
                with self._changed:
                    self.lines.append(line)
                    self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    def wait_for(self, needle: str) -> str:
        """The first line that holds `needle`, once there is one."""

        def find() -> str | None:
            return next((line for line in self.lines if needle in line), None)

        with self._changed:
            self._changed.wait_for(lambda: find() or self._ended, PATIENCE)
            line = find()
        assert line, f"{self.child.args!r} never wrote {needle!r}:\n{''.join(self.lines)}"
        return line

    def terminate(self) -> int:
        self.child.terminate()
        return self.child.wait(PATIENCE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.child.kill()
        self.child.wait()


class Case(unittest.TestCase):
    """A test with a folder of its own."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # Servers that drop root read their files here.
        self.folder.chmod(0o755)

    def start(self, *command: Argument, ready: str, env: Mapping[str, str] | None = None) -> Process:
        """Runs a program in the folder until the test ends, and waits for it to write `ready`."""
        process = self.enterContext(Process(*command, env=env, cwd=self.folder))
        process.wait_for(ready)
        return process
