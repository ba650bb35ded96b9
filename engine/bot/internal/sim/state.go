package sim

import "github.com/spades/spades/engine"

// NoBid stands for a bid that is yet to be made.
const NoBid = -1

// A State is a deal in progress. Seats are 0 to 3, clockwise, and seat^2 sits opposite.
type State struct {
	// Hands holds what is known or supposed of each hand.
	Hands [4]Set
	// Live is the cards that have not been played.
	Live Set
	// Void has the suits that each seat has shown itself to be out of.
	Void [4]Set

	Bids  [4]int8
	Taken [4]int8
	// Thrift is how much each seat's side minds a bag: an index into [BagPrices].
	Thrift [4]uint8
	// Closing is true for a seat whose side wins the match by making its bids.
	Closing [4]bool

	// Turn plays next, to a trick that has Size cards. Once the trick is led,
	// Led is its suit, and Winner's card Best is winning it.
	Turn, Size, Led, Winner uint8
	Best                    Card
	// Left counts the tricks that have not been taken.
	Left   int8
	Broken bool

	Solo, Pooled, LeadBreaks bool
	// Teams is true under team bidding, and NoBids in a deal that bids itself. Bids then holds shares, and 0 is not nil.
	Teams, NoBids bool
}

// Open returns the state before the first bid, with no hand filled in.
func Open(match *engine.Match, dealer engine.Seat) State {
	rules := &match.Rules
	s := State{
		Live: SetOf(rules.Deck, rules.Deck.Cards()),
		Bids: [4]int8{NoBid, NoBid, NoBid, NoBid},
		Turn: uint8(dealer.Left()), Left: 13,
		Broken: rules.SpadesLead == engine.LeadAny, LeadBreaks: rules.SpadesLead == engine.LeadPlayed,
		Solo: !rules.Partners, Pooled: rules.NilTricksCount,
	}
	s.NoBids = match.BidsItself()
	s.Teams = rules.Bidding == engine.TeamBidding && !s.NoBids
	s.Pooled = s.Pooled || s.Teams
	for _, seat := range engine.Seats() {
		s.Thrift[seat] = thrift(match, rules.SideOf(seat))
	}
	return s
}

// Legal returns the cards that the seat on turn may play.
func (s *State) Legal() Set {
	hand := s.Hands[s.Turn&3]
	switch {
	case s.Size > 0:
		return (hand & Suit(int(s.Led))).Or(hand)
	case s.Broken:
		return hand
	default:
		return (hand &^ AllSpades).Or(hand)
	}
}

// Distinct returns the lowest card of each run of equals among cards, which the seat on turn holds.
func (s *State) Distinct(cards Set) Set {
	// Adding a run's cards to its mask carries from the lowest of them to the run's end.
	runs := ^s.rivals()
	return cards &^ (runs + cards)
}

// Equals returns the cards of the hand on turn that are as good as card: no other hand's card, nor the trick's best, lies between.
func (s *State) Equals(card Card) Set {
	equals := s.Hands[s.Turn&3] & Suit(card.Suit())
	above := s.rivals() & card.Above()
	if above != 0 {
		equals &= above.Low().Below()
	}
	below := s.rivals() & card.Below()
	if below != 0 {
		equals &= below.High().Above()
	}
	return equals
}

func (s *State) rivals() Set {
	const suitEnds = 1<<15 | 1<<31 | 1<<47
	rivals := s.Live&^s.Hands[s.Turn&3] | suitEnds
	if s.Size > 0 {
		rivals |= s.Best.Set()
	}
	return rivals
}

// Beating returns the cards that would beat the best card of a trick that has been led.
func (s *State) Beating() Set {
	if s.Best.Suit() == Spades {
		return s.Best.Above()
	}
	return s.Best.Above() | AllSpades
}

// Play plays a card for the seat on turn.
func (s *State) Play(card Card) {
	seat, suit := s.Turn&3, uint8(card.Suit())
	s.Hands[seat] &^= card.Set()
	s.Live &^= card.Set()
	switch {
	case s.Size == 0:
		s.Led, s.Best, s.Winner = suit, card, seat
		if suit == Spades && !s.Broken {
			s.Void[seat] |= ^AllSpades
			s.Broken = s.LeadBreaks
		}
	case s.Beating().Has(card):
		s.Best, s.Winner = card, seat
	}
	if suit != s.Led {
		s.Void[seat] |= Suit(int(s.Led))
		s.Broken = s.Broken || suit == Spades
	}
	s.Turn = (seat + 1) & 3
	s.Size++
	if s.Size == 4 {
		s.Taken[s.Winner&3]++
		s.Turn, s.Size = s.Winner, 0
		s.Left--
	}
}

// OnNil reports whether the seat bid nil and has taken no trick.
func (s *State) OnNil(seat uint8) bool { return s.Bids[seat&3]|s.Taken[seat&3] == 0 && !s.Teams }

// Need returns how many more tricks the seat's side needs. Below 0, it counts overtricks.
func (s *State) Need(seat uint8) int {
	if s.Solo {
		return s.owed(seat)
	}
	return s.owed(seat) + s.owed(seat^2)
}

func (s *State) owed(seat uint8) int {
	if s.Bids[seat&3] == 0 && !s.Pooled {
		return 0
	}
	return int(s.Bids[seat&3] - s.Taken[seat&3])
}

// ContractFirst reports whether the seat on turn should let an opponent's nil be, since the tricks that it needs win the match.
func (s *State) ContractFirst() bool { return s.Closing[s.Turn&3] && s.Need(s.Turn) > 0 }

// Allied reports whether two seats play for one side.
func (s *State) Allied(a, b uint8) bool { return a == b || !s.Solo && a^2 == b }

// Waiting reports whether the seat plays to this trick after the one on turn.
func (s *State) Waiting(seat uint8) bool {
	after := (seat - s.Turn) & 3
	return after > 0 && after+s.Size < 4
}

// PartnerHolds reports whether the partner of the seat on turn is winning the trick with
// a card that no opponent is left to beat, or that can fall only to a trump that nothing suggests.
func (s *State) PartnerHolds() bool {
	if s.Solo || s.Size < 2 || s.Winner != s.Turn^2 {
		return false
	}
	const ample = 6 // with this many of a suit unseen, the last player very likely follows
	unseen, last, led := s.Live&^s.Hands[s.Turn&3], (s.Turn+1)&3, Suit(int(s.Led))
	threats := unseen & s.Beating() &^ s.Void[last]
	follows := s.Void[last]&led == 0 && (unseen&led).Len() >= ample
	return s.Size == 3 || threats == 0 || threats&led == 0 && follows
}
