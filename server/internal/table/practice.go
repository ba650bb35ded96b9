package table

import (
	"errors"
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

// PracticeClaim is held by a player's one unfinished practice table.
func PracticeClaim(player string) string { return "practice/" + player }

// An origin is the stored form of [protocol.Practice].
type origin struct {
	Table string `json:"table"`
	Deal  int    `json:"deal"`
	Stage stage  `json:"stage"`
	Made  int    `json:"made"`
}

func originOf(p protocol.Practice) origin { return origin{p.Table, p.Deal, stage(p.Stage), p.Made} }

type stage engine.Stage

var (
	stages        = vocabulary[stage]{stage(engine.Bidding): "bidding", stage(engine.Passing): "passing", stage(engine.Playing): "playing"}
	stagesInOrder = []engine.Stage{engine.Bidding, engine.Passing, engine.Playing}
)

func (s stage) MarshalText() ([]byte, error)     { return stages.write(s) }
func (s *stage) UnmarshalText(text []byte) error { return stages.read(s, text) }

// copied makes a table one for practice, and gives it the deals that came before its origin.
type copied struct {
	From  origin        `json:"from"`
	Deals []record.Deal `json:"deals,omitempty"`
	Sheet []scoreRow    `json:"sheet,omitempty"`
}

func (copied) version() int { return thirdVersion }

func (f copied) apply(t *Table) error {
	if len(f.Deals) != len(f.Sheet) {
		return errors.New("the copy is not whole")
	}
	t.kind = practice{from: f.From}
	for i, deal := range f.Deals {
		t.score(deal, f.Sheet[i].shown())
	}
	return nil
}

// practice is one player's match against bots, from a point of another match. Its
// cards may be sealed to everyone else, so nobody can watch or join it, and it has no host to let them.
type practice struct {
	friendly
	from origin
}

var practiceCommands = []protocol.CommandType{
	protocol.Bid, protocol.Say, protocol.GoBlind, protocol.Look, protocol.Pass, protocol.PlayCard, protocol.Claim,
	protocol.AskHint, protocol.Undo, protocol.Ready, protocol.Entropy, protocol.Discard,
}

func (practice) offers(command protocol.CommandType) bool {
	return slices.Contains(practiceCommands, command)
}

func (practice) botsTakeOver() bool { return false }

func (practice) hasResult() bool { return false }

func (practice) countsInStatistics() bool { return false }

func (k practice) addToView(_ *Table, _ time.Time, view *protocol.Table) {
	view.Practice = k.practiceFrom()
	view.OpenSeats = []engine.Seat{}
}

func (k practice) practiceFrom() *protocol.Practice {
	return &protocol.Practice{Table: k.from.Table, Deal: k.from.Deal, Stage: protocol.Phase(k.from.Stage), Made: k.from.Made}
}

func (practice) addToIndex(t *Table, index *Index) {
	index.summary.Practice = true
	for _, player := range t.People() {
		index.claimIf(!t.finished(), PracticeClaim(player))
	}
}

// IsPractice reports whether the match began as a copy of another. Its cards are its
// player's alone to see, and nothing of it is to count toward any figure of theirs.
func (t *Table) IsPractice() bool { return t.kind.practiceFrom() != nil }

// PracticeSource returns the code of the table that a practice was copied from, and "" for any other.
func (t *Table) PracticeSource() string {
	if !t.IsPractice() {
		return ""
	}
	return t.kind.practiceFrom().Table
}

// OpenPractice makes a table that plays on from a point of the source, with a shuffle of its own. It
// copies no later move or deal, and no proof. The secret must be 256 fresh random bits.
func (c *Change) OpenPractice(player string, wish protocol.NewPractice, source record.Record, secret shuffle.Hash) error {
	chosen, err := practiceSettings(wish)
	if err != nil {
		return err
	}
	if wish.Deal < 1 || wish.Deal > len(source.Deals) {
		return errNoSuchDeal(wish.Deal, len(source.Deals))
	}
	earlier, standing, err := copyDeals(source.Rules, source.Deals[:wish.Deal-1])
	if err != nil {
		return err
	}
	earlier.From = originOf(wish.Practice)
	deal := source.Deals[wish.Deal-1]
	moves, err := movesBefore(earlier.From, deal, standing)
	if err != nil {
		return err
	}

	// With no commitment, the table claims no proof.
	c.add(opened{Rules: houseRules{source.Rules}, Settings: chosen, Secret: secret})
	c.add(earlier)
	for _, seat := range engine.Seats() {
		who := occupant{Bot: chosen.BotLevel}
		if seat == wish.Seat {
			who = occupant{Player: player}
		}
		c.add(seated{Seat: seat, Who: who})
	}
	c.add(started{})
	c.add(dealt{Dealer: deal.Dealer, Hands: deal.Hands})
	for _, move := range moves {
		if err := c.makeMove(c.deal.Turn(), move); err != nil {
			return err
		}
	}
	if c.finished() {
		return badMessage("the match is over at that point: play on from an earlier one")
	}
	return nil
}

func practiceSettings(wish protocol.NewPractice) (settings, error) {
	chosen, err := defaults.with(protocol.Setup{Spectators: new(false), BotLevel: wish.BotLevel, Pace: wish.Pace})
	return chosen.Settings, err
}

// copyDeals returns whole deals without their proofs, and the standing after them.
func copyDeals(rules engine.Rules, deals []record.Deal) (f copied, standing engine.Match, err error) {
	if err := rules.Check(); err != nil {
		return f, standing, badMessage("%v", err)
	}
	standing = engine.NewMatch(rules)
	for _, deal := range deals {
		done, err := deal.Replay(standing, nil)
		if err != nil {
			return f, standing, badMessage("%v", err)
		}
		result := done.Result()
		f.Deals = append(f.Deals, record.DealOf(&done))
		f.Sheet = append(f.Sheet, scoreRow{result, standing.Lines(result)})
		standing = standing.Settle(result)
	}
	return f, standing, nil
}

// movesBefore returns the moves of a deal that stand at a point of it. A
// look stands only with the bid that followed it, so that a blind bid is open again.
func movesBefore(point origin, deal record.Deal, standing engine.Match) ([]engine.Move, error) {
	wanted := slices.Index(stagesInOrder, engine.Stage(point.Stage))
	if wanted < 0 {
		return nil, badMessage("stage is %.24q: it must be bidding, passing or playing", point.Stage)
	}
	var moves []engine.Move
	inStage := 0
	_, err := deal.Replay(standing, func(now *engine.Deal, _ engine.Seat, move engine.Move) {
		place := slices.Index(stagesInOrder, now.Stage())
		if place < wanted || place == wanted && inStage < point.Made {
			moves = append(moves, move)
		}
		if place == wanted && move.Kind != engine.MoveLook {
			inStage++
		}
	})
	if err != nil {
		return nil, badMessage("%v", err)
	}
	if point.Made < 0 || point.Made > inStage {
		return nil, badMessage("made is %d: the %s of that deal has %d moves", point.Made, point.Stage, inStage)
	}
	return moves, nil
}

// Fulfils reports whether the table is the practice that its player wishes for, and they have
// yet to do anything there. A second wish for it is then only a repeat of the first.
func (t *Table) Fulfils(wish protocol.NewPractice) bool {
	chosen, err := practiceSettings(wish)
	return err == nil && t.running() && t.kind == practice{from: originOf(wish.Practice)} &&
		t.settings == chosen && t.seats[wish.Seat].person() && !t.acted()
}

// acted reports whether the table's one person has sent a command other than their random bytes.
func (t *Table) acted() bool {
	contributions := t.count(func(o occupant) bool { return o.Entropy != shuffle.Entropy{} })
	return t.receipts.count > contributions
}

// EndPractice throws an unfinished practice table away, to make room for its player's next.
func (c *Change) EndPractice() {
	if c.IsPractice() && !c.finished() {
		c.add(ended{Ending: discarded})
	}
}
