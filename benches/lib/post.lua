-- A wrk script: POSTs its one argument as JSON, and prints the totals as a last line of JSON.
-- luacheck: globals wrk init done

function init(args)
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
  wrk.body = args[1]
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do
    errors = errors + count
  end
  print(string.format(
    '{"requests":%d,"errors":%d,"seconds":%f,"p50_ms":%f,"p99_ms":%f}',
    summary.requests, errors, summary.duration / 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3
  ))
end
