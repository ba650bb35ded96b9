package driver

import (
	"encoding/json"
	"maps"
	"reflect"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A device is a table with one person, and no server, store or real clock.
type device struct {
	*testing.T
	table   table.Table
	version int
	now     time.Time
	shown   frame.Shown
	patch   frame.Patch
	// keys is the person's view, as the frames have built it.
	keys map[string]json.RawMessage
}

var south = frame.Viewpoint{Seated: true, Seat: engine.South}

func (d *device) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *device) keysOf(sent []byte) map[string]json.RawMessage {
	var message struct{ View map[string]json.RawMessage }
	d.check(json.Unmarshal(sent, &message))
	return message.View
}

// change makes a change, and checks that its patch leads to the state that a newcomer would get.
func (d *device) change(decide func(*table.Change) error) {
	change := d.table.Begin(d.now)
	d.check(decide(change))
	if change.Empty() {
		d.Fatal("nothing has changed")
	}
	d.table = change.Table
	d.version++
	whole := frame.Moment{Table: &d.table, Version: d.version, Now: d.now, View: new(d.table.TableView(d.now, &table.Presence{}))}
	moment := whole
	if change.OnlyMoves() {
		moment.View = nil
	}
	d.patch.Diff(&d.shown, moment, engine.BySeat[bool]{engine.South: true})
	state := d.keysOf(frame.State(whole, south))
	if d.keys == nil {
		d.keys = state
	}
	maps.Copy(d.keys, d.keysOf(d.patch.For(south, south, nil)))
	if !reflect.DeepEqual(d.keys, state) {
		d.Fatalf("at version %d the patches give\n%s\nand a state is\n%s", d.version, d.keys, state)
	}
}

func request(cmd protocol.Command) *table.Request {
	return &table.Request{Command: cmd, From: table.Person{ID: "ann"}}
}

func (d *device) command(cmd protocol.Command) {
	d.change(func(change *table.Change) error { return change.Command(request(cmd)) })
}

func (d *device) followHint(turn int) {
	position, err := d.table.HintPosition(request(protocol.Command{Type: protocol.AskHint, Turn: &turn}))
	d.check(err)
	hint := Hint(&position, 1, bot.FullHaste-1)
	if hint.Bid != nil {
		d.command(protocol.Command{Type: protocol.Bid, Turn: &turn, Tricks: hint.Bid})
	} else {
		d.command(protocol.Command{Type: protocol.PlayCard, Turn: &turn, Card: hint.Card})
	}
}

func startDevice(t *testing.T) *device {
	d := &device{T: t, table: table.New("DEVICE", &table.Policy{}), now: time.UnixMilli(1e12)}
	rules := engine.Classic()
	rules.MaxDeals = 2
	d.change(func(change *table.Change) error {
		return change.Open("ann", protocol.Setup{Rules: &rules}, shuffle.Hash{1})
	})
	d.command(protocol.Command{Type: protocol.Start})
	return d
}

func (d *device) step() {
	if turn := d.table.PlayView(d.now).Turn; turn != nil && turn.Seat == engine.South {
		d.followHint(turn.ID)
		return
	}
	_, d.now = d.table.Deadline()
	move := NextBotMove(&d.table)
	if move != nil {
		move.Think(uint64(d.version), bot.FullHaste)
	}
	d.change(func(change *table.Change) error { return Advance(change, move) })
}

func TestAMatchIsPlayedCoachedAndReviewedWithNoServer(t *testing.T) {
	d := startDevice(t)
	for d.table.Phase() != protocol.Finished {
		d.step()
	}
	// East played by rule of thumb, and made a bid and 13 plays.
	steps, err := d.table.Steps(1, engine.East)
	d.check(err)
	review, judged := NewReview(steps), 0
	for ; !review.Done(); judged++ {
		review.Step(bot.FullHaste)
	}
	if findings := review.Answer().(protocol.Review).Findings; judged != 14 || findings == nil || len(findings) > mostFindings {
		t.Errorf("judged %d moves, and found %v", judged, findings)
	}
}

func TestAMoveForAnEarlierTurnIsNotPlayed(t *testing.T) {
	d := startDevice(t)
	for NextBotMove(&d.table) == nil {
		d.step()
	}
	late := NextBotMove(&d.table)
	late.Think(1, bot.FullHaste)
	d.step()
	for NextBotMove(&d.table) == nil {
		d.step()
	}
	change := d.table.Begin(d.now.Add(time.Minute))
	d.check(Advance(change, late))
	if late.IsFor(&d.table) || !change.Empty() {
		t.Error("the table took a move for a turn that has passed")
	}
}
