package engine

// Classic returns the rules of classic Spades to 500.
func Classic() Rules {
	return Rules{
		Preset: "classic", Target: 500, MaxDeals: MostDeals, NilValue: 100, BlindNil: BlindNilOff,
		BagLimit: 10, BagPenalty: 100, Boston: BostonOff, SpadesLead: LeadBroken,
		Deck: Standard, Bidding: FreeBidding, Partners: true,
	}
}

// Presets returns the names that [Preset] knows.
func Presets() []string {
	return []string{"classic", "quick", "whiz", "mirror", "suicide", "solo", "jokers", "family"}
}

// Preset returns the rules of that name.
func Preset(name string) (Rules, error) {
	if err := oneOf("preset", name, Presets()...); err != nil {
		return Rules{}, err
	}
	r := Classic()
	r.Preset = name
	switch name {
	case "quick":
		r.Target, r.BagLimit, r.BagPenalty = 250, 5, 50
	case "whiz", "mirror", "suicide":
		r.Bidding = BiddingRule(name)
	case "solo":
		r.Partners, r.Target = false, 300
	case "jokers":
		r.Deck, r.NilValue, r.MinContract, r.TenFor200, r.Boston, r.BagLimit = JokersDeuces, 0, 4, true, BostonWin, 0
	case "family":
		r.Deck, r.Bidding, r.NilValue, r.MinContract = JokersDeuceAce, TeamBidding, 0, 4
		r.TenFor200, r.Boston, r.BagLimit = true, BostonWin, 0
		r.FirstDeal, r.BlindContract, r.SetsToLose, r.SetsInARow = FirstDealBidsItself, 6, 2, true
	}
	return r, nil
}
