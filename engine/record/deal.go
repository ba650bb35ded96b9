package record

import (
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

// A Deal is one whole deal.
type Deal struct {
	Dealer engine.Seat `json:"dealer"`
	// Hands are as dealt, before any passing.
	Hands engine.BySeat[engine.Cards] `json:"hands"`
	Bids  engine.BySeat[int]          `json:"bids"`
	// Blind are the seats that bid blind nil.
	Blind []engine.Seat `json:"blind,omitempty"`
	// Passes are keyed by the seat that gave the cards.
	Passes map[engine.Seat]engine.Cards `json:"passes,omitempty"`
	// Plays are in the order played.
	Plays []engine.Card `json:"plays"`
	Proof *DealProof    `json:"proof,omitempty"`
}

// A DealProof is what a deal's shuffle followed from.
type DealProof struct {
	Seed    shuffle.Hash                   `json:"seed"`
	Entropy engine.BySeat[shuffle.Entropy] `json:"entropy"`
}

// DealOf writes down a deal that has been played out. It has no proof yet.
func DealOf(d *engine.Deal) Deal {
	written := Deal{Dealer: d.Dealer(), Hands: d.Dealt(), Plays: d.Plays()}
	for _, seat := range engine.Seats() {
		bid, _ := d.Bid(seat)
		written.Bids[seat] = bid.Tricks
		if bid.Blind {
			written.Blind = append(written.Blind, seat)
		}
		cards := d.Passed()[seat]
		if cards != 0 {
			if written.Passes == nil {
				written.Passes = map[engine.Seat]engine.Cards{}
			}
			written.Passes[seat] = cards
		}
	}
	return written
}

// Replay plays the deal again from the standing m, and returns it played out.
// It calls before, if that is not nil, ahead of each move that the rules allow,
// including the look that a bid implies. An error is a [*Fault].
func (d Deal) Replay(m engine.Match, before func(deal *engine.Deal, seat engine.Seat, move engine.Move)) (engine.Deal, error) {
	deal, fault := d.replay(m, before)
	if fault != nil {
		fault.Deal = m.Deals + 1
		return deal, fault
	}
	return deal, nil
}

func (d Deal) replay(m engine.Match, before func(*engine.Deal, engine.Seat, engine.Move)) (engine.Deal, *Fault) {
	if m.Over {
		return engine.Deal{}, faultf(MatchOver, "the match ended with deal %d", m.Deals)
	}
	deal, err := m.Deal(d.Dealer, d.Hands)
	if err != nil {
		return deal, faultf(BadHands, "%v", err)
	}
	r := replay{deal, before}
	for _, stage := range []func(*Deal) *Fault{r.bid, r.pass, r.play} {
		if fault := stage(&d); fault != nil {
			return r.deal, fault
		}
	}
	return r.deal, nil
}

type replay struct {
	deal   engine.Deal
	before func(*engine.Deal, engine.Seat, engine.Move)
}

func (r *replay) make(move engine.Move) *Fault {
	seat := r.deal.Turn()
	if r.before != nil && r.deal.Check(seat, move) == nil {
		r.before(&r.deal, seat, move)
	}
	return faultOf(r.deal.Apply(seat, move))
}

func (r *replay) bid(d *Deal) *Fault {
	for r.deal.Stage() == engine.Bidding {
		seat := r.deal.Turn()
		move := engine.BidMove(d.Bids[seat])
		blind := slices.Contains(d.Blind, seat)
		switch {
		case blind && d.Bids[seat] != 0:
			return faultf(engine.IllegalBid, "%s is listed as blind, but bid %d: only nil may be blind", seat, d.Bids[seat])
		case blind:
			move = engine.Move{Kind: engine.MoveBlindNil}
		case r.deal.Blind(seat):
			move = engine.Move{Kind: engine.MoveLook}
		}
		if fault := r.make(move); fault != nil {
			return fault
		}
	}
	return nil
}

func (r *replay) pass(d *Deal) *Fault {
	for r.deal.Stage() == engine.Passing {
		if fault := r.make(engine.PassMove(d.Passes[r.deal.Turn()])); fault != nil {
			return fault
		}
	}
	for _, seat := range engine.Seats() {
		if d.Passes[seat] != r.deal.Passed()[seat] {
			return faultf(engine.IllegalPass, "%s passed %s, but had no pass to make", seat, d.Passes[seat])
		}
	}
	return nil
}

func (r *replay) play(d *Deal) *Fault {
	for i, card := range d.Plays {
		if r.deal.Stage() == engine.Done {
			return faultf(BadPlays, "the deal has %d plays, but is over after %d", len(d.Plays), i).at(i + 1)
		}
		if fault := r.make(engine.PlayMove(card)); fault != nil {
			return fault.at(i + 1)
		}
	}
	if r.deal.Stage() != engine.Done {
		return faultf(BadPlays, "the deal stops after %d plays: a record holds only whole deals", len(d.Plays)).at(len(d.Plays) + 1)
	}
	return nil
}
