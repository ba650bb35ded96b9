-- Returns what each server has announced at a table and has not let expire, by server, and then all the fields.
-- An announcement is stored as its expiry, a space, and JSON. Anything else counts as expired.
local function announced(code, time)
  local fields = redis.pcall('HGETALL', prefix .. 'here:' .. code)
  local live = {}
  for i = 1, #fields, 2 do
    local expiry, presence = fields[i + 1]:match('^(%d+) (.*)$')
    if expiry and tonumber(expiry) > time then live[fields[i]] = presence end
  end
  return live, fields
end
