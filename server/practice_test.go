package server

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// lateIn is a wish to play East's last three cards of a deal.
func lateIn(table string, deal int) protocol.NewPractice {
	return protocol.NewPractice{
		Practice: protocol.Practice{Table: table, Deal: deal, Stage: protocol.Playing, Made: 40},
		Seat:     engine.East, BotLevel: new(protocol.Easy), Pace: new(protocol.Instant),
	}
}

func (p *person) practise(wish protocol.NewPractice) string {
	return must(p.NewPractice(p.site.ctx, wish))
}

func (p *person) practiceError(wish protocol.NewPractice) error {
	_, err := p.NewPractice(p.site.ctx, wish)
	return err
}

func TestAPlayerHasOnePracticeHoweverOftenTheyAsk(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		source := s.playOut(ann.open(short(1)).do(protocol.Start)).Code
		wish := lateIn(source, 1)
		// The practice is to be the last table that Ben may have.
		for range tablesAPlayer - 1 {
			must(ben.OpenTable(s.ctx, protocol.Setup{}))
		}

		var codes [2]string
		var errs [2]error
		var taps sync.WaitGroup
		for i := range codes {
			taps.Go(func() { codes[i], errs[i] = ben.NewPractice(s.ctx, wish) })
		}
		taps.Wait()
		s.want("a double tap", []any{errs, codes[0]}, []any{[2]error{}, codes[1]})

		first := ben.join(codes[0])
		s.want("its origin", *first.until(onTurn).Practice, wish.Practice)
		s.refused(ben.practiceError(lateIn(source, 2)), protocol.NotFound)
		first.move()
		second := ben.join(ben.practise(wish))
		s.want("the first", *first.until(finished).Ending, protocol.Discarded)
		s.want("his tables", len(ben.me().Tables), tablesAPlayer)

		s.want("the second", *s.playOut(second).Ending, protocol.PlayedOut)
		s.want("its record", ben.dealsAt(second.code)[0].Plays[:40], ann.dealsAt(source)[0].Plays[:40])
		must(ben.OpenTable(s.ctx, protocol.Setup{}))
		s.refused(ben.practiceError(wish), protocol.TooManyTables)
	})
}

func TestADamagedPracticeMakesWayForTheNext(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, logs := s.player("Ann"), s.servers[0].store
		wish := lateIn(s.playOut(ann.open(short(1)).do(protocol.Start)).Code, 1)
		damaged := ann.join(ann.practise(wish))
		// No bot appends while she is on turn.
		damaged.until(onTurn)
		head := must(logs.Read(s.ctx, damaged.code, store.Head{})).Head
		s.ok(logs.Append(s.ctx, store.Append{Table: damaged.code, After: head, Entry: store.Entry{ID: 7, Data: []byte(`{"v":1,"facts":7}`)}}))
		next := ann.practise(wish)
		tables := ann.me().Tables
		s.want("her tables", []any{len(tables), tables[0].Code, next != damaged.code}, []any{1, next, true})
	})
}

// practiceKeepsTheSeal has Ann, who has finished a duplicate, practise on her table of it. Ben is playing his, and Eve has not begun.
func (s *site) practiceKeepsTheSeal(code, hers, his string, ann, ben, eve *person) {
	for _, source := range []string{hers, his} {
		s.refused(ben.practiceError(lateIn(source, 1)), protocol.CardsSealed)
		s.refused(eve.practiceError(lateIn(source, 1)), protocol.CardsSealed)
	}

	// Ann may practise on what she has played, and that opens no way for anyone else.
	practice := ann.join(ann.practise(lateIn(hers, 2)))
	s.refused(eve.joinError(practice.code), protocol.NoWatchers)
	s.playOut(practice)
	_, sealed := waysOut(code, ann.id, []string{practice.code})
	for _, viewer := range []*person{ben, eve, s.stranger()} {
		for _, route := range sealed {
			status, body := viewer.get(route)
			s.want(route+" gave "+body, []any{status, telling.FindString(body)}, []any{http.StatusForbidden, ""})
		}
	}
	s.refused(ben.practiceError(lateIn(practice.code, 1)), protocol.NoWatchers)
	_, err := ann.NewDuplicate(s.ctx, protocol.NewDuplicate{Table: practice.code})
	s.refused(err, protocol.CardsSealed)
}

func TestAPracticeOfAMatchInPlayTellsNothingOfItsPresentDeal(t *testing.T) {
	s := embedded(t, Config{})
	ann, eve := s.player("Ann"), s.player("Eve")
	match := ann.open(short(2)).do(protocol.Start)
	for match.until(onTurn).Deal == 1 {
		match.move()
	}
	s.refused(eve.practiceError(lateIn(match.code, 2)), protocol.NotFound)

	wish := lateIn(match.code, 1)
	wish.Seat, wish.Made = engine.South, 52
	practice := eve.join(eve.practise(wish))
	view := practice.until(onTurn)
	s.want("Eve has Ann's hand", []any{view.Deal, engine.CardsOf(view.Hand...) == engine.CardsOf(match.View().Hand...)}, []any{2, false})
	_, body := eve.get("tables/" + practice.code + "/record")
	s.want(body, strings.Contains(body, "proof"), false)

	s.ok(match.send(protocol.Command{Type: protocol.Configure, Settings: &protocol.Setup{Spectators: new(false)}}))
	s.refused(eve.practiceError(lateIn(match.code, 1)), protocol.NoWatchers)
}
