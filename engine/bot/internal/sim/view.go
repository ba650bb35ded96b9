package sim

import "github.com/spades/spades/engine"

// A View is what one seat knows. Of the hands in its states, only that seat's is filled in.
type View struct {
	// State is the deal as it stands, and Start as it stood before the first lead.
	State
	Start State
	Plays []Card

	Match  engine.Match
	Seat   uint8
	Dealer engine.Seat
	Blind  [4]bool
	// Counts has, under team bidding, the tricks that each seat has let on that its hand takes, or NoCount.
	// With AtMost, the seat had to bid that much whatever it held.
	Counts [4]float64
	AtMost [4]bool
	// ForPoints is true if only the final lead matters, and not who wins.
	ForPoints bool
	// Gave and Got are the cards passed to the partner, and from the partner.
	Gave, Got Set
}

// See translates a position.
func See(p *engine.Position) *View { return SeeIn(p.Match(), p) }

// Usual returns a level standing after so many deals, in each of which each side took a bag.
func Usual(rules engine.Rules, deals int) engine.Match {
	match := engine.NewMatch(rules)
	match.Deals = deals
	if rules.BagLimit > 0 {
		for _, side := range rules.Sides() {
			match.Bags = match.Bags.With(side, deals%rules.BagLimit)
		}
	}
	return match
}

// SeeIn is [See] with another standing in place of the position's own.
func SeeIn(match engine.Match, p *engine.Position) *View {
	deck := match.Rules.Deck
	v := &View{
		Start: Open(&match, p.Dealer()), Match: match, Seat: uint8(p.Seat), Dealer: p.Dealer(),
		Gave: SetOf(deck, p.Gave), Got: SetOf(deck, p.Got),
	}
	v.Counts = [4]float64{NoCount, NoCount, NoCount, NoCount}
	switch {
	case v.Start.NoBids:
		v.bidItself()
	case v.Start.Teams:
		v.hearTeams(p)
	default:
		v.hearBids(p)
	}
	v.Start.Hands[v.Seat] = SetOf(deck, p.Hand)
	v.State = v.Start
	for seat := 0; seat < 4 && p.Stage() != engine.Bidding && !v.NoBids; seat++ {
		v.Start.Closing[seat] = v.closing(engine.Seat(seat))
	}
	v.Closing = v.Start.Closing
	for _, played := range p.Plays() {
		card := CardOf(deck, played)
		if v.Turn == v.Seat {
			v.Start.Hands[v.Seat] |= card.Set()
		}
		v.Plays = append(v.Plays, card)
		v.Play(card)
	}
	return v
}

func (v *View) hearBids(p *engine.Position) {
	for _, seat := range engine.Seats() {
		if bid, made := p.Bid(seat); made {
			v.Start.Bids[seat], v.Blind[seat] = int8(bid.Tricks), bid.Blind
		}
	}
}

// PlayForPoints has the seat forget that a side may be about to win.
func (v *View) PlayForPoints() {
	v.ForPoints = true
	v.Closing, v.Start.Closing = [4]bool{}, [4]bool{}
}

// Hand returns what the seat holds.
func (v *View) Hand() Set { return v.Hands[v.Seat] }
