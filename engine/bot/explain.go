package bot

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/sim"
)

// explain returns the most telling reason whose facts hold for the move.
func explain(v *sim.View, legal engine.Legal, move engine.Move) Reason {
	switch {
	case len(legal.Bids) == 1 || legal.Cards.Len() == 1:
		return OnlyMove
	case v.Teams && move.Kind != engine.MovePlay:
		return teamReason(v, move)
	case move.Kind == engine.MoveBlindNil:
		return BlindNil
	case move.Kind == engine.MoveLook:
		return Look
	case move.Kind == engine.MoveBid && move.Tricks == 0:
		return BidNil
	case move.Kind == engine.MoveBid && !v.Solo && v.Bids[v.Seat^2] == 0 && v.Match.Rules.Bidding == engine.FreeBidding:
		return BidCover
	case move.Kind == engine.MoveBid:
		return BidTricks
	case move.Kind == engine.MovePass && v.Bids[v.Seat] == 0:
		return PassDanger
	case move.Kind == engine.MovePass:
		return PassSafe
	case move.Kind == engine.MovePlay:
		return describe(&v.State, sim.CardOf(v.Match.Rules.Deck, move.Card)).reason()
	default:
		return BestOnAverage
	}
}

func teamReason(v *sim.View, move engine.Move) Reason {
	switch {
	case move.Kind == engine.MoveSay:
		return SayCount
	case move.Kind == engine.MoveGoBlind:
		return GoBlind
	case move.Kind == engine.MoveLook:
		return LookAsTeam
	case v.Blind[v.Seat^2]:
		return FollowBlind
	default:
		return BidTeam
	}
}

// A play is a card about to be played, and the plain facts about it.
type play struct {
	*sim.State
	card sim.Card
	// held and unseen are the cards of its suit in the hand, and in the other hands.
	held, unseen sim.Set
	// lowest and highest say whether it, or an equal, is at that end of held.
	lowest, highest bool
	// wins is true if it beats the trick so far, and master if no unseen card of its suit beats it.
	wins, master bool
}

func describe(s *sim.State, card sim.Card) play {
	suit, equals := sim.Suit(card.Suit()), s.Equals(card)
	p := play{State: s, card: card, held: s.Hands[s.Turn] & suit, unseen: s.Live & suit &^ s.Hands[s.Turn]}
	p.lowest, p.highest = equals.Has(p.held.Low()), equals.Has(p.held.High())
	p.wins, p.master = s.Size > 0 && s.Beating().Has(card), card.Above()&p.unseen == 0
	return p
}

func (p play) reason() Reason {
	switch {
	case p.OnNil(p.Turn):
		return KeepNil
	case p.covers():
		return CoverNil
	case p.attacks():
		return AttackNil
	case p.avoidsBags():
		return AvoidBags
	case p.Size == 0:
		return p.leadReason()
	case p.wins:
		return p.winReason()
	default:
		return p.loseReason()
	}
}

func (p play) covers() bool {
	partner := p.Turn ^ 2
	switch {
	case p.Solo || !p.OnNil(partner):
		return false
	case p.Size > 0 && p.Winner == partner:
		return p.wins
	default:
		return p.Waiting(partner) && p.highest && !p.low() && (p.Size == 0 || p.wins)
	}
}

func (p play) attacks() bool {
	for seat := range uint8(4) {
		if p.Allied(seat, p.Turn) || !p.OnNil(seat) {
			continue
		}
		follows := p.Waiting(seat) && !p.Void[seat].Has(p.card)
		if p.Size == 0 && follows && p.low() || p.Size > 0 && !p.wins && p.Legal()&p.Beating() != 0 && (p.Winner == seat || follows) {
			return true
		}
	}
	return false
}

func (p play) avoidsBags() bool {
	if p.Need(p.Turn) > 0 || p.Thrift[p.Turn] == 0 {
		return false
	}
	if p.Size == 0 {
		return p.low()
	}
	return !p.wins && !p.Allied(p.Winner, p.Turn) && (p.Legal()&p.Beating() != 0 || !p.lowest)
}

// low reports whether more unseen cards of its suit are above the card than below.
func (p play) low() bool {
	return (p.card.Above() & p.unseen).Len() > (p.card.Below() & p.unseen).Len()
}

func (p play) leadReason() Reason {
	partner, spade := p.Turn^2, p.card.Suit() == sim.Spades
	switch {
	case p.master:
		return LeadWinner
	case spade:
		return LeadSpades
	case !p.Solo && p.Bids[partner] > 0 && p.Void[partner].Has(p.card) && p.Live&sim.AllSpades&^p.Hands[p.Turn]&^p.Void[partner] != 0:
		return LeadToTrump
	case p.held.Len() <= 2 && p.Hands[p.Turn]&sim.AllSpades != 0 && p.Left > 4:
		return LeadShort
	case !p.highest && p.low():
		return LeadLow
	default:
		return BestOnAverage
	}
}

func (p play) winReason() Reason {
	cheapest := p.Equals(p.card).Has((p.held & p.Beating()).Low())
	switch {
	case p.Allied(p.Winner, p.Turn) && p.Size == 3:
		return BestOnAverage
	case !p.NoBids && p.Need(p.Turn) <= 0 && (p.Size == 3 || p.master) && p.maySet():
		return PlayToSet
	case p.card.Suit() != int(p.Led):
		return Trump
	case cheapest && p.Size == 3:
		return WinCheaply
	case p.Size < 3 && (p.master || p.highest && !p.low()):
		return PlayHigh
	case cheapest && p.card.Above()&p.held != 0 && !p.low():
		return PlayHigh
	case p.lowest && !p.highest && p.low():
		return PlayLow
	default:
		return BestOnAverage
	}
}

func (p play) maySet() bool {
	for seat := range uint8(4) {
		need := p.Need(seat)
		if !p.Allied(seat, p.Turn) && need > 0 && need <= int(p.Left) {
			return true
		}
	}
	return false
}

func (p play) loseReason() Reason {
	switch {
	case p.Allied(p.Winner, p.Turn) && p.Bids[p.Winner] > 0 && p.lowest && !p.master:
		return PartnerWinning
	case p.card.Suit() != int(p.Led):
		return Discard
	case p.lowest && !p.highest:
		return PlayLow
	default:
		return BestOnAverage
	}
}
