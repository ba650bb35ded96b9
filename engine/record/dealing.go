package record

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

// checkDealing checks who dealt Deals[i], and what, given that the earlier deals are sound.
func (r Record) checkDealing(i int) *Fault {
	deal := r.Deals[i]
	if i > 0 {
		due := r.Deals[i-1].Dealer.Left()
		if deal.Dealer != due {
			return faultf(WrongDealer, "%s dealt, but it was %s's deal", deal.Dealer, due)
		}
	}
	switch {
	case r.Proof == nil && deal.Proof == nil:
		return nil
	case r.Proof == nil:
		return faultf(BadProof, "the deal has a proof, but the record has no commitment to check it against")
	case deal.Proof == nil:
		return faultf(BadProof, "the record has a commitment, but the deal has no proof")
	case i == 0:
		return deal.checkFirstProof(r.Proof.Commitment, r.Rules.Deck)
	case deal.Proof.Seed.Previous() != r.Deals[i-1].Proof.Seed:
		return faultf(BadProof, "the seed does not hash to the seed of deal %d", i)
	default:
		return deal.checkShuffle(r.Rules.Deck)
	}
}

func (d Deal) checkFirstProof(commitment shuffle.Hash, deck engine.Deck) *Fault {
	if d.Proof.Seed.Previous() != commitment {
		return faultf(BadProof, "the seed does not hash to the commitment")
	}
	due := shuffle.FirstDealer(d.Proof.Seed, d.Proof.Entropy)
	if d.Dealer != due {
		return faultf(BadProof, "%s dealt first, but the shuffle chooses %s", d.Dealer, due)
	}
	return d.checkShuffle(deck)
}

func (d Deal) checkShuffle(deck engine.Deck) *Fault {
	due := shuffle.Hands(d.Proof.Seed, d.Proof.Entropy, deck, d.Dealer)
	for _, seat := range engine.Seats() {
		held := d.Hands[seat]
		if held != due[seat] {
			return faultf(BadProof, "%s holds %s, where the shuffle deals %s", seat, held&^due[seat], due[seat]&^held)
		}
	}
	return nil
}
