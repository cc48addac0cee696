"""Compares what strace saw the binary do with the rules that the add-on's AppArmor profile spells out."""

import re
from collections.abc import Iterator
from pathlib import Path

from containers import Container
from processes import REPOSITORY

PROFILE = REPOSITORY / "ha_addon/apparmor.txt"
GLOB = {"**": ".*", "*": "[^/]*", "{": "(", ",": "|", "}": ")", ".": r"\."}

# What is used, and how: ("/data/db", "w") or ("network", "inet stream").
Use = tuple[str, str]


def traced_calls(container: Container) -> Iterator[str]:
    """The calls of every thread, without those of the programs that set the container up."""
    for file in container.trace.parent.glob(f"{container.trace.name}.*"):
        calls = file.read_text()
        if 'execve("/usr/bin/iris-narrator"' in calls:
            calls = calls[calls.rindex("execve(") :]
        elif "execve(" in calls:
            continue
        yield from calls.replace(str(container.root), "").splitlines()


def uses(call: str, root: Path) -> Iterator[Use]:
    name = call.partition("(")[0]
    paths = re.findall(r'"(/[^"]*)"', call)
    if socket := re.match(r"socket(?:pair)?\(AF_(\w+), SOCK_([A-Z]+)", call):
        yield "network", f"{socket[1]} {socket[2]}".lower()
    elif name.startswith("open"):
        path = call.rpartition("<")[2].partition(">")[0]
        # AppArmor writes a folder with a slash at its end.
        if (root / path.lstrip("/")).is_dir():
            path += "/"
        if "O_WRONLY" not in call:
            yield path, "r"
        if "O_RDONLY" not in call:
            yield path, "w"
    elif locked := re.match(r"flock\(\d+<([^>]*)>", call):
        yield locked[1], "k"
    elif name == "execve":
        yield paths[0], "x"
    elif name.startswith("link"):
        yield paths[-1], "l"
    elif re.match("mkdir|rmdir|rename|unlink|symlink|f?chmod|f?chown|truncate", name):
        yield from ((path + ("/" if name.endswith("dir") else ""), "w") for path in paths)


def is_allowed(use: Use) -> bool:
    profile = PROFILE.read_text()
    subject, access = use
    if subject == "network":
        return f"  network {access},\n" in profile
    return any(
        access in granted and re.fullmatch(re.sub(r"\*\*|[*{,}.]", lambda part: GLOB[part[0]], glob), subject)
        for glob, granted in re.findall(r"^ +(/\S*) (\w+),$", profile, re.MULTILINE)
    )


def assert_within_profile(container: Container) -> None:
    used = {use for call in traced_calls(container) for use in uses(call, container.root)}
    assert {("/data/options.json", "r"), ("network", "inet stream")} <= used, f"the trace was misread: {used}"
    refused = sorted(use for use in used if not is_allowed(use))
    assert not refused, f"{PROFILE.name} does not allow {refused}"
