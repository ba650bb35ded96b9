package server

import (
	"sync"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// openAtOnce has a player ask for that many tables at once, through all servers.
func (p *person) openAtOnce(tables int) {
	errs := make([]error, tables)
	var opening sync.WaitGroup
	for i := range errs {
		device := p.site.stranger()
		device.Token = p.Token
		opening.Go(func() { _, errs[i] = device.OpenTable(p.site.ctx, short(1)) })
	}
	opening.Wait()
	for _, err := range errs {
		if err != nil {
			p.site.refused(err, protocol.TooManyTables)
		}
	}
}

func TestNoWayToASeatLeadsPastTheLimitOfTables(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		anns := ann.open(short(1))
		bens := ben.sit(anns.code)
		s.playOut(anns.do(protocol.Start), bens)
		setup := short(2)
		setup.Public = new(true)
		waitingRoom, running := ben.open(short(1)), ben.open(setup).do(protocol.Start)
		lateSeat := ann.sit(running.code)

		ann.openAtOnce(120)
		s.want("seats, beside the one that she waits for", len(ann.me().Tables), tablesAPlayer-1)
		sit := protocol.Command{Type: protocol.Sit}
		s.refused(ann.join(waitingRoom.code).send(sit), protocol.TooManyTables)
		s.refused(ann.join(ben.open(setup).do(protocol.Start).code).send(sit), protocol.TooManyTables)
		for range 2 {
			_, err := ann.QuickMatch(s.ctx, "classic")
			s.refused(err, protocol.TooManyTables)
			ben.quick() // so that she would next join a table, and not open one
		}
		s.refused(anns.send(protocol.Command{Type: protocol.Rematch}), protocol.TooManyTables)

		rematch := ben.join(*bens.do(protocol.Rematch).View().Next).View()
		s.want("a rematch without her", []any{rematch.Seats[engine.South] == nil, *rematch.Host}, []any{true, ben.id})

		for len(running.until(func(v protocol.View) bool { return onTurn(v) || len(v.Sheet) > 0 }).Sheet) == 0 {
			running.move()
		}
		lateSeat.until(func(v protocol.View) bool { return v.You != nil })
		s.want("seats, with the one that she waited for", len(ann.me().Tables), tablesAPlayer)
		lateSeat.do(protocol.Stand)
		ann.sit(waitingRoom.code)
	})
}

func TestSeatsPastTheLimitFromTheFirstReleaseAreAllShown(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	const seats = tablesAPlayer + 3
	for i := range seats {
		blank := table.New(string(rune('A'+i)), new(table.Policy))
		change := blank.Begin(s.servers[0].store.Now())
		s.ok(change.Open(ann.id, short(1), shuffle.Hash{}))
		index := change.Index()
		s.ok(s.servers[0].cache.Store().Append(s.ctx, store.Append{
			Table: blank.Code(), Entry: store.Entry{ID: 1, Data: must(change.Entry())},
			Index: &store.Index{Created: 1, Summary: must(index.Summary()), Lists: index.Lists},
		}))
	}
	s.want("seats", len(ann.me().Tables), seats)
}
