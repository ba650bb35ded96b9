package record

import (
	"encoding/json"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

// A Deal is one whole deal.
type Deal struct {
	Dealer engine.Seat `json:"dealer"`
	// Hands are as dealt, before any passing.
	Hands engine.BySeat[engine.Cards] `json:"hands"`
	Bids  engine.BySeat[int]          `json:"bids"`
	// NoBids leaves Bids out: under team bidding, and in a deal that bids itself.
	NoBids bool `json:"-"`
	// Contracts and Said are for team bidding. Said may be left out.
	Contracts map[engine.Side]int        `json:"contracts,omitempty"`
	Said      map[engine.Seat]engine.Say `json:"said,omitempty"`
	// Blind are the seats that bid blind nil, or both of a side that went blind.
	Blind []engine.Seat `json:"blind,omitempty"`
	// Passes are keyed by the seat that gave the cards.
	Passes map[engine.Seat]engine.Cards `json:"passes,omitempty"`
	// Plays are in the order played.
	Plays []engine.Card `json:"plays"`
	Proof *DealProof    `json:"proof,omitempty"`
}

// MarshalJSON leaves "bids" out if the deal has none.
func (d Deal) MarshalJSON() ([]byte, error) {
	type fields Deal
	if !d.NoBids {
		return json.Marshal(fields(d))
	}
	return json.Marshal(struct {
		fields
		Bids *struct{} `json:"bids,omitempty"`
	}{fields: fields(d)})
}

// UnmarshalJSON reads what [Deal.MarshalJSON] writes.
func (d *Deal) UnmarshalJSON(data []byte) error {
	type fields Deal
	read := struct {
		*fields
		Bids *engine.BySeat[int] `json:"bids"`
	}{fields: (*fields)(d)}
	err := json.Unmarshal(data, &read)
	d.NoBids = read.Bids == nil
	if !d.NoBids {
		d.Bids = *read.Bids
	}
	return err
}

// A DealProof is what a deal's shuffle followed from.
type DealProof struct {
	Seed    shuffle.Hash                   `json:"seed"`
	Entropy engine.BySeat[shuffle.Entropy] `json:"entropy"`
}

// DealOf writes down a deal that has been played out. It has no proof yet.
func DealOf(d *engine.Deal) Deal {
	written := Deal{Dealer: d.Dealer(), Hands: d.Dealt(), Plays: d.Plays()}
	written.writeBidding(&d.Public)
	for seat, cards := range d.Passed() {
		if cards != 0 {
			written.Passes = with(written.Passes, engine.Seat(seat), cards)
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
