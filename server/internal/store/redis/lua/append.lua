-- Makes a group of appends. Answers each with DONE, HEARD, CONFLICT, {claim, holder}, the name of a full list, or an error.
local origin, session, publish = ARGV[3], ARGV[4], ARGV[5] == '1'
local DONE, HEARD, CONFLICT = 0, 1, 2
-- The bits of an append's flags.
local REPLACE, INDEXED, SUBSCRIBED = 1, 2, 4

-- The sender's own subscriptions count only while Redis has the connection that made them.
local connected = listeners(session) > 0

local function hasAny(lists, wanted)
  for _, list in ipairs(wanted) do
    if has(lists, list) then return true end
  end
end

-- Returns the first list of a quota that a table would overfill by going from one index to another, or nil.
local function fullList(quotas, from, to)
  if quotas == 'null' then return end
  for _, quota in ipairs(cjson.decode(quotas)) do
    if hasAny(to.lists, quota.Lists) and not hasAny(from.lists, quota.Lists) then
      local tables = 0
      for _, list in ipairs(quota.Lists) do tables = tables + call('ZCARD', prefix .. 'list:' .. list) end
      if tables >= quota.Most then return quota.Lists[1] end
    end
  end
end

local function write(code, after, entry, deadline, flags, index, summary, quotas)
  local log = prefix .. 'log:' .. code
  local last = headAt(log, -1)
  if last ~= after then return not find(log, last, entry:sub(1, HEAD)) and CONFLICT end
  local old = index and indexOf(code)
  local new = index and cjson.decode(index)
  for _, claim in ipairs(index and new.claims or {}) do
    local holder = not has(old.claims, claim) and call('HGET', prefix .. 'claims', claim)
    if holder then return {claim, holder} end
  end
  local full = index and fullList(quotas, old, new)
  if full then return full end
  -- Out of memory, Redis refuses a script's first write if that adds data, and no later one.
  call('RPUSH', log, entry)
  if bit.band(flags, REPLACE) > 0 then call('LTRIM', log, -1, -1) end
  if after == NO_HEAD then call('ZADD', prefix .. 'tables', 0, code) end
  if index then setIndex(code, old, index, summary) end
  setDeadline(code, deadline)
end

local answers, i = {}, 6
while ARGV[i] do
  local code, after, entry, deadline, flags = ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3], tonumber(ARGV[i + 4])
  local index, summary, quotas
  i = i + 5
  if bit.band(flags, INDEXED) > 0 then index, summary, quotas, i = ARGV[i], ARGV[i + 1], ARGV[i + 2], i + 3 end

  -- One damaged table must not fail the others of its group.
  local ok, answer = pcall(write, code, after, entry, deadline, flags, index, summary, quotas)
  if not ok and type(answer) ~= 'table' then answer = {err = answer} end
  answer = answer or DONE
  local own = connected and bit.band(flags, SUBSCRIBED) > 0 and 1 or 0
  if answer == DONE and listeners(channels .. code) > own then
    answer = HEARD
    if publish then
      call('PUBLISH', channels .. code, bit.band(flags, REPLACE) > 0 and 'M' .. origin or 'A' .. origin .. after .. entry)
    end
  end
  answers[#answers + 1] = answer
end
return answers
