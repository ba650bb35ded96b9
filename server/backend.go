package server

import (
	"log/slog"
	"time"

	"github.com/spades/spades/server/internal/blocklist"
	"github.com/spades/spades/server/internal/botpool"
	"github.com/spades/spades/server/internal/clublog"
	"github.com/spades/spades/server/internal/duplicatelog"
	"github.com/spades/spades/server/internal/errlog"
	"github.com/spades/spades/server/internal/eventlog"
	"github.com/spades/spades/server/internal/figures"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/playerlog"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// A backend is a store with the players and logs on it: all that an admin command needs, with or without a server.
type backend struct {
	store      store.Store
	players    player.Roster
	runner     *runner.Runner
	bots       *botpool.Pool
	rooms      *room.Registry
	parents    parents
	ruleBooks  *playerlog.Logs[rulebook.Book, rulebook.Fact]
	blocks     *playerlog.Logs[blocklist.List, blocklist.Fact]
	figures    *playerlog.Logs[figures.History, figures.Fact]
	notices    *push.Sender
	clubs      *clublog.Logs
	duplicates *duplicatelog.Logs
	events     *eventlog.Logs
	errorLog   *errlog.Log
}

type backendConfig struct {
	store   store.Store
	policy  table.Policy
	metrics *metrics
	log     *slog.Logger
	push    push.Settings
	// passive backends change logs when asked, and leave all deadlines to the servers.
	passive bool
	// leastHaste is the haste of bots in an idle pool.
	leastHaste int
	// zone is that of the daily deals, or nil for UTC.
	zone *time.Location
}

func newBackend(config backendConfig) backend {
	b := backend{store: config.store, parents: parents{}, errorLog: errlog.New(config.log)}
	b.players = player.Roster{Store: b.store, Errors: b.errorLog}
	b.runner = runner.New(runner.Config{Store: b.store, Meters: config.metrics.runner, Logger: config.log})
	b.bots = botpool.New(botpool.Config{Meters: config.metrics.bots, Logger: config.log, LeastHaste: config.leastHaste})
	b.notices = push.New(push.Config{
		Settings: config.push, Runner: b.runner, Players: b.players, Outcomes: config.metrics.notices, Errors: b.errorLog,
		Needed: b.needsNotice,
	})
	var call func(code string, to table.Wait)
	if !config.passive {
		call = func(code string, to table.Wait) { b.notices.Send(push.OfTurn(code, to.Turn), to.Player) }
	}
	b.rooms = room.NewRegistry(room.Config{
		Runner: b.runner, Bots: b.bots, Store: b.store, Players: b.players, Report: b.parents.report,
		Policy: config.policy, Meters: config.metrics.rooms, Call: call,
	})
	b.ruleBooks = playerlog.New[rulebook.Book, rulebook.Fact](b.runner, rulebook.Kind, b.players)
	b.blocks = playerlog.New[blocklist.List, blocklist.Fact](b.runner, blocklist.Kind, b.players)
	b.figures = playerlog.New[figures.History, figures.Fact](b.runner, figures.Kind, b.players)
	b.duplicates = duplicatelog.New(duplicatelog.Config{
		Runner: b.runner, Players: b.players, Rooms: b.rooms, Keep: config.policy.KeepFinished, Zone: config.zone,
	})
	b.clubs = clublog.New(b.runner, b.players)
	b.events = eventlog.New(eventlog.Config{
		Runner: b.runner, Players: b.players, Rooms: b.rooms, Clubs: b.clubs, Notices: b.notices, Policy: config.policy,
	})
	b.parents[table.OfDuplicate], b.parents[table.OfClub], b.parents[table.OfEvent] = b.duplicates, b.clubs, b.events
	// Every kind of log must be registered by now, or the sweep would take it for a later release's.
	if !config.passive {
		b.runner.Start()
	}
	return b
}

func (b *backend) close() error {
	b.notices.Close()
	b.runner.Close()
	b.bots.Close()
	return b.store.Close()
}
