package engine

// A pass is one half of an exchange between a player on nil and the partner.
type pass struct {
	from  Seat
	count int
}

// planPasses gives each side one exchange, for its first bidder whose kind of nil has one.
func (p *Public) planPasses() {
	var planned BySeat[bool]
	for place := range 4 {
		seat := p.dealer.after(1 + place)
		count := p.match.Rules.NilPass
		if p.bids[seat].Blind {
			count = p.match.Rules.BlindNilPass
		}
		if p.bids[seat].Tricks > 0 || count == 0 || planned[seat.Opposite()] {
			continue
		}
		planned[seat] = true
		p.passes[p.passesDue] = pass{seat, count}
		p.passes[p.passesDue+1] = pass{seat.Opposite(), count}
		p.passesDue += 2
	}
}

func (p *Public) checkPass(seat Seat, hand, cards Cards) error {
	missing := cards &^ hand
	if missing != 0 {
		return foul(CardNotHeld, "%s does not hold %s", seat, missing)
	}
	due := p.passes[p.passesMade].count
	if cards.Len() != due {
		return foul(IllegalPass, "%s must pass %d of their cards, not %d", seat, due, cards.Len())
	}
	return nil
}
