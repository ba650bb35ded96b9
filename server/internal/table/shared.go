package table

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// SharedCards are deals that several tables play.
type SharedCards struct {
	// Commitment is zero if the deals have no proofs.
	Commitment shuffle.Hash `json:"commitment,omitzero"`
	Deals      []SharedDeal `json:"deals"`
	// BotSeed makes the bots of all those tables answer the same play in the same way.
	BotSeed uint64 `json:"botSeed,string"`
}

// A SharedDeal is one of [SharedCards].
type SharedDeal struct {
	Dealer engine.Seat                 `json:"dealer"`
	Hands  engine.BySeat[engine.Cards] `json:"hands"`
	Proof  record.DealProof            `json:"proof"`
}

// ShuffleShared returns the deals that follow from a secret, with their proofs.
func ShuffleShared(secret shuffle.Hash, deck engine.Deck, deals int, botSeed uint64) *SharedCards {
	cards := &SharedCards{Commitment: shuffle.Commitment(secret), BotSeed: botSeed}
	var dealer engine.Seat
	for number := 1; number <= deals; number++ {
		deal := shuffled(secret, number, engine.BySeat[shuffle.Entropy]{}, deck, dealer)
		cards.Deals = append(cards.Deals, SharedDeal(deal))
		dealer = deal.Dealer
	}
	return cards
}

// share has a table play the cards, and shuts out all that would show them, or let one table try them twice.
func (f *opened) share(cards *SharedCards) {
	f.Shared, f.Commit = cards, cards.Commitment
	f.Rules.Rules = ForSharedCards(f.Rules.Rules, min(f.Rules.MaxDeals, len(cards.Deals)))
	f.Settings.Spectators = false
	f.Settings.NoUndo = true
}

// highestTarget is the most that [engine.Rules.Check] allows.
const highestTarget = 2000

// ForSharedCards returns rules without those that would end a match before that many deals are played.
func ForSharedCards(rules engine.Rules, deals int) engine.Rules {
	rules.MaxDeals = deals
	rules.Target, rules.LosingScore = highestTarget, 0
	rules.SetsToLose, rules.SetsInARow = 0, false
	if rules.Boston == engine.BostonWin {
		rules.Boston = engine.BostonBonus
	}
	return rules
}

// sharedDealsRemain keeps a table going whose score has reached even the highest target.
func (t *Table) sharedDealsRemain() bool {
	return t.sharesCards && t.match.Deals < t.match.Rules.MaxDeals
}

// FinishedCards returns the first finished deals, at most that many, for other tables to play.
func (t *Table) FinishedCards(most int, botSeed uint64) *SharedCards {
	cards := &SharedCards{Commitment: t.commitment, BotSeed: botSeed}
	for _, past := range t.past[:min(len(t.past), most)] {
		deal := SharedDeal{Dealer: past.Dealer, Hands: past.Hands}
		if past.Proof != nil {
			deal.Proof = *past.Proof
		}
		cards.Deals = append(cards.Deals, deal)
	}
	return cards
}

// SharesCards reports whether other tables play the same cards.
func (t *Table) SharesCards() bool { return t.sharesCards }

// BotLevel returns the level of the bots that fill the table's empty seats.
func (t *Table) BotLevel() protocol.BotLevel { return protocol.BotLevel(t.settings.BotLevel) }

// An Access says whether someone may read a table's finished deals: its record, replay, reviews and proofs.
type Access uint8

const (
	// Refused comes with the refusal.
	Refused Access = iota
	// Granted needs no more asking.
	Granted
	// AskParent leaves it to the table's parent, which knows who has yet to play the same cards, or who is a member.
	AskParent
)

// ErrSealed refuses cards that somebody has yet to play.
var ErrSealed = protocol.Refuse(protocol.Forbidden, protocol.CardsSealed, "these cards stay hidden until you have played them, or they can no longer be played")

// MayRead is the one policy for every way to a table's finished deals. The player may be "" for nobody.
func (t *Table) MayRead(player string) (Access, error) {
	_, began := t.starterOf(player)
	switch {
	case !t.sharesCards:
		err := t.MayView(player)
		if err == nil {
			return Granted, nil
		}
		// A club's members may replay its past matches, even those that nobody could watch.
		if t.parent.Kind == OfClub && t.finished() && t.counts() {
			return AskParent, nil
		}
		return Refused, err
	case began && t.finished() && t.ending != closed && t.parent.Kind != OfEvent:
		// In an event the other tables are playing these cards, perhaps in the same room.
		return Granted, nil
	default:
		return AskParent, nil
	}
}
