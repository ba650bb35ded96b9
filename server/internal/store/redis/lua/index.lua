local NO_INDEX = {lists = {}, claims = {}}

-- Finds a table's claims the slow way, so that a damaged index does not hold them for ever.
local function claimsOf(code)
  local fields, claims = call('HGETALL', prefix .. 'claims'), {}
  for i = 1, #fields, 2 do
    if fields[i + 1] == code then table.insert(claims, fields[i]) end
  end
  return claims
end

local function indexOf(code)
  local text = call('HGET', prefix .. 'indexes', code)
  if not text then return NO_INDEX end
  local index = decoded(text)
  if index and type(index.place) == 'string' and type(index.lists) == 'table' and type(index.claims) == 'table' then return index end
  return {lists = {}, claims = claimsOf(code)}
end

-- Moves a table from the lists and claims of one index to those of another.
local function reindex(code, from, to)
  for _, list in ipairs(from.lists) do
    if from.place ~= to.place or not has(to.lists, list) then call('ZREM', prefix .. 'list:' .. list, from.place) end
  end
  for _, list in ipairs(to.lists) do
    if from.place ~= to.place or not has(from.lists, list) then call('ZADD', prefix .. 'list:' .. list, 0, to.place) end
  end
  for _, claim in ipairs(from.claims) do
    if not has(to.claims, claim) then release(prefix .. 'claims', claim, code) end
  end
  for _, claim in ipairs(to.claims) do
    if not has(from.claims, claim) then call('HSET', prefix .. 'claims', claim, code) end
  end
end

local function setIndex(code, from, text, summary)
  call('HSET', prefix .. 'indexes', code, text)
  call('HSET', prefix .. 'summaries', code, summary)
  local to = cjson.decode(text)
  reindex(code, from, to)
  local topics = 'table:' .. code
  for _, list in ipairs(to.lists) do topics = topics .. ' list:' .. list end
  changed(topics)
end

local function removeTable(code)
  reindex(code, indexOf(code), NO_INDEX)
  setDeadline(code, '0')
  call('HDEL', prefix .. 'indexes', code)
  call('HDEL', prefix .. 'summaries', code)
  call('ZREM', prefix .. 'tables', code)
  call('DEL', prefix .. 'log:' .. code, prefix .. 'here:' .. code, prefix .. 'told:' .. code)
  changed('table:' .. code)
end
