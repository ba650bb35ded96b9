package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *site) entries(code string) []store.Entry {
	return must(s.servers[0].store.Read(s.ctx, code, store.Head{})).Entries
}

// write stores a log under a new code.
func (s *site) write(log []string) string {
	s.url()
	code := strings.NewReplacer("0", "X", "1", "Y").Replace(fmt.Sprintf("TEST%06d", s.visits))
	var head store.Head
	for _, data := range log {
		next := store.Append{Table: code, After: head, Entry: store.Entry{ID: 1 + uint64(head.Seq), Data: []byte(data)}}
		s.ok(s.servers[0].store.Append(s.ctx, next))
		head = next.Head()
	}
	return code
}

var (
	dealtHands = regexp.MustCompile(`"hands":(\{.*?\})`)
	secretHash = regexp.MustCompile(`"(secret|seed)":"[0-9a-f]{64}"`)
)

// shuffled returns the log of a match in which the cards that are hidden lie
// elsewhere, and the secret is another. Every move of the log is still legal.
func shuffled(log []string, hidden engine.Cards, random *rand.Rand) ([]string, bool) {
	log = slices.Clone(log)
	dealt := 0
	for i, entry := range log {
		if dealtHands.MatchString(entry) {
			dealt = i
		}
	}
	for _, i := range []int{0, dealt} {
		log[i] = secretHash.ReplaceAllString(log[i], `"$1":"`+strings.Repeat("7", 64)+`"`)
	}
	original, moved := log[dealt], false
	written := dealtHands.FindStringSubmatch(original)[1]
	var hands engine.BySeat[engine.Cards]
	_ = json.Unmarshal([]byte(written), &hands)
	cards := slices.Collect(hidden.All())
	for try := 0; try < 12 && len(cards) > 1; try++ {
		pair, next := engine.CardsOf(cards[random.IntN(len(cards))], cards[random.IntN(len(cards))]), hands
		for seat := range next {
			if (next[seat]&pair).Len() == 1 && pair.Len() == 2 {
				next[seat] ^= pair
			}
		}
		before := log[dealt]
		log[dealt] = strings.Replace(original, written, string(must(json.Marshal(next))), 1)
		if next != hands && readable(log) {
			hands, moved = next, true
		} else {
			log[dealt] = before
		}
	}
	return log, moved
}

func readable(log []string) bool {
	t := new(table.New("", &table.Policy{}))
	for _, entry := range log {
		change, err := t.Replay([]byte(entry))
		if err != nil {
			return false
		}
		t = &change.Table
	}
	return true
}

// Two tables differ only in cards that one viewer cannot see. The viewer joins
// each, errs, reads every route and sees the next move, and gets the same bytes.
func TestShufflingHiddenCardsChangesNoByteThatAViewerIsSent(t *testing.T) {
	s := embedded(t, Config{NoRateLimits: true, Patience: time.Hour})
	setup := short(2)
	setup.Rules.NilPass = 2
	people := engine.BySeat[*person]{s.player("N"), s.player("E"), s.player("S"), s.player("W")}
	host := people[engine.South].open(setup)
	tabs := []*tab{host, people[engine.North].sit(host.code), people[engine.East].sit(host.code), people[engine.West].sit(host.code)}
	host.do(protocol.Start)
	var playing []func() error
	for _, tab := range tabs {
		playing = append(playing, func() error {
			_, err := tab.Play(s.ctx, func(v protocol.View) engine.Move {
				if v.Phase == protocol.Bidding && *v.You == engine.North {
					return engine.BidMove(0)
				}
				return firstLegal(v)
			})
			return err
		})
	}
	s.want("errors", race(playing...), make([]error, 4))
	played := must(people[0].Record(s.ctx, host.code))
	var log []string
	for _, entry := range s.entries(host.code) {
		log = append(log, string(entry.Data))
	}

	random, shuffles := rand.New(rand.NewPCG(1, 2)), 0
	for point, step := range stepsOf(played) {
		// Each point is seen by one of five viewers, so that all kinds of moment meet all kinds of viewer.
		viewer, hidden := s.stranger(), engine.Standard.Cards()&^step.shown
		if seat := point % 5; seat < 4 {
			viewer = people[seat]
			hidden &^= step.known[seat]
		}
		at := 5 + point + step.deal // the waiting room takes four entries, and each deal one
		if point%2 == 1 && point > 12 {
			continue
		}
		other, moved := shuffled(log[:at+1], hidden, random)
		if !moved {
			continue
		}
		shuffles++
		mover := people[step.seat]
		s.want(fmt.Sprint("what is sent at move ", point),
			s.allSentTo(viewer, s.write(other[:at]), mover, step), s.allSentTo(viewer, s.write(log[:at]), mover, step))
	}
	if shuffles < 40 {
		t.Errorf("only %d points had cards to shuffle", shuffles)
	}
}

