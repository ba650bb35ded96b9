-- Answers {the player's fields..., place, credit, ...}, or {} for no player.
local id = ARGV[3]
local whole = addPlayer({}, id)
if #whole == 0 then return call('ZSCORE', prefix .. 'players', id) and damaged() or {} end
return addCredits(whole, id, call('ZRANGE', prefix .. 'history:' .. id, 0, -1))
