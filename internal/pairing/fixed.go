package pairing

// Fixed says which fixed pairs meet next. ranked has those who play this round, best first, and past all meetings
// so far. If the event has rounds enough, all meet all. Otherwise it is the Swiss system: each meets the nearest in
// the standings whom they have not met. With an odd number, one meets a [Bot]: the lowest of those who have least.
func Fixed(ranked []int, past []Pair, rounds int) []Pair {
	if len(ranked) == 0 {
		return nil
	}
	met := meetings{}
	for _, pair := range past {
		met.add(pair[0], pair[1])
	}
	bots := len(ranked) % 2
	if rounds >= len(ranked)+bots-1 {
		if unplayed := unplayedRounds(ranked, met); len(unplayed) > 0 {
			return unplayed[0]
		}
	}
	fewest := met.fewestBots(ranked)
	return match(ranked, bots, func(pair int) bool { return met.of(pair, Bot) == fewest }, met)
}
