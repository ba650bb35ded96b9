package search

import "github.com/spades/spades/engine/bot/internal/sim"

// wasteful returns those of cards that a partner would wince at: one that takes a trick which
// is already the partner's, and a higher spade than the last player needs to trump with. It is never all of them.
func wasteful(s *sim.State, cards sim.Set) sim.Set {
	if s.Size == 0 || s.OnNil(s.Turn) {
		return 0
	}
	winners := cards & s.Beating()
	if winners != cards && s.PartnerHolds() && s.Bids[s.Winner] > 0 {
		return winners
	}
	if s.Size == 3 && s.Led != sim.Spades && winners&sim.AllSpades != 0 {
		return winners & (winners - 1)
	}
	return 0
}

// overPartner returns those of cards that beat a partner's card which no unseen card
// of its suit can beat, unless one of the two bid nil. It is never all of them.
func overPartner(s *sim.State, cards sim.Set) sim.Set {
	partner, winners := s.Turn^2, cards&s.Beating()
	if s.Solo || s.Size < 2 || s.Winner != partner || winners == cards || s.Best.Above()&s.Live&^s.Hands[s.Turn] != 0 {
		return 0
	}
	counts := s.Bids[partner] > 0 || s.Pooled && !s.OnNil(partner)
	if !counts || s.OnNil(s.Turn) {
		return 0
	}
	return winners
}

// underNil returns those of cards that leave a partner on nil winning the trick. It is never all of them.
func underNil(s *sim.State, cards sim.Set) sim.Set {
	partner, winners := s.Turn^2, cards&s.Beating()
	if s.Solo || s.Size < 2 || s.Winner != partner || winners == 0 || !s.OnNil(partner) || s.OnNil(s.Turn) {
		return 0
	}
	return cards &^ winners
}

// careless returns those of cards with which the last player would leave to the
// opponents a trick that it can take and that its side needs, though nobody is on nil.
func careless(s *sim.State, cards sim.Set) sim.Set {
	need := s.Need(s.Turn)
	if s.Size < 3 || s.Solo || s.Winner == s.Turn^2 || anyNil(s) || s.Bids[s.Turn] == 0 && !s.Pooled {
		return 0
	}
	if need <= 0 || need > int(s.Left) || cards&s.Beating() == 0 {
		return 0
	}
	return cards &^ s.Beating()
}

func anyNil(s *sim.State) bool { return s.OnNil(0) || s.OnNil(1) || s.OnNil(2) || s.OnNil(3) }

// lavish reports whether card loses the trick where a lower one of its suit would do, though the side needs tricks and nobody is on nil.
func lavish(s *sim.State, card sim.Card) bool {
	return s.Size > 0 && !anyNil(s) && s.Need(s.Turn) > 0 && !s.Beating().Has(card) && card.Below()&s.Hands[s.Turn] != 0
}

// expected returns the one of card's equals that a person would expect: the top of
// a run of honours on lead, the top in playing a nil or covering one, and else the lowest.
func expected(s *sim.State, card sim.Card) sim.Card {
	equals := s.Equals(card)
	honours := (card.Above() & s.Live &^ s.Hands[s.Turn]).Len() <= 1
	covering := !s.Solo && s.OnNil(s.Turn^2) && s.Waiting(s.Turn^2) &&
		(s.Size == 0 || card.Suit() == int(s.Led) && s.Beating().Has(card))
	if s.OnNil(s.Turn) && s.Size > 0 && !s.Beating().Has(card) || covering || s.Size == 0 && honours {
		return equals.High()
	}
	return equals.Low()
}