// A step is a move, with the cards that are open to all and to each seat once it is made.
type step struct {
	deal, turn int
	seat       engine.Seat
	move       engine.Move
	shown      engine.Cards
	known      engine.BySeat[engine.Cards]
}

func stepsOf(r record.Record) (steps []step) {
	match := engine.NewMatch(r.Rules)
	for number, deal := range r.Deals {
		done := must(deal.Replay(match, func(before *engine.Deal, seat engine.Seat, move engine.Move) {
			after := *before
			_ = after.Apply(seat, move)
			next := step{deal: number, turn: len(steps) + number + 1, seat: seat, move: move, shown: engine.CardsOf(after.Plays()...)}
			for _, s := range engine.Seats() {
				next.known[s] = deal.Hands[s] | after.Position(s).Got
			}
			steps = append(steps, next)
		}))
		match = match.Settle(done.Result())
	}
	return steps
}

// Only a countdown, which follows the real clock, may differ.
var countdown = regexp.MustCompile(`"coverIn":\d+|"takeHostIn":\d+`)

func (s *site) allSentTo(viewer *person, code string, mover *person, next step) string {
	moving := mover.join(code)
	defer moving.Close()
	w, sent := viewer.wire(code)
	defer w.Close()
	if viewer.Token == "" {
		sent += w.frame() // the count of watchers follows a second later, and must not come between the frames below
	}
	for _, card := range []string{"AS", "2C", "9H"} {
		if viewer != mover {
			w.say(fmt.Sprintf(`{"type":"play","id":"x","turn":%d,"card":%q}`, next.turn, card))
			sent += w.frame()
		}
	}
	for _, route := range []string{"record", "replay", "chances?seat=E", fmt.Sprintf("review?seat=E&deal=%d", next.deal+1)} {
		_, body := s.request(http.MethodGet, "/api/v1/tables/"+code+"/"+route, "", "Authorization", "Bearer "+viewer.Token)
		sent += body
	}
	s.ok(moving.Move(s.ctx, next.turn, next.move))
	sent += w.frame()
	s.want("the move was seen", strings.Contains(sent, fmt.Sprintf(`"turn":{"id":%d,`, next.turn+1)), true)
	return countdown.ReplaceAllString(strings.ReplaceAll(sent, code, ""), "")
}

func TestWhoeverGivesUpASeatGetsNoMoreOfItsCardsInAnyTab(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		first := ann.open(short(2)).do(protocol.Start)
		ann.URL = s.url()
		second := ann.join(first.code)
		first.move()
		first.until(onTurn)
		first.do(protocol.Stand)
		for _, tab := range []*tab{first, second} {
			tab.until(finished)
			messages, _ := tab.heard()
			stood := slices.IndexFunc(messages, func(m protocol.Message) bool {
				return strings.Contains(string(m.View), `"you":null,"hand":[],"legal":null`)
			})
			s.want("told of standing", stood > 0, true)
			for _, message := range messages[stood+1:] {
				s.want(string(message.View), regexp.MustCompile(`"(hand|legal|received)"`).Match(message.View), false)
			}
		}
	})
}

func TestLegalMovesGoOnlyToWhoeverIsOnTurn(t *testing.T) {
	s := embedded(t, Config{})
	host := s.player("Ann").open(short(1))
	friend, watcher := s.player("Ben").sit(host.code), s.stranger().join(host.code)
	s.playOut(host.do(protocol.Start), friend)
	watcher.until(finished)
	for tab, want := range map[*tab]int{host: 14, friend: 14, watcher: 0} {
		messages, _ := tab.heard()
		view, turns := map[string]json.RawMessage{}, map[string]bool{}
		for _, message := range messages {
			_ = json.Unmarshal(message.View, &view)
			if string(view["legal"]) != "null" {
				var turn protocol.Turn
				s.ok(json.Unmarshal(view["turn"], &turn))
				s.want("seat on turn", `"`+turn.Seat.String()+`"`, string(view["you"]))
				turns[fmt.Sprint(turn.ID)] = true
			}
		}
		s.want("turns with legal moves", len(turns), want)
	}
}
