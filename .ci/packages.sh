# shellcheck shell=bash
# Installs the tools that a script needs. Source it.

# need COMMAND:PACKAGE...   Installs the Debian package of each command that is missing.
need() {
  local pair missing=() as_root=()
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  ((${#missing[@]})) || return 0

  if ! command -v apt-get >/dev/null; then
    echo "error: install these first: ${missing[*]}" >&2
    return 1
  fi
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

need_node() {
  need node:nodejs npm:npm
  if (($(node -p 'parseInt(process.versions.node)') < 20)); then
    echo "error: Node.js 20 or later is needed, and this is $(node --version)" >&2
    return 1
  fi
}
