// Package clublog keeps clubs in the store: it finds one by its code, stores what package club decides, and is the
// parent of its tables. It checks nobody's rights.
//
// A "code" here is whatever someone has typed: a link, an earlier link, or an id.
package clublog

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Logs are the logs of all clubs.
type Logs struct {
	logs     *runner.Simple[club.Club, club.Fact]
	store    store.Store
	players  player.Roster
	presence *presence
}

// A Decision returns the fact to store, or nil for none. It may run again.
type Decision = func(club.Club, time.Time) (*club.Fact, error)

// idLength tells an id from a link, which is as long as a table's code.
const idLength = 16

// New registers the logs with a runner that has yet to start.
func New(r *runner.Runner, players player.Roster) *Logs {
	all := &Logs{store: players.Store, players: players, presence: newPresence(players.Store)}
	all.logs = runner.NewSimple[club.Club, club.Fact](r, club.Kind, club.ErrNoClub, all.expire)
	return all
}

// TableList has a club's unfinished tables.
func TableList(id string) string { return table.Parent{Kind: table.OfClub, Code: id}.List() }

func (all *Logs) expire(ctx context.Context, id string, _ club.Club) error {
	return all.logs.Delete(ctx, id, func(c club.Club) bool { return !c.Deadline().After(all.store.Now()) })
}

// ParseCode returns a code as it is stored, from one typed in any case.
func ParseCode(typed string) (string, error) {
	link, err := room.ParseCode(typed)
	id := strings.ToUpper(typed)
	switch {
	case err == nil:
		return link, nil
	case len(id) == idLength && strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "":
		return id, nil
	default:
		return "", club.ErrNoClub
	}
}

// idOf returns the id that a code stands for.
func (all *Logs) idOf(ctx context.Context, typed string) (string, error) {
	code, err := ParseCode(typed)
	if err != nil || len(code) == idLength {
		return code, err
	}
	key, err := all.store.Holder(ctx, club.LinkClaim(code))
	if errors.Is(err, store.ErrNotFound) {
		return "", club.ErrNoClub
	}
	return all.logs.CodeOf(key), err
}

// Find returns the club that a code stands for, as it is now.
func (all *Logs) Find(ctx context.Context, code string) (club.Club, error) {
	id, err := all.idOf(ctx, code)
	if err != nil {
		return club.Club{}, err
	}
	readcache.DependOn(ctx, store.TableTopic(all.logs.Key(id)))
	return all.logs.Read(ctx, id)
}

// View returns a club with its people's names.
func (all *Logs) View(ctx context.Context, code string) (club.View, error) {
	found, err := all.Find(ctx, code)
	if err != nil {
		return club.View{}, err
	}
	names, err := all.players.Names(ctx, found.Mentioned()...)
	return club.View{Club: found, Names: names}, err
}

// Create makes a club, and returns its link.
func (all *Logs) Create(ctx context.Context, owner, name string, setup protocol.Setup) (string, error) {
	if err := all.CheckRoomFor(ctx, owner); err != nil {
		return "", err
	}
	id := rand.Text()[:idLength]
	return WithFreeLink(func(link string) error {
		first, err := club.Found(id, link, owner, name, setup, all.store.Now())
		if err != nil {
			return err
		}
		return all.logs.Create(ctx, id, first)
	})
}

// WithFreeLink has take try new links until one is no other club's.
func WithFreeLink(take func(link string) error) (string, error) {
	for {
		link := room.NewCode()
		err := take(link)
		if _, taken := errors.AsType[*store.ClaimError](err); !taken {
			return link, err
		}
	}
}

// Change stores the fact that decide returns, and returns the club after it.
func (all *Logs) Change(ctx context.Context, id string, decide Decision) (club.Club, error) {
	return all.logs.Change(ctx, id, decide)
}

// tell stores what a club is told, and cannot refuse. If the club is gone, that is a success.
func (all *Logs) tell(ctx context.Context, id string, decide func(club.Club, time.Time) *club.Fact) error {
	_, err := all.logs.Change(ctx, id, func(c club.Club, now time.Time) (*club.Fact, error) { return decide(c, now), nil })
	if errors.Is(err, club.ErrNoClub) {
		return nil
	}
	return err
}

