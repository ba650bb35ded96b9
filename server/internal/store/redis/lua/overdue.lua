-- Answers {code, deadline, ...}. The arguments after limit are the backoffs for the first claim, the second, and so on.
local grace, limit, time = tonumber(ARGV[3]), ARGV[4], now()
local due = call('ZRANGEBYSCORE', prefix .. 'due', '-inf', time - grace, 'WITHSCORES', 'LIMIT', 0, limit)
for i = 1, #due, 2 do
  -- A removal comes first, so that a full Redis still hands out the tables that are to be deleted.
  call('ZREM', prefix .. 'due', due[i])
  local n = (tonumber(call('HGET', prefix .. 'swept', due[i])) or 0) + 1
  call('HSET', prefix .. 'swept', due[i], n)
  call('ZADD', prefix .. 'due', time + ARGV[math.min(4 + n, #ARGV)], due[i])
end
return due
