package thumb

import "github.com/spades/spades/engine/bot/internal/sim"

// A turn is what the seat to move has before it.
type turn struct {
	*sim.State
	hand, legal, unseen sim.Set
	// winners beat the trick so far, and losers do not.
	winners, losers sim.Set
}

// Play returns the card for the seat on turn.
func Play(s *sim.State) sim.Card {
	t := turn{State: s, hand: s.Hands[s.Turn], legal: s.Legal()}
	if t.legal.Len() == 1 {
		return t.legal.Low()
	}
	t.unseen = s.Live &^ t.hand
	if s.Size > 0 {
		t.winners = t.legal & s.Beating()
		t.losers = t.legal &^ t.winners
	}
	switch {
	case s.OnNil(s.Turn):
		return t.duck()
	case !s.Solo && s.OnNil(s.Turn^2):
		return t.cover()
	case t.attacks():
		return t.attack()
	case !t.wantsTricks():
		return t.duck()
	default:
		return t.take()
	}
}

// wantsTricks reports whether a trick would help to make a contract or to set one, or costs nothing.
// A contract that would win the match is worth any number of bags to set.
func (t *turn) wantsTricks() bool {
	need, left := t.Need(t.Turn), int(t.Left)
	if t.Thrift[t.Turn] == 0 || need > 0 && need <= left {
		return true
	}
	for seat := range uint8(4) {
		theirs := t.Need(seat)
		if !t.Allied(seat, t.Turn) && theirs > 0 && theirs <= left && (left-theirs < 2 || t.Closing[seat]) {
			return true
		}
	}
	return false
}

// attacks reports whether an opponent is on nil, and the side's own contract can wait, or that nil would win the match.
func (t *turn) attacks() bool {
	target, found := t.nilOpponent()
	if !found || t.ContractFirst() {
		return false
	}
	need := t.Need(t.Turn)
	return need <= 0 || t.Closing[target] || 2*need < int(t.Left) && !t.Solo
}

func (t *turn) nilOpponent() (uint8, bool) {
	for seat := range uint8(4) {
		if !t.Allied(seat, t.Turn) && t.OnNil(seat) {
			return seat, true
		}
	}
	return 0, false
}

func (t *turn) attack() sim.Card {
	target, _ := t.nilOpponent()
	switch {
	case t.Size == 0:
		return t.lowest((t.legal &^ t.Void[target]).Or(t.legal))
	case t.Winner == target, t.Waiting(target) && t.winners&sim.Suit(int(t.Led)) != 0, !t.wantsTricks():
		return t.duck()
	default:
		return t.take()
	}
}

func (t *turn) cover() sim.Card {
	partner := t.Turn ^ 2
	switch {
	case t.Size == 0:
		safe := t.legal & t.Void[partner] &^ sim.AllSpades
		if safe != 0 && t.masters(t.legal) == 0 {
			return t.lowest(safe)
		}
		return t.highest(t.legal)
	case t.winners == 0:
		return t.cheapest(t.legal)
	case t.Winner == partner:
		return t.winners.Low()
	case t.Waiting(partner) && t.Void[partner]&sim.Suit(int(t.Led)) == 0 && (t.Best.Above()&t.unseen).Len() > 2:
		if t.winners.High().Suit() == int(t.Led) {
			return t.winners.High()
		}
		return t.winners.Low()
	case t.Need(t.Turn) > 0 || t.Thrift[t.Turn] == 0:
		return t.take()
	default:
		return t.cheapest(t.legal)
	}
}

// duck loses the trick if it can, with the most dangerous card.
func (t *turn) duck() sim.Card {
	switch {
	case t.Size == 0:
		return t.lowest(t.legal)
	case t.losers&sim.AllSpades != 0:
		return t.losers.High()
	case t.losers != 0:
		return t.highest(t.losers)
	case t.Size == 3:
		return t.legal.High()
	default:
		return t.legal.Low()
	}
}

