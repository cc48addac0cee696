# shellcheck shell=bash
# Starts servers on loopback, reads what they use from /proc, and stops them at exit. Source it.

scratch=$(mktemp -d)
declare -A server_pid=() server_url=()

stop_servers() {
  kill "${server_pid[@]}" 2>/dev/null || true
  wait
  rm -rf "$scratch"
}
trap stop_servers EXIT

fail() {
  echo "error: $*" >&2
  exit 2
}

# start_server NAME COMMAND...   The command takes a free port and prints "listening on URL".
start_server() {
  local name=$1 log=$scratch/$1.log deadline=$((SECONDS + 30))
  shift
  : >"$log"
  "$@" >>"$log" 2>&1 &
  server_pid[$name]=$!
  until server_url[$name]=$(grep -oP 'listening on \Khttp://\S+' "$log"); do
    if ((SECONDS > deadline)) || ! kill -0 "${server_pid[$name]}" 2>/dev/null; then
      fail "$name did not start: $(cat "$log")"
    fi
    sleep 0.1
  done
}

# start_narrator NAME [FLAG...]   Builds and starts a release binary, or starts $NARRATOR_BINARY.
# The environment is cleared, so that no IRIS_* variable points it at a real store or broker.
start_narrator() {
  local name=$1 binary=${NARRATOR_BINARY:-}
  shift
  if [[ -z $binary ]]; then
    binary=$(cargo build --release --locked --message-format json-render-diagnostics | jq -r '.executable // empty')
  fi
  start_server "$name" env -i "$binary" --listen 127.0.0.1:0 --data-dir "$scratch/$name.data" "$@"
}

# url_of NAME PATH
url_of() {
  echo "${server_url[$1]}$2"
}

# cpu_seconds NAME   User and system time of all its threads so far.
cpu_seconds() {
  awk -v hz="$(getconf CLK_TCK)" '{ sub(/.*\) /, ""); printf "%.3f\n", ($12 + $13) / hz }' "/proc/${server_pid[$1]}/stat"
}

# rss_mib NAME
rss_mib() {
  awk '/^VmRSS:/ { printf "%.1f\n", $2 / 1024 }' "/proc/${server_pid[$1]}/status"
}
