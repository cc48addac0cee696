# shellcheck shell=bash disable=SC2034
# What the release scripts share. Source it from the repository's root.
source .ci/packages.sh

version=$(sed -n 's/^version: "\(.*\)"$/\1/p' ha_addon/config.yaml)
slug=$(sed -n 's/^slug: //p' ha_addon/config.yaml)
dist=target/dist

# Each architecture, as Docker, Rust and Home Assistant name it.
architectures=("amd64 x86_64 amd64" "arm64 aarch64 aarch64")

fail() {
  echo "error: $*" >&2
  exit 1
}

# copy_addon FOLDER   Writes the files that the Supervisor reads.
copy_addon() {
  cp -R ha_addon "$1"
  cp CHANGELOG.md "$1"
}
