package table

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

func wishFor(deal int, stage protocol.Phase, made int, seat engine.Seat) protocol.NewPractice {
	return protocol.NewPractice{Practice: protocol.Practice{Table: "SOURCE2345", Deal: deal, Stage: stage, Made: made}, Seat: seat}
}

// practise opens a table for zoe.
func (s *scene) practise(wish protocol.NewPractice) (*scene, error) {
	p := blank(s.t)
	return p, p.change(func(c *Change) error { return c.OpenPractice("zoe", wish, s.Record(nil), shuffle.Hash{7}) })
}

func (s *scene) mustPractise(wish protocol.NewPractice) *scene {
	s.t.Helper()
	p, err := s.practise(wish)
	s.ok(err)
	return p
}

func playedMatch(t fataler, setup protocol.Setup) *scene {
	s := match(t, setup)
	s.playUntil(func() bool { return s.finished() })
	return s
}

// endless returns the rules of a preset with room for three deals, whatever the score.
func endless(preset string) protocol.Setup {
	rules, _ := engine.Preset(preset)
	rules = ForSharedCards(rules, 3)
	if preset == "classic" {
		rules.BlindNil, rules.BlindNilPass = engine.BlindNilAlways, 2
	}
	return protocol.Setup{Rules: &rules}
}

func TestAPracticeBeginsAsItsSourceStoodAtEveryPoint(t *testing.T) {
	stagesMet := map[protocol.Phase]bool{}
	for _, preset := range engine.Presets() {
		type point struct {
			wish protocol.NewPractice
			deal engine.Deal
		}
		var points []point
		s := match(t, endless(preset))
		for ; !s.finished(); s.step() {
			if _, open := s.onTurn(); !open {
				continue
			}
			wish := wishFor(s.dealNumber(), s.Phase(), 0, engine.Seat(len(points)%4))
			if last := len(points) - 1; last >= 0 && points[last].wish.Deal == wish.Deal && points[last].wish.Stage == wish.Stage {
				wish.Made = points[last].wish.Made + 1
			}
			points = append(points, point{wish, s.deal})
		}
		for _, at := range points {
			// One card is much like the next.
			if at.wish.Stage == protocol.Playing && at.wish.Made%17 != 0 {
				continue
			}
			p := s.mustPractise(at.wish)
			stagesMet[at.wish.Stage] = true
			s.want(preset+": the deal", p.deal, at.deal)
			s.want(preset+": the sheet", append([]protocol.ScoredDeal{}, p.sheet...), s.sheet[:at.wish.Deal-1])
			s.want(preset+": who sits", []any{*p.viewOf("zoe").You, p.count(occupant.isBot)}, []any{at.wish.Seat, 3})
		}
	}
	if len(stagesMet) != len(stages) {
		t.Errorf("only these stages were met: %v", stagesMet)
	}
}

func TestALookStandsOnlyWithItsBid(t *testing.T) {
	s := match(t, endless("classic"))
	s.playUntilTurnOf("ann")
	s.ok(s.do("ann", protocol.Look))
	s.playUntil(func() bool { return s.finished() })
	before := int(engine.South+3-s.past[0].Dealer) % 4
	s.want("blind nil is open", s.mustPractise(wishFor(1, protocol.Bidding, before, engine.South)).viewOf("zoe").Legal.BlindNil, true)
	s.want("her hand after her bid", len(s.mustPractise(wishFor(1, protocol.Bidding, before+1, engine.South)).viewOf("zoe").Hand), 13)
}

func TestAPracticeGoesOnWithItsOwnCardsAndCountsForNothing(t *testing.T) {
	for _, preset := range engine.Presets() {
		s := playedMatch(t, endless(preset))
		p := s.mustPractise(wishFor(2, protocol.Playing, 6, engine.East))
		p.playUntil(func() bool { return p.finished() })

		text, err := json.Marshal(p.Record(nil))
		p.ok(err)
		var written record.Record
		p.ok(json.Unmarshal(text, &written))
		_, err = written.Score()
		p.ok(err)
		p.want("a proof is claimed", bytes.Contains(text, []byte("proof")) || p.view().Proof.Commitment != "", false)
		p.want("the second deal's cards", written.Deals[1].Hands, s.past[1].Hands)
		p.want("the third deal is the source's", written.Deals[2].Hands == s.past[2].Hands, false)
		replay, err := p.Replayed(nil, "zoe")
		p.ok(err)
		p.want("the replay", []any{len(replay.Deals), *replay.You, replay.Practice.Table}, []any{3, engine.East, "SOURCE2345"})

		log := string(bytes.Join(p.log, nil))
		for _, secret := range []shuffle.Hash{s.secret, s.commitment, s.past[0].Proof.Seed, s.past[1].Proof.Seed, s.past[2].Proof.Seed} {
			p.want("the log holds a secret of the source", strings.Contains(log, hex(secret)), false)
		}
		p.want("what is due at the end", []any{p.task(), p.dueIn()}, []any{Expire, policy.KeepWaiting})
		p.want("claims at the end", len(p.Index().Claims), 0)
	}
}

