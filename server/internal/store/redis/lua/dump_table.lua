-- Answers {deadline, index, summary, entries...}, or {} for no table.
local code = ARGV[3]
local whole = call('LRANGE', prefix .. 'log:' .. code, 0, -1)
if #whole == 0 then return call('ZSCORE', prefix .. 'tables', code) and damaged() or {} end
table.insert(whole, 1, call('ZSCORE', prefix .. 'due', code) or '0')
table.insert(whole, 2, call('HGET', prefix .. 'indexes', code) or '')
table.insert(whole, 3, call('HGET', prefix .. 'summaries', code) or '')
return whole
