"""What the release workflow runs, against a loopback registry and a git repository in a folder."""

import json
import tomllib
import urllib.request
from typing import Any

from containers import buildah_environment
from processes import PATIENCE, REPOSITORY, Case, run

VERSION = tomllib.loads((REPOSITORY / "Cargo.toml").read_text())["package"]["version"]
REGISTRY = "127.0.0.1:5000"
URL = "https://example.com/Owner/narrator"


def pull(path: str) -> Any:
    accepted = (f"application/vnd.docker.distribution.manifest{kind}.v2+json" for kind in ("", ".list"))
    request = urllib.request.Request(f"http://{REGISTRY}/v2/owner/{path}", headers={"Accept": ", ".join(accepted)})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return json.load(reply)


def pull_configs(name: str, tag: str) -> dict[str, Any]:
    """The image's configuration for each architecture."""
    configs = {}
    for entry in pull(f"{name}/manifests/{tag}")["manifests"]:
        digest = pull(f"{name}/manifests/{entry['digest']}")["config"]["digest"]
        configs[entry["platform"]["architecture"]] = pull(f"{name}/blobs/{digest}")["config"]
    return configs


class Publish(Case):
    def setUp(self) -> None:
        super().setUp()
        registry = {"version": "0.1", "storage": {"inmemory": {}}, "http": {"addr": REGISTRY}}
        (self.folder / "registry.json").write_text(json.dumps(registry))
        self.start("docker-registry", "serve", "registry.json", ready="listening on")
        settings = self.folder / ".config/containers/registries.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(f'[[registry]]\nlocation = "{REGISTRY}"\ninsecure = true\n')

        self.git("init", "--bare", "origin")
        self.git("clone", "origin", "checkout")
        self.git("-C", "checkout", "config", "user.name", "Test")
        self.git("-C", "checkout", "config", "user.email", "test@example.com")

    def git(self, *arguments: str) -> str:
        return run("git", *arguments, cwd=self.folder)

    def publish(self, tag: str) -> None:
        environment = buildah_environment() | {
            "HOME": str(self.folder),
            # Keeps the script away from the real repository's `origin`.
            "GIT_DIR": str(self.folder / "checkout/.git"),
        }
        run("tools/release/publish", tag, f"{REGISTRY}/Owner/narrator", URL, env=environment)

    def test_the_store_names_an_image_that_both_architectures_can_pull(self) -> None:
        self.publish(f"v{VERSION}")
        self.git("clone", "--branch", "store", "origin", "store")
        store = self.folder / "store"
        self.assertEqual((store / "repository.yaml").read_text(), f'name: IRIS Narrator\nurl: "{URL}"\n')
        [config] = store.glob("*/config.*")
        self.assertIn(f'\nimage: "{REGISTRY}/owner/narrator-addon"\n', config.read_text())
        for name in ("DOCS.md", "CHANGELOG.md", "apparmor.txt", "icon.png", "logo.png", "translations/uk.yaml"):
            self.assertTrue((config.parent / name).is_file(), name)

        addon = pull_configs("narrator-addon", VERSION)
        for docker, home_assistant in (("amd64", "amd64"), ("arm64", "aarch64")):
            self.assertEqual(addon[docker]["Labels"]["io.hass.arch"], home_assistant)
            self.assertEqual(addon[docker]["Labels"]["io.hass.version"], VERSION)
            self.assertIn("Healthcheck", addon[docker])
        for tag in (VERSION, "latest"):
            self.assertEqual(pull_configs("narrator", tag).keys(), {"amd64", "arm64"})

    def test_a_later_release_continues_the_branch(self) -> None:
        self.publish(f"v{VERSION}")
        self.publish(f"v{VERSION}")
        self.assertEqual(self.git("-C", "origin", "rev-list", "--count", "store"), "2")

    def test_a_tag_that_is_not_the_version_publishes_nothing(self) -> None:
        with self.assertRaisesRegex(AssertionError, f"the version is {VERSION}"):
            self.publish("v0.0.0")
        self.assertEqual(self.git("-C", "origin", "branch"), "")
