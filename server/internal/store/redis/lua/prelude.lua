-- Every script begins with this file, and has these two arguments before its own.
local prefix, channels = ARGV[1], ARGV[2]
local call = redis.call

-- An entry of a log begins with its head: its seq in 8 hex digits, and its id in 16.
local HEAD, NO_HEAD = 24, '000000000000000000000000'

-- Stands in an answer for one value that is missing or damaged, so that the rest is still served.
local UNREADABLE = '\0unreadable'

-- Fails the script. The Go side knows this word.
local function damaged() error('DAMAGED') end

-- Returns the table that some JSON holds, or nil if it holds none.
local function decoded(text)
  local ok, value = pcall(cjson.decode, text)
  if ok and type(value) == 'table' then return value end
end

local function listeners(channel) return call('PUBSUB', 'NUMSUB', channel)[2] end

local function now()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function headAt(log, position)
  local entry = call('LINDEX', log, position)
  return entry and entry:sub(1, HEAD) or NO_HEAD
end

local function seqOf(head) return tonumber(head:sub(1, 8), 16) or damaged() end

-- Returns where the log that ends at last holds head, counting back from -1, or nil.
local function find(log, last, head)
  local position = seqOf(head) - seqOf(last) - 1
  if seqOf(head) > 0 and position < 0 and headAt(log, position) == head then return position end
end

local function setDue(code, deadline)
  if deadline == '0' then call('ZREM', prefix .. 'due', code) else call('ZADD', prefix .. 'due', deadline, code) end
end

local function forgetSweeps(code) call('HDEL', prefix .. 'swept', code) end

local function setDeadline(code, deadline)
  setDue(code, deadline)
  forgetSweeps(code)
end

-- Adds topics to the change feed, with spaces between. It must follow a script's first write, and never fails the script.
local function changed(topics)
  redis.pcall('XADD', prefix .. 'changes', 'MAXLEN', '~', 500, '*', 'topics', topics)
end

-- Removes a field, unless it has passed to another holder.
local function release(key, field, holder)
  if call('HGET', key, field) == holder then call('HDEL', key, field) end
end

local function has(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then return true end
  end
end

-- Returns limit members of a sorted set that come after after, and one more if there is one.
local function page(key, after, backward, limit)
  if backward then return call('ZREVRANGEBYLEX', key, after == '' and '+' or '(' .. after, '-', 'LIMIT', 0, limit + 1) end
  return call('ZRANGEBYLEX', key, '(' .. after, '+', 'LIMIT', 0, limit + 1)
end

-- A place is a number in 12 hex digits, and a name.
local function nameAt(place) return place:sub(13) end