func TestAPracticeAfterTheLastCardBeginsWithTheNextDeal(t *testing.T) {
	s := playedMatch(t, deals(2))
	p := s.mustPractise(wishFor(1, protocol.Playing, 52, engine.North))
	p.playUntilTurnOf("zoe")
	p.want("the deal and its dealer", []any{p.dealNumber(), p.deal.Dealer(), p.sheet}, []any{2, s.past[1].Dealer, s.sheet[:1]})
}

func TestAPointThatTheMatchLacksIsRefused(t *testing.T) {
	s := playedMatch(t, deals(2))
	level := wishFor(1, protocol.Bidding, 0, engine.South)
	level.BotLevel = new(protocol.BotLevel("perfect"))
	for cause, wish := range map[string]protocol.NewPractice{
		"deal 0 is not":     wishFor(0, protocol.Bidding, 0, engine.South),
		"deal 3 is not":     wishFor(3, protocol.Bidding, 0, engine.South),
		`stage is "done"`:   wishFor(1, "done", 0, engine.South),
		"made is -1":        wishFor(1, protocol.Playing, -1, engine.South),
		"has 4 moves":       wishFor(1, protocol.Bidding, 5, engine.South),
		"has 0 moves":       wishFor(1, protocol.Passing, 1, engine.South),
		"the match is over": wishFor(2, protocol.Playing, 52, engine.South),
		"botLevel":          level,
	} {
		if _, err := s.practise(wish); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestNoCommandLetsAnyoneElseIntoAPractice(t *testing.T) {
	s := playedMatch(t, deals(2))
	for _, kind := range slices.Sorted(maps.Keys(commands)) {
		for _, sender := range []string{"zoe", "eve"} {
			p := s.mustPractise(wishFor(2, protocol.Playing, 6, engine.West))
			_ = p.send(sender, protocol.Command{Type: kind, Turn: new(p.turn), Seat: new(engine.North), Settings: &protocol.Setup{Spectators: new(true)}})
			access, _ := p.MayRead("eve")
			p.want(string(kind), []any{p.People(), p.host, p.MayView("eve") != nil, access}, []any{[]string{"zoe"}, "", true, Refused})
			p.refused(p.CheckRematch("zoe"), protocol.Forbidden)
		}
	}
}

func TestAWishIsARepeatUntilItsPlayerActs(t *testing.T) {
	wish := wishFor(2, protocol.Playing, 6, engine.West)
	p := playedMatch(t, deals(2)).mustPractise(wish)
	p.ok(p.send("zoe", protocol.Command{Type: protocol.Entropy, Bytes: "0102030405060708090a0b0c0d0e0f10"}))
	p.playUntilTurnOf("zoe")
	p.want("the same wish", p.Fulfils(wish), true)
	stronger := wish
	stronger.BotLevel = new(protocol.Strong)
	for _, other := range []protocol.NewPractice{stronger, wishFor(2, protocol.Playing, 7, engine.West), wishFor(2, protocol.Playing, 6, engine.East)} {
		p.want("another wish", p.Fulfils(other), false)
	}
	p.step()
	p.want("after a card", p.Fulfils(wish), false)
	p.ok(p.do("zoe", protocol.Undo))
	p.ok(p.send("zoe", protocol.Command{Type: protocol.AskHint, Turn: new(p.turn)}))
}

// The file never changes.
func TestAStoredPracticeOpensAndIsNewerToEarlierReleases(t *testing.T) {
	log, err := os.ReadFile("testdata/practice.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	s := blank(t)
	s.Table, err = fold(string(log))
	s.ok(err)
	view := s.viewOf("zoe")
	s.want("its origin", *view.Practice, wishFor(2, protocol.Playing, 6, engine.West).Practice)
	s.want("the seat, the sheet and the hand", []any{*view.You, len(view.Sheet), len(view.Hand)}, []any{engine.West, 1, 11})
	s.playUntil(func() bool { return s.finished() })

	fresh := playedMatch(t, deals(2)).mustPractise(wishFor(1, protocol.Bidding, 0, engine.West))
	s.want("the first entry's version", string(fresh.log[0][:7]), `{"v":3,`)
}