func (t *turn) take() sim.Card {
	if t.Size == 0 {
		return t.lead()
	}
	masters := t.masters(t.winners)
	switch {
	case t.winners == 0, t.Allied(t.Winner, t.Turn) && t.holds():
		return t.cheapest(t.legal)
	case t.Size == 3, t.winners.Low().Suit() != int(t.Led), t.trumpWaits():
		return t.winners.Low()
	case masters != 0:
		return masters.Low()
	case t.Size == 2 && !t.Solo:
		return t.winners.High()
	default:
		return t.legal.Low()
	}
}

// holds reports whether the best card is likely to stay so.
func (t *turn) holds() bool {
	return t.Size == 3 || t.Best.Above()&t.unseen == 0 || t.Best.Suit() != int(t.Led)
}

// trumpWaits reports whether an opponent who is yet to play is out of the suit led.
func (t *turn) trumpWaits() bool {
	for seat := range uint8(4) {
		if t.Waiting(seat) && !t.Allied(seat, t.Turn) && t.Void[seat]&sim.Suit(int(t.Led)) != 0 {
			return true
		}
	}
	return false
}

func (t *turn) lead() sim.Card {
	trumped := t.trumpedBy(t.Turn+1) | t.trumpedBy(t.Turn+3)
	partnerTrumps := t.trumpedBy(t.Turn ^ 2)
	if t.Solo {
		trumped, partnerTrumps = trumped|partnerTrumps, 0
	}
	side := t.legal &^ sim.AllSpades &^ trumped
	spades := t.legal & sim.AllSpades
	switch {
	case t.masters(side) != 0:
		return t.masters(side).High()
	case side&partnerTrumps != 0:
		return t.lowest(side & partnerTrumps)
	case t.masters(spades) != 0 && 3*spades.Len() > (t.unseen&sim.AllSpades).Len():
		return spades.High()
	default:
		return t.cheapest(side.Or(t.legal))
	}
}

// trumpedBy returns the suits that the seat may be able to trump.
func (t *turn) trumpedBy(seat uint8) sim.Set {
	if t.unseen&sim.AllSpades&^t.Void[seat&3] == 0 {
		return 0
	}
	return t.Void[seat&3]
}

// masters returns those of cards that no unseen card of their suit beats.
func (t *turn) masters(cards sim.Set) (masters sim.Set) {
	for ; cards != 0; cards &= cards - 1 {
		if cards.Low().Above()&t.unseen == 0 {
			masters |= cards.Low().Set()
		}
	}
	return masters
}

func (t *turn) lowest(cards sim.Set) sim.Card {
	return least(cards, func(c sim.Card) int { return 2*(c.Below()&t.unseen).Len() - (c.Above() & t.unseen).Len() })
}

func (t *turn) highest(cards sim.Set) sim.Card {
	return least(cards, func(c sim.Card) int { return 4*(c.Above()&t.unseen).Len() - (c.Below() & t.unseen).Len() })
}

// cheapest returns the card that is least likely to be missed: a low one, from a short suit with no honour to guard.
func (t *turn) cheapest(cards sim.Set) sim.Card {
	return least((cards &^ sim.AllSpades).Or(cards), func(c sim.Card) int {
		suit := t.hand & sim.Suit(c.Suit())
		cost := 2*suit.Len() + 3*(c.Below()&t.hand).Len()
		above := (suit.High().Above() & t.unseen).Len()
		switch {
		case c.Above()&t.unseen == 0:
			cost += 30
		case above == 1 && suit.Len() <= 2:
			cost += 10
		case above == 1:
			cost += 3
		}
		return cost
	})
}

func least(cards sim.Set, cost func(sim.Card) int) sim.Card {
	best := cards.Low()
	for rest := cards & (cards - 1); rest != 0; rest &= rest - 1 {
		if cost(rest.Low()) < cost(best) {
			best = rest.Low()
		}
	}
	return best
}
