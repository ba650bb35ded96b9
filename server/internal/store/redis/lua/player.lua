-- Returns version, profile, keys (JSON) and place among the leaders, or nothing if there is no such player.
local function playerOf(id)
  local fields = redis.pcall('HMGET', prefix .. 'player:' .. id, 'version', 'profile', 'keys', 'place')
  if fields.err and not fields.err:find('WRONGTYPE') then error(fields) end
  if not (fields.err or fields[1] or fields[2]) then return end
  return fields[1] or UNREADABLE, fields[2] or UNREADABLE, fields[3] or UNREADABLE, fields[4] or UNREADABLE
end

local function addPlayer(to, id)
  local version, profile, keys, place = playerOf(id)
  if version then
    for _, field in ipairs({id, version, profile, keys, place}) do table.insert(to, field) end
  end
  return to
end

local function unlist(id, keys, place)
  for _, key in ipairs(keys and decoded(keys) or {}) do release(prefix .. 'keys', key, id) end
  if place then call('ZREM', prefix .. 'ranks', place) end
end

local function setPlayer(id, version, profile, keys, place)
  local _, _, oldKeys, oldPlace = playerOf(id)
  call('HSET', prefix .. 'player:' .. id, 'version', version, 'profile', profile, 'keys', keys, 'place', place)
  call('ZADD', prefix .. 'players', 0, id)
  unlist(id, oldKeys, oldPlace)
  for _, key in ipairs(cjson.decode(keys)) do call('HSET', prefix .. 'keys', key, id) end
  if place ~= '' then call('ZADD', prefix .. 'ranks', 0, place) end
  changed('player:' .. id .. (place ~= '' and ' leaders' or ''))
end

local function credit(id, place, data)
  call('ZADD', prefix .. 'history:' .. id, 0, place)
  call('HSET', prefix .. 'credits:' .. id, nameAt(place), data)
end

local function addCredits(to, id, places)
  for _, place in ipairs(places) do
    local data = redis.pcall('HGET', prefix .. 'credits:' .. id, nameAt(place))
    table.insert(to, place)
    table.insert(to, type(data) == 'string' and data or UNREADABLE)
  end
  return to
end

local function removePlayer(id)
  local _, _, keys, place = playerOf(id)
  unlist(id, keys, place)
  call('ZREM', prefix .. 'players', id)
  call('DEL', prefix .. 'player:' .. id, prefix .. 'history:' .. id, prefix .. 'credits:' .. id)
  changed('player:' .. id)
end
