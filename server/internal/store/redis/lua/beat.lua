-- Answers {the time, when play last resumed or 0, how many beats there have been, how many listen to the session's channel}.
local gap, wasDown, beatsSeen, session = tonumber(ARGV[3]), ARGV[4] == '1', tonumber(ARGV[5]), ARGV[6]
local key, time = prefix .. 'clock', now()
local fields = call('HMGET', key, 'beaten', 'resumed', 'beats')
local beaten = tonumber(fields[1])
local resumed = tonumber(fields[2]) or 0
local beats = (tonumber(fields[3]) or 0) + 1

local rolledBack = beats <= beatsSeen
if wasDown or rolledBack or beaten and time - beaten > gap then resumed = time end
call('HSET', key, 'beaten', time, 'resumed', resumed, 'beats', beats)
return {time, resumed, beats, listeners(session)}
