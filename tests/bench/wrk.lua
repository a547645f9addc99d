-- Arguments: the token, the body (empty for a GET), and the paths. The last line printed is the result, as JSON.
local requests, turn = {}, 0

function init(args)
  local body = args[2] ~= "" and args[2] or nil
  local headers = { Authorization = "Bearer " .. args[1], ["Content-Type"] = body and "application/json" }
  for index = 3, #args do
    table.insert(requests, wrk.format(body and "POST" or "GET", args[index], headers, body))
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary)
  local errors = summary.errors
  local failures = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  local result = '{"answers": %d, "microseconds": %d, "failures": %d}'
  print(result:format(summary.requests, summary.duration, failures))
end
