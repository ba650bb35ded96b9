-- Makes a group of appends. Answers each with DONE, HEARD, CONFLICT, {claim, holder}, the name of a full list, or an error.
local origin, session, servers, publish, packed = ARGV[3], ARGV[4], ARGV[5], ARGV[6] == '1', ARGV[7]
local DONE, HEARD, CONFLICT = 0, 1, 2
-- The bits of an append's flags.
local REPLACE, SUBSCRIBED = 1, 2
-- Flags, code, the head before, entry, deadline, index, summary, quotas. "I4c0" is a length and that many bytes.
local APPEND = '>B I4c0 c24 I4c0 I4c0 I4c0 I4c0 I4c0'

-- The sender's own subscriptions count only while Redis has the connection that made them.
local connected = listeners(session) > 0
-- These two save a call for each append.
local alone = connected and listeners(servers) == 1
local anySwept = call('EXISTS', prefix .. 'swept') == 1

local function othersListen(code, flags)
  local own = connected and bit.band(flags, SUBSCRIBED) > 0 and 1 or 0
  return not alone and listeners(channels .. code) > own
end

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
  local last = headAt(log, '-1')
  if last ~= after then return find(log, last, entry:sub(1, HEAD)) and DONE or CONFLICT end
  local old
  if index ~= '' then
    old = indexOf(code)
    local new = cjson.decode(index)
    for _, claim in ipairs(new.claims) do
      local holder = not has(old.claims, claim) and call('HGET', prefix .. 'claims', claim)
      if holder then return {claim, holder} end
    end
    local full = fullList(quotas, old, new)
    if full then return full end
  end
  -- Out of memory, Redis refuses a script's first write if that adds data, and no later one.
  call('RPUSH', log, entry)
  if bit.band(flags, REPLACE) > 0 then call('LTRIM', log, -1, -1) end
  if after == NO_HEAD then call('ZADD', prefix .. 'tables', 0, code) end
  if index ~= '' then setIndex(code, old, index, summary) end
  setDue(code, deadline)
  if anySwept then forgetSweeps(code) end
  return DONE
end

local answers, position = {}, 1
while position <= #packed do
  local flags, code, after, entry, deadline, index, summary, quotas, following = struct.unpack(APPEND, packed, position)
  position = following

  -- One damaged table must not fail the others of its group.
  local ok, answer = pcall(write, code, after, entry, deadline, flags, index, summary, quotas)
  if not ok and type(answer) ~= 'table' then answer = {err = answer} end
  if answer == DONE and othersListen(code, flags) then
    answer = HEARD
    if publish then
      call('PUBLISH', channels .. code, bit.band(flags, REPLACE) > 0 and 'M' .. origin or 'A' .. origin .. after .. entry)
    end
  end
  answers[#answers + 1] = answer
end
return answers
