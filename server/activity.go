package server

import (
	"context"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	// wholeSite is the name under which servers tell each other how many people they have, as rooms do for a table.
	wholeSite = "site/people"
	// A count that has changed is announced within countEvery.
	countEvery = 2 * time.Second
)

func (s *Server) activity(ctx context.Context) (*protocol.Activity, error) {
	elsewhere, err := s.store.Elsewhere(ctx, wholeSite)
	if err != nil {
		return nil, err
	}
	activity := &protocol.Activity{People: s.sockets.ofPlayer.Holders() + elsewhere.Watchers, Waiting: []protocol.Queue{}}
	for _, preset := range engine.Presets() {
		people, err := s.waitingFor(ctx, preset)
		if err != nil {
			return nil, err
		}
		if len(people) > 0 {
			activity.Waiting = append(activity.Waiting, protocol.Queue{Preset: preset, People: people})
		}
	}
	return activity, nil
}

func (s *Server) waitingFor(ctx context.Context, preset string) (people []protocol.Player, err error) {
	queues, err := s.list(ctx, store.Page{List: table.QuickList(preset), Limit: tablesToTry})
	for _, listing := range queues.Tables {
		for _, who := range listing.Seats {
			if who != nil && who.Player != nil {
				people = append(people, protocol.Player{ID: *who.Player, Name: who.Name})
			}
		}
	}
	return people, err
}

// announcePeople tells the other servers how many people are on this one, until ctx ends.
func (s *Server) announcePeople(ctx context.Context) {
	ticker := time.NewTicker(countEvery)
	defer ticker.Stop()
	announced := 0
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		// An announcement expires, so it is renewed for as long as anyone is here. One that fails is made again.
		people := s.sockets.ofPlayer.Holders()
		if people+announced > 0 && s.store.Announce(ctx, wholeSite, store.Presence{Watchers: people}) == nil {
			announced = people
		}
	}
}

// withdrawPeople keeps those who move to another server, when this one stops, from being counted twice.
func (s *Server) withdrawPeople(ctx context.Context) {
	if s.runner.Ready() {
		_ = s.store.Announce(ctx, wholeSite, store.Presence{}) // it expires anyway
	}
}
