# shellcheck shell=bash
# Installs the tools that a script needs. Source it.

# need COMMAND:PACKAGE...   Installs the Debian package of each command that is missing.
need() {
  local pair missing=()
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# With no package, only refreshes the lists.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "error: this needs apt-get. Without it, install these first: $*" >&2
    return 1
  fi
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# unpack_program PACKAGE PROGRAM FOLDER   For a tool whose package would also start a server.
unpack_program() {
  local scratch
  scratch=$(mktemp -d)
  install_packages
  (cd "$scratch" && apt-get download -qq "$1" && dpkg-deb --extract ./*.deb .)
  install -D "$scratch/usr/bin/$2" "$3/$2"
  rm -rf "$scratch"
}

# need_conda PROGRAM   For a tool that Debian lacks: installs conda-forge's, and puts it on PATH.
need_conda() {
  local prefix=$PWD/target/tools/$1
  command -v "$1" >/dev/null && return
  if [[ ! -x $prefix/bin/$1 ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "error: this needs $1, or micromamba to install it from conda-forge" >&2
      return 1
    fi
    micromamba create -y -q -p "$prefix" -c conda-forge "$1"
  fi
  PATH=$PATH:$prefix/bin
}

need_python() {
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
}

need_node() {
  need node:nodejs npm:npm
  if (($(node -p 'parseInt(process.versions.node)') < 20)); then
    echo "error: Node.js 20 or later is needed, and this is $(node --version)" >&2
    return 1
  fi
}