// Note puts a duplicate or an event in a club's history, or brings it up to date. It is harmless when repeated.
func (all *Logs) Note(ctx context.Context, id string, occasion club.Occasion) error {
	// Someone who has been deleted must not come back into the club as a winner.
	var winners []string
	for _, winner := range occasion.Winners {
		deleted, err := all.players.Deleted(ctx, winner)
		if err != nil {
			return err
		}
		if !deleted {
			winners = append(winners, winner)
		}
	}
	occasion.Winners = winners
	return all.tell(ctx, id, func(c club.Club, now time.Time) *club.Fact { return c.Note(occasion, now) })
}

// Report counts the match of one of a club's tables, once however often it is called.
func (all *Logs) Report(ctx context.Context, outcome table.Outcome) error {
	// Someone who began the match and has been deleted must not come back into the club with its result.
	for seat, starter := range outcome.Starters {
		if starter.ID == "" {
			continue
		}
		deleted, err := all.players.Deleted(ctx, starter.ID)
		if err != nil {
			return err
		}
		if deleted {
			outcome.Starters[seat].ID = ""
		}
	}
	return all.tell(ctx, outcome.Parent.Code, func(c club.Club, _ time.Time) *club.Fact { return c.Count(outcome) })
}

// MayRead lets members read a past match that had no watchers.
func (all *Logs) MayRead(ctx context.Context, of table.Parent, player string) error {
	found, err := all.Find(ctx, of.Code)
	if errors.Is(err, club.ErrNoClub) || err == nil && found.CheckMember(player) != nil {
		return table.ErrNoWatchers
	}
	return err
}

var errTablesFull = protocol.Refuse(protocol.Forbidden, protocol.ClubTablesFull,
	"a club may have %d unfinished tables: finish one, or throw it away", club.MostTables)

// CheckRoomForTable returns nil if the club may have one more unfinished table.
func (all *Logs) CheckRoomForTable(ctx context.Context, id string) error {
	unfinished, err := all.store.Count(ctx, TableList(id))
	if err == nil && unfinished >= club.MostTables {
		return errTablesFull
	}
	return err
}

// CheckRematch returns nil if a player may open one more table in the club, for the people of a finished one.
func (all *Logs) CheckRematch(ctx context.Context, id, player string, people []string) error {
	found, err := all.Find(ctx, id)
	if errors.Is(err, club.ErrNoClub) {
		return nil // its tables play on
	}
	if err != nil {
		return err
	}
	if err := found.CheckRematch(player, people); err != nil {
		return err
	}
	return all.CheckRoomForTable(ctx, id)
}

// List reads a page of clubs. One whose summary is damaged has only its id.
func (all *Logs) List(ctx context.Context, page store.Page) (listings []protocol.ClubListing, next string, err error) {
	rows, next, err := all.store.List(ctx, page)
	if err != nil {
		return nil, "", err
	}
	listings = make([]protocol.ClubListing, len(rows))
	for i, row := range rows {
		listings[i], err = club.ReadSummary(row.Summary)
		if err != nil {
			all.players.Errors.Error("a club is listed without its name", store.Damaged("the summary of "+row.Table, err))
		}
		listings[i].ID = all.logs.CodeOf(row.Table)
		// Unlike a count, a list tells the cache when one of its tables ends.
		tables, _, err := all.store.List(ctx, store.Page{List: TableList(listings[i].ID), Limit: club.MostTables})
		if err != nil {
			return nil, "", err
		}
		listings[i].Tables = len(tables)
	}
	return listings, next, nil
}

// Delete removes a club for the server's host, even one that is damaged. Its tables play on.
func (all *Logs) Delete(ctx context.Context, code string) error {
	id, err := all.idOf(ctx, code)
	if err != nil {
		return err
	}
	return all.logs.Discard(ctx, id)
}
