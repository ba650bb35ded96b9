package load

import (
	"context"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server"
	"github.com/spades/spades/server/protocol"
)

// until ends a run once its report is enough.
type until struct {
	enough func(Report) bool
	stop   func()
}

func (until) Seated() {}

func (u until) Measured(soFar Report) {
	if u.enough(soFar) {
		u.stop()
	}
}

// serve starts a server, and returns its address.
func serve(t *testing.T) string {
	running, err := server.Start(t.Context(), server.Config{Storage: server.Storage{Data: t.TempDir()}, Listen: "127.0.0.1:0", NoRateLimits: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = running.Close() })
	return "http://" + running.Addr().String()
}

func TestARunPlaysMatchAfterMatchAndTimesTheMoves(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	r, err := Run(ctx, Plan{
		URLs: []string{serve(t)}, Tables: 2, Watchers: 2, Bots: 1, BotLevel: protocol.Easy,
		Deals: 1, Think: time.Millisecond, For: time.Minute,
	}, until{func(r Report) bool { return r.Matches >= 4 }, stop})
	if err != nil || r.Errors > 0 || r.Reconnects > 0 || r.Matches < 4 || r.Sockets != 8 || r.Moves < 100 {
		t.Fatalf("got %+v, %v", r, err)
	}
	if r.Answer.P50 <= 0 || r.Arrival.P50 <= 0 || r.Watcher.P50 <= 0 {
		t.Errorf("something was not timed: %+v", r)
	}
}

func TestPercentilesAreWithinTwoPercent(t *testing.T) {
	var h histogram
	for ms := range 1000 {
		h.add(time.Duration(ms+1) * time.Millisecond)
	}
	got := h.percentiles()
	for _, pair := range [][2]float64{{got.P50, 500}, {got.P90, 900}, {got.P99, 990}, {got.Max, 1000}} {
		if math.Abs(pair[0]/pair[1]-1) > 0.02 {
			t.Errorf("got %v, want about %v", pair[0], pair[1])
		}
	}
}

func TestTheChecksCatchAWrongServer(t *testing.T) {
	rules := engine.Classic()
	rules.MaxDeals = 1
	deal, _ := engine.NewMatch(rules).Deal(engine.North, shuffle.Hands(shuffle.Hash{}, engine.BySeat[shuffle.Entropy]{}, rules.Deck, engine.North))
	for deal.Stage() != engine.Done {
		move := engine.BidMove(3)
		for card := range deal.Legal().Cards.All() {
			move = engine.PlayMove(card)
		}
		_ = deal.Apply(deal.Turn(), move)
	}
	kept, match := record.Record{Rules: rules, Deals: []record.Deal{record.DealOf(&deal)}}, engine.NewMatch(rules).Settle(deal.Result())
	last := protocol.View{Table: protocol.Table{Score: match.Score, Winner: match.Winner}}
	if err := checkRecord(kept, last, []playedCard{{1, 5, deal.Plays()[5]}}); err != nil {
		t.Fatal(err)
	}
	withHand := &protocol.View{Play: protocol.Play{Turn: &protocol.Turn{}}, Own: protocol.Own{You: new(engine.South), Hand: deal.Plays()[:12]}}
	for want, err := range map[string]error{
		"acknowledged": checkRecord(kept, last, []playedCard{{1, 5, deal.Plays()[6]}}),
		"score":        checkRecord(kept, protocol.View{}, nil),
		"watcher":      checkView(withHand, true),
		"number":       checkView(withHand, false),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}
