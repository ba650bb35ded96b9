package table

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// Whatever people send, each entry reads back as it was decided, nobody sits
// twice or sees two hands of one deal, and the table can always go on.
func TestAnyCommandsLeaveATableSound(t *testing.T) {
	kinds := slices.Sorted(maps.Keys(commands))
	endings := map[ending]int{}
	people := []string{"ann", "ben", "cat", "dan", "eve", "fay"}
	for seed := range uint64(48) {
		random := rand.New(rand.NewPCG(seed, 1))
		rules, _ := engine.Preset(engine.Presets()[int(seed/4)%len(engine.Presets())])
		rules.MaxDeals = 3
		if rules.Preset == "classic" {
			rules.BlindNil, rules.BlindNilPass = engine.BlindNilAlways, 2
		}
		s := waitingRoom(t, protocol.Setup{Rules: &rules, Public: new(seed%2 == 0)})
		if seed%4 == 3 {
			s = quickRoom(t, newcomers("ann", "ben")...)
		}
		type sight struct {
			who  string
			deal int
		}
		seen := map[sight]engine.Seat{}
		for step := range 500 {
			_, waits := s.awaited()
			if task := s.task(); random.IntN(2) == 0 && (waits || task != Nothing && task != Expire) {
				s.step()
			} else {
				s.now = s.now.Add(time.Duration(random.IntN(40)) * time.Second)
				s.offline = Offline{people[random.IntN(len(people))]: s.now.Add(-time.Duration(random.IntN(90)) * time.Second)}
				kind := kinds[random.IntN(len(kinds))]
				// These end a match at once, so most seeds have them only late.
				if (kind == protocol.Concede || kind == protocol.Discard) && step < int(seed)*10 {
					continue
				}
				_ = s.send(people[random.IntN(len(people))], protocol.Command{
					Type: kind, Turn: new(s.turn), Tricks: new(random.IntN(5)), Sure: new(random.IntN(15)),
					Seat: []*engine.Seat{nil, new(engine.Seat(random.IntN(4)))}[random.IntN(2)], Player: people[random.IntN(len(people))],
					Settings: &protocol.Setup{Spectators: new(random.IntN(2) == 0)}, Bytes: "0102030405060708090a0b0c0d0e0f10",
				})
			}
			named := s.People()
			slices.Sort(named)
			s.want("people at the table", len(slices.Compact(slices.Clone(named))), len(named))
			if !s.running() {
				continue
			}
			s.want("empty seats in a match", s.count(occupant.empty), 0)
			_, waits = s.awaited()
			s.want("stuck", s.task() == Expire && !waits && s.pause() == "", false)
			for seat, who := range s.players() {
				if before, ok := seen[sight{who, s.dealNumber()}]; ok && who != "" {
					s.want(who+"'s seat within one deal", engine.Seat(seat), before)
				}
				seen[sight{who, s.dealNumber()}] = engine.Seat(seat)
			}
		}
		endings[s.ending]++
	}
	for _, want := range []ending{playedOut, conceded, discarded} {
		if endings[want] == 0 {
			t.Errorf("no table ended as %s: %v", want, endings)
		}
	}
}
