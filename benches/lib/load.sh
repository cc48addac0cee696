# shellcheck shell=bash
# HTTP load with wrk, and the medians of its rounds. Source it after servers.sh.

# load NAME PATH SECONDS BODY [WRK_FLAG...]   POSTs BODY, and prints one line of JSON with the figures.
# Fails if any request did: an error is cheaper to serve than an answer.
load() {
  local name=$1 path=$2 seconds=$3 body=$4 cpu_before totals
  shift 4
  cpu_before=$(cpu_seconds "$name")
  totals=$(wrk -t1 -c32 -d"${seconds}s" -s benches/lib/post.lua "$@" "$(url_of "$name" "$path")" -- "$body" | tail -n 1)
  jq -e '.requests > 0 and .errors == 0' <<<"$totals" >/dev/null || fail "requests to $name failed: $totals"
  jq -c --argjson before "$cpu_before" --argjson after "$(cpu_seconds "$name")" '{
    per_second: (.requests / .seconds), p50_ms, p99_ms, cpu_us: (($after - $before) * 1e6 / .requests)
  }' <<<"$totals"
}

# median FIELD FILE   Of an odd number of lines from `load`.
median() {
  jq -s --arg field "$1" 'map(.[$field]) | sort | .[length / 2 | floor]' "$2"
}

describe_host() {
  echo "$(nproc) cores, $(uname -m), $(lscpu | sed -n 's/^Model name: *//p' | head -n 1)"
}
