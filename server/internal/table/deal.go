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

type started struct {
	Rated bool `json:"rated,omitempty"`
}

func (f started) apply(t *Table) error {
	t.started, t.rated = true, f.Rated
	t.starters = t.seats
	return nil
}

type dealt struct {
	Dealer engine.Seat                 `json:"dealer"`
	Hands  engine.BySeat[engine.Cards] `json:"hands"`
	Proof  record.DealProof            `json:"proof"`
}

func (f dealt) apply(t *Table) (err error) {
	t.deal, err = t.match.Deal(f.Dealer, f.Hands)
	t.inDeal, t.proof = true, f.Proof
	t.noteLineup()
	t.ready = engine.BySeat[bool]{}
	t.undo, t.claimed = undoState{}, 0
	for seat := range t.seats {
		t.seats[seat].Conceding = false
	}
	t.nextTurn()
	t.firstTurn = t.turn
	return err
}

// shuffled returns the deal of that number, from 1, that follows from a secret and people's random bytes.
func shuffled(secret shuffle.Hash, number int, entropy engine.BySeat[shuffle.Entropy], deck engine.Deck, lastDealer engine.Seat) dealt {
	seed := shuffle.Seed(secret, number)
	dealer := lastDealer.Left()
	if number == 1 {
		dealer = shuffle.FirstDealer(seed, entropy)
	}
	return dealt{dealer, shuffle.Hands(seed, entropy, deck, dealer), record.DealProof{Seed: seed, Entropy: entropy}}
}

// scored holds a deal's lines as they were worked out then. They are the score from here on.
type scored struct {
	Lines []engine.Line `json:"lines"`
}

func (f scored) version() int {
	if slices.ContainsFunc(f.Lines, func(line engine.Line) bool { return line.Blind || line.Sets > 0 }) {
		return secondVersion
	}
	return firstVersion
}

func (f scored) apply(t *Table) error {
	if !t.inDeal || t.deal.Stage() != engine.Done {
		return errors.New("the deal is not over")
	}
	deal := record.DealOf(&t.deal)
	if t.hasProof() {
		deal.Proof = new(t.proof)
	}
	t.score(deal, protocol.ScoredDeal{Result: t.deal.Result(), Lines: f.Lines})
	return nil
}

func (t *Table) hasProof() bool { return t.commitment != shuffle.Hash{} }

func (t *Table) score(deal record.Deal, row protocol.ScoredDeal) {
	row.BidsItself = t.match.BidsItself()
	// Clipped, so that two copies of a table never append to one array.
	t.past = append(slices.Clip(t.past), deal)
	t.sheet = append(slices.Clip(t.sheet), row)
	t.match.Deals++
	for _, line := range row.Lines {
		t.match.Score = t.match.Score.With(line.Side, line.Score)
		t.match.Bags = t.match.Bags.With(line.Side, line.Bags)
		t.match.Sets = t.match.Sets.With(line.Side, line.Sets)
	}
}

type readied struct {
	Seat engine.Seat `json:"seat"`
}

func (f readied) apply(t *Table) error {
	t.ready[f.Seat] = true
	return nil
}

// beReady does nothing outside the break between deals, since it may cross with the next one.
func (c *Change) beReady(r *Request) error {
	seat, seated := c.SeatOf(r.From.ID)
	if !seated {
		return errNotSeated
	}
	if task, _ := c.Deadline(); task == nextDeal && !c.ready[seat] {
		c.add(readied{seat})
	}
	return nil
}

// nextDealAt returns when the break between deals ends: at once, if everyone present has read the score.
func (t *Table) nextDealAt() time.Time {
	present := t.seatsWhere(occupant.present)
	if len(present) > 0 && !slices.ContainsFunc(present, func(seat engine.Seat) bool { return !t.ready[seat] }) {
		return t.changed
	}
	return t.clock.since.Add(t.pauses().deal + t.claimPause())
}

func (c *Change) start(r *Request) error { return c.kind.start(c, r) }

// begin fills the empty seats with bots, and deals.
func (c *Change) begin() {
	for _, seat := range engine.Seats() {
		if c.seats[seat].empty() {
			c.add(seated{Seat: seat, Who: c.newBot(c.settings.BotLevel)})
		}
		if c.late[seat].Player != "" && c.seats[seat].person() {
			c.add(asked{Seat: seat})
		}
	}
	rated := c.kind.arrangeSides(c)
	c.add(started{rated})
	c.dealNext()
}

func (c *Change) dealNext() {
	if c.match.Deals > 0 && c.timeIsUp() {
		c.Stop()
		return
	}
	c.seatLatecomers()
	c.add(c.kind.nextDeal(&c.Table))
}

// settleDeal scores a deal whose last card has been played, and ends the match if it is decided.
func (c *Change) settleDeal() {
	result := c.deal.Result()
	after := c.match.Settle(result)
	c.add(scored{c.match.Lines(result)})
	if after.Over && !c.sharedDealsRemain() {
		c.add(ended{playedOut, after.Winner})
	} else if c.timeIsUp() {
		c.Stop()
	}
}

// starterOf returns the seat in which a player began the match.
func (t *Table) starterOf(player string) (engine.Seat, bool) {
	i := slices.IndexFunc(t.starters[:], func(o occupant) bool { return o.Player == player && player != "" })
	return engine.Seat(max(i, 0)), i >= 0
}
