"""Runs the release's images as an engine would, though none is needed: their own files, user, variables and PID 1."""

import functools
import json
import os
import signal
import stat
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from processes import PATIENCE, Argument, Case, Process, run


@functools.cache
def buildah_environment() -> dict[str, str]:
    """Variables that give buildah a storage of its own, with the images built in it."""
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(buildah_environment.cache_clear)
    unittest.addModuleCleanup(folder.cleanup)
    storage = Path(folder.name, "storage.conf")
    storage.write_text(f'[storage]\ndriver = "vfs"\ngraphroot = "{folder.name}/root"\nrunroot = "{folder.name}/run"\n')
    environment = {**os.environ, "CONTAINERS_STORAGE_CONF": str(storage), "BUILDAH_ISOLATION": "chroot"}
    run("tools/release/images", env=environment)
    return environment


def buildah(*arguments: Argument) -> str:
    return run("buildah", *arguments, env=buildah_environment())


def last_descendant(pid: int) -> int:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return last_descendant(int(children[0])) if children else pid


class Container:
    def __init__(self, case: Case, image: str, architecture: str = "amd64") -> None:
        self._case = case
        self._name = buildah("from", "--quiet", "--pull-never", "--arch", architecture, f"localhost/{image}")
        self.root = Path(buildah("mount", self._name))
        self.config: dict[str, Any] = json.loads(buildah("inspect", self._name))["Docker"]["config"]
        self.trace = case.folder / "trace"
        self._variables: dict[str, str] = dict(pair.split("=", 1) for pair in self.config["Env"])
        for folder in ("data", "config", "dev", "proc"):
            (self.root / folder).mkdir(exist_ok=True)
        for device in ("dev/null", "dev/random", "dev/urandom"):
            os.mknod(self.root / device, stat.S_IFCHR, os.stat(f"/{device}").st_rdev)
            (self.root / device).chmod(0o666)

    def write(self, path: str, text: str, mode: int = 0o644) -> None:
        file = self.root / path.lstrip("/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(mode)

    def start(self, variables: Mapping[str, str]) -> Process:
        """Starts the entrypoint on loopback, under strace."""
        self._variables |= {"IRIS_LISTEN": "127.0.0.1:8099", **variables}
        user, _, group = (self.config["User"] or "0:0").partition(":")
        self._process = self._case.start(
            *("strace", "--follow-forks", "--output-separately", "--decode-fds=path", f"--output={self.trace}"),
            *("--trace=%file,socket,socketpair,flock", "--successful-only", "--seccomp-bpf"),
            *("env", "--ignore-environment", *(f"{name}={value}" for name, value in self._variables.items())),
            *("/usr/bin/unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.root}", "--wd=/"),
            *(f"--setuid={user}", f"--setgid={group}", *self.config["Entrypoint"]),
            ready="listening on",
        )
        self.pid = last_descendant(self._process.child.pid)
        # Killing strace would leave it running.
        self._case.addCleanup(lambda: self._process.child.poll() is not None or self.stop(signal.SIGKILL))
        return self._process

    def stop(self, sent: signal.Signals = signal.SIGTERM) -> int:
        """The exit code, which unshare and strace pass on."""
        os.kill(self.pid, sent)
        return self._process.child.wait(PATIENCE)

    def check_health(self) -> str:
        """Has buildah run the image's HEALTHCHECK, which must succeed."""
        kind, *command = self.config["Healthcheck"]["Test"]
        assert kind == "CMD", "the image has no shell"
        variables = (f"--env={name}={value}" for name, value in self._variables.items())
        return buildah("run", "--network=host", *variables, self._name, "--", *command)
