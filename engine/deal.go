package engine

import (
	"errors"
	"fmt"
)

// A Deal is one round of bidding and thirteen tricks, with all four hands.
// Whoever plays a seat should be given its [Position] instead.
type Deal struct {
	Public
	dealt  BySeat[Cards]
	hands  BySeat[Cards]
	passed BySeat[Cards]
	looked BySeat[bool]
}

// Deal begins the match's next deal. The hands must share the deck out evenly.
func (m Match) Deal(dealer Seat, hands BySeat[Cards]) (Deal, error) {
	if m.Over {
		return Deal{}, errors.New("the match is already over")
	}
	var seen Cards
	for _, seat := range Seats() {
		hand := hands[seat]
		switch {
		case hand&^m.Rules.Deck.Cards() != 0:
			return Deal{}, fmt.Errorf("%s holds %s, which the %s deck does not have", seat, hand&^m.Rules.Deck.Cards(), m.Rules.Deck)
		case hand&seen != 0:
			return Deal{}, fmt.Errorf("%s holds %s, which another hand holds too", seat, hand&seen)
		case hand.Len() != tricksInDeal:
			return Deal{}, fmt.Errorf("%s holds %d cards, not %d", seat, hand.Len(), tricksInDeal)
		}
		seen |= hands[seat]
	}
	return Deal{Public: m.open(dealer), dealt: hands, hands: hands}, nil
}

func (m Match) open(dealer Seat) Public {
	return Public{match: m, dealer: dealer % 4, trick: Trick{leader: dealer.Left()}}
}

// Dealt returns the hands as they were dealt.
func (d *Deal) Dealt() BySeat[Cards] { return d.dealt }

// Passed returns the cards that each seat gave to its partner.
func (d *Deal) Passed() BySeat[Cards] { return d.passed }

// Hand returns what the seat holds and may see: nothing, while it may still bid blind.
func (d *Deal) Hand(seat Seat) Cards {
	if d.Blind(seat) {
		return 0
	}
	return d.hands[seat]
}

// Blind reports whether the seat has yet to choose between bidding blind and looking.
func (d *Deal) Blind(seat Seat) bool { return !d.looked[seat] && d.mayBidBlind(seat) }

// Legal returns what the seat on turn may do.
func (d *Deal) Legal() Legal { return d.legal(d.hands[d.Turn()], d.Blind(d.Turn())) }

// Apply makes the seat's move. If the rules refuse it, the error is a [*Foul] and nothing changes.
func (d *Deal) Apply(seat Seat, move Move) error {
	if err := d.Check(seat, move); err != nil {
		return err
	}
	switch move.Kind {
	case MoveLook:
		d.look(seat)
	case MoveSay:
		d.say(move.Say)
	case MoveBid:
		d.bid(Bid{Tricks: move.Tricks, Blind: d.Blind(seat)})
	case MoveBlindNil, MoveGoBlind:
		d.bid(Bid{Blind: true})
	case MovePass:
		d.passed[seat] = move.Cards
		d.hands[seat] &^= move.Cards
		d.hands[seat.Opposite()] |= move.Cards
		d.passesMade++
	case MovePlay:
		d.hands[seat] &^= CardsOf(move.Card)
		d.play(move.Card)
	}
	return nil
}

// look turns the seat's cards up, and under team bidding the partner's too.
func (d *Deal) look(seat Seat) {
	d.looked[seat] = true
	if d.match.Rules.Bidding == TeamBidding {
		d.looked[seat.Opposite()] = true
		d.dropProposal(seat)
	}
}

// Check returns the [*Foul] that [Deal.Apply] would, without making the move.
func (d *Deal) Check(seat Seat, move Move) error {
	stage := d.Stage()
	bids := move.Kind == MoveBid || move.Kind == MoveBlindNil || move.Kind == MoveSay || move.Kind == MoveGoBlind
	switch {
	case seat > West:
		return foul(NotYourTurn, "there is no seat %d", seat)
	case move.Kind == MoveLook && d.Blind(seat):
		return nil
	case move.Kind == MoveLook:
		return foul(IllegalBid, "%s has no blind bid to give up", seat)
	case stage == Done:
		return foul(NotYourTurn, "the deal is over")
	case seat != d.Turn():
		return foul(NotYourTurn, "it is %s's turn, not %s's", d.Turn(), seat)
	case bids && stage == Bidding:
		return checkInBidding(seat, move, d.Legal())
	case bids:
		return foul(IllegalBid, "the bidding is over")
	case move.Kind == MovePass && stage == Passing:
		return d.checkPass(seat, d.hands[seat], move.Cards)
	case move.Kind == MovePlay && stage == Playing:
		return d.checkPlay(seat, d.hands[seat], move.Card)
	default:
		return foul(NotYourTurn, "it is not %s's turn to %s: the deal is in its %s", seat, move.Kind, stage)
	}
}
