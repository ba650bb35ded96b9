-- Answers {place, summary, watchers, ...}.
local rows, time = {}, now()
for _, place in ipairs(page(prefix .. 'list:' .. ARGV[3], ARGV[4], ARGV[5] == '1', ARGV[6])) do
  local code, watchers = nameAt(place), 0
  for _, presence in pairs((announced(code, time))) do
    watchers = watchers + (presence:match('"watchers":(%d+)}$') or 0)
  end
  table.insert(rows, place)
  table.insert(rows, call('HGET', prefix .. 'summaries', code) or UNREADABLE)
  table.insert(rows, tostring(watchers))
end
return rows
