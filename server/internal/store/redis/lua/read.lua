-- Answers {} for no table, or {1 if from the start, entries...}.
local log, after, limit = prefix .. 'log:' .. ARGV[3], ARGV[4], tonumber(ARGV[5])
local last = headAt(log, -1)
if last == NO_HEAD then return {} end
if last == after then return {'0'} end
local position = find(log, last, after)
local length = call('LLEN', log)
-- Past a hole, no head is found where it should be, so a reader would start over for ever.
if not position and seqOf(last) - seqOf(headAt(log, 0)) + 1 ~= length then damaged() end
local from = position and length + position + 1 or 0
local entries = call('LRANGE', log, from, from + limit - 1)
table.insert(entries, 1, position and '0' or '1')
return entries
