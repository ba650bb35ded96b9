package arena

import "github.com/spades/spades/engine"

// A Lapse counts something that a person would hold against a partner.
type Lapse struct {
	Times   int `json:"times"`
	Chances int `json:"chances"`
}

// Manners has a bot's lapses. In Solo there is no partner, and so no chance of one.
type Manners struct {
	TakesTopCardThird Lapse `json:"takesTopCardThird"`
	TakesTrickLast    Lapse `json:"takesTrickLast"`
	TrumpsTopCard     Lapse `json:"trumpsTopCard"`
	TakesTopCardMade  Lapse `json:"takesTopCardMade"`
	LeavesNilWinning  Lapse `json:"leavesNilWinning"`
	DucksBeforeNil    Lapse `json:"ducksBeforeNil"`
	LeadsIntoNil      Lapse `json:"leadsIntoNil"`
	DucksNeededTrick  Lapse `json:"ducksNeededTrick"`
	ThrowsTopCard     Lapse `json:"throwsTopCard"`
	BagsOut           Lapse `json:"bagsOut"`
	Overbids          Lapse `json:"overbids"`
	BidsPastThirteen  Lapse `json:"bidsPastThirteen"`
	BidsSecondNil     Lapse `json:"bidsSecondNil"`
}

type namedLapse struct {
	name string
	*Lapse
}

// lapses lists them as the report does.
func (m *Manners) lapses() []namedLapse {
	return []namedLapse{
		{"takes the partner's top card in third seat", &m.TakesTopCardThird},
		{"takes the partner's trick in last seat", &m.TakesTrickLast},
		{"trumps the partner's top card", &m.TrumpsTopCard},
		{"takes the partner's top card, with the bid made", &m.TakesTopCardMade},
		{"leaves the partner's nil winning", &m.LeavesNilWinning},
		{"plays too low before the partner's nil", &m.DucksBeforeNil},
		{"leads too low for the partner's nil", &m.LeadsIntoNil},
		{"ducks a trick in last seat, and is set", &m.DucksNeededTrick},
		{"throws a top card away, and is set", &m.ThrowsTopCard},
		{"takes a needless bag, and pays the penalty", &m.BagsOut},
		{"falls two short of its bid, and is set", &m.Overbids},
		{"bids the table past 13", &m.BidsPastThirteen},
		{"bids a second nil", &m.BidsSecondNil},
	}
}

func (m *Manners) add(more *Manners) {
	others := more.lapses()
	for i, lapse := range m.lapses() {
		lapse.Times += others[i].Times
		lapse.Chances += others[i].Chances
	}
}

// count counts a chance, if there was one, and whether it was taken.
func (l *Lapse) count(chance, taken bool) {
	l.Chances += one(chance)
	l.Times += one(chance && taken)
}

// A turn is a move and all that its seat knew.
type turn struct {
	engine.Position
	move engine.Move
}

// judge counts the lapses in a finished deal, each for the seat that made it.
func judge(turns []turn, deal *engine.Deal, of func(engine.Seat) *Manners) {
	match, result := deal.Match(), deal.Result()
	if !match.Rules.Partners || match.BidsItself() {
		return
	}
	for i := range turns {
		t := &turns[i]
		line := match.Line(match.Rules.SideOf(t.Seat), &result)
		switch t.move.Kind {
		case engine.MoveBid:
			of(t.Seat).judgeBid(t, &result, &line)
		case engine.MovePlay:
			of(t.Seat).judgeCard(readPlay(t, deal.Plays()), &line)
		default:
		}
	}
}

func (m *Manners) judgeBid(t *turn, result *engine.Result, line *engine.Line) {
	bid, taken, teams := t.move.Tricks, result.Tricks[t.Seat], t.Match().Rules.Bidding == engine.TeamBidding
	total, bidders := 0, 0
	for _, seat := range engine.Seats() {
		other, made := t.Bid(seat)
		total, bidders = total+other.Tricks, bidders+one(made)
	}
	allowed := t.Legal().Bids
	if len(allowed) < 2 {
		return
	}
	if teams {
		taken = line.Tricks
	}
	partners, heard := t.Bid(t.Seat.Opposite())
	m.Overbids.count(bid > 0, line.Tricks < line.Contract && taken <= bid-2)
	m.BidsPastThirteen.count(bidders == 3 || teams && bidders > 0, total+bid > 13 && bid > max(allowed[0], 1))
	m.BidsSecondNil.count(heard && partners.Tricks == 0 && allowed[0] == 0 && !teams, bid == 0)
}

func (m *Manners) judgeCard(p *play, line *engine.Line) {
	if p.onNil(p.Seat) {
		return
	}
	partner, set := p.Seat.Opposite(), line.Tricks < line.Contract
	need, last, takes := p.need(p.Seat), p.size == 3, p.winners.Has(p.move.Card)
	free := p.winners != 0 && p.winners != p.legal
	switch {
	case p.onNil(partner):
		m.judgeCover(p)
	case p.size >= 2 && p.winner == partner && p.counts(partner):
		top := p.above(p.best)&p.unseen == 0
		trumps := p.deck.Suit(p.best) != engine.Spades && p.winners&p.deck.InSuit(engine.Spades) != 0
		m.TakesTopCardThird.count(free && need > 0 && top && !last, takes)
		m.TakesTrickLast.count(free && need > 0 && last, takes)
		m.TrumpsTopCard.count(free && need > 0 && top && trumps, takes)
		m.TakesTopCardMade.count(free && need <= 0 && top, takes)
	}
	// What follows is no lapse while there is a nil to guard or to break, or with a bid that is out of reach.
	if p.anyNil() || need > p.Hand.Len() || !p.counts(p.Seat) {
		return
	}
	theirs, theirNeed := last && p.winner != partner, p.need(p.Seat.Left())
	m.DucksNeededTrick.count(theirs && free && need > 0, !takes && set)
	m.BagsOut.count(theirs && free && need <= 0 && (theirNeed <= 0 || theirNeed > p.Hand.Len()), takes && line.Penalty < 0)
	losers, tops := p.legal&^p.winners, p.tops()
	m.ThrowsTopCard.count(p.size > 0 && need > 0 && losers&tops != 0 && losers&^tops != 0, (losers&tops).Has(p.move.Card) && set)
}

// judgeCover judges a card of a seat whose partner is on nil.
func (m *Manners) judgeCover(p *play) {
	partner := p.Seat.Opposite()
	if p.size >= 2 {
		m.LeavesNilWinning.count(p.winner == partner && p.winners != 0 && p.winners != p.legal, !p.winners.Has(p.move.Card))
		return
	}
	// The partner's card came two after the seat's. A higher card of its suit would have covered it.
	broken := p.taker == partner && p.above(p.trick[p.size+2])&p.legal != 0
	if p.size == 0 {
		m.LeadsIntoNil.count(p.legal.Len() > 1, broken)
	} else {
		m.DucksBeforeNil.count(p.legal.Len() > 1 && p.winners != 0, broken)
	}
}
