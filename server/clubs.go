package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/errlog"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// clubs are the clubs' logs. A "code" here is whatever someone has typed: a link, an earlier link, or an id.
type clubs struct {
	logs     *runner.Simple[club.Club, club.Fact]
	store    store.Store
	players  player.Roster
	errorLog *errlog.Log
	presence *clubPresence
}

// A clubDecision returns the fact to store, or nil for none.
type clubDecision = func(club.Club, time.Time) (*club.Fact, error)

// clubIDLength tells an id from a link, which is as long as a table's code.
const clubIDLength = 16

var errTooManyClubs = protocol.Refuse(protocol.Forbidden, protocol.TooManyClubs, "a player may be in %d clubs: leave one", club.MostClubs)

func newClubs(b *backend) *clubs {
	all := &clubs{store: b.store, players: b.players, errorLog: b.errorLog, presence: newClubPresence(b.store)}
	all.logs = runner.NewSimple[club.Club, club.Fact](b.runner, club.Kind, club.ErrNoClub, all.expire)
	b.parents[table.OfClub] = all
	return all
}

func clubKey(id string) string { return club.Kind + "/" + id }

func clubTables(id string) string { return table.Parent{Kind: table.OfClub, Code: id}.List() }

func (all *clubs) expire(ctx context.Context, id string, _ club.Club) error {
	return all.logs.Delete(ctx, id, func(c club.Club) bool { return !c.Deadline().After(all.store.Now()) })
}

// plainClubCode returns a code as it is stored, from one typed in any case.
func plainClubCode(typed string) (string, error) {
	link, err := room.ParseCode(typed)
	id := strings.ToUpper(typed)
	switch {
	case err == nil:
		return link, nil
	case len(id) == clubIDLength && strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "":
		return id, nil
	default:
		return "", club.ErrNoClub
	}
}

// idOf returns the id that a code stands for.
func (all *clubs) idOf(ctx context.Context, typed string) (string, error) {
	code, err := plainClubCode(typed)
	if err != nil || len(code) == clubIDLength {
		return code, err
	}
	key, err := all.store.Holder(ctx, club.LinkClaim(code))
	if errors.Is(err, store.ErrNotFound) {
		return "", club.ErrNoClub
	}
	return strings.TrimPrefix(key, clubKey("")), err
}

// find returns the club that a code stands for, as it is now. It checks nobody's rights.
func (all *clubs) find(ctx context.Context, code string) (club.Club, error) {
	id, err := all.idOf(ctx, code)
	if err != nil {
		return club.Club{}, err
	}
	readcache.DependOn(ctx, store.TableTopic(clubKey(id)))
	found, _, err := all.logs.Read(ctx, id)
	return found, err
}

// view returns a club with its people's names.
func (all *clubs) view(ctx context.Context, code string) (club.View, error) {
	found, err := all.find(ctx, code)
	if err != nil {
		return club.View{}, err
	}
	names, err := all.players.Names(ctx, found.Mentioned()...)
	return club.View{Club: found, Names: names}, err
}

// found makes a club, and returns its link.
func (all *clubs) found(ctx context.Context, owner, name string, setup protocol.Setup) (string, error) {
	if err := all.checkRoomFor(ctx, owner); err != nil {
		return "", err
	}
	id := rand.Text()[:clubIDLength]
	return withFreeLink(func(link string) error {
		first, err := club.Found(id, link, owner, name, setup, all.store.Now())
		if err != nil {
			return err
		}
		return all.logs.Create(ctx, id, first)
	})
}

// withFreeLink has take try new links until one is no other club's.
func withFreeLink(take func(link string) error) (string, error) {
	for {
		link := room.NewCode()
		err := take(link)
		if _, taken := errors.AsType[*store.ClaimError](err); !taken {
			return link, err
		}
	}
}

// checkRoomFor returns nil if the player may be in one more club.
func (all *clubs) checkRoomFor(ctx context.Context, id string) error {
	joined, err := all.store.Count(ctx, club.MemberList(id))
	if err != nil {
		return err
	}
	asked, err := all.store.Count(ctx, club.ApplicantList(id))
	if err == nil && joined+asked >= club.MostClubs {
		return errTooManyClubs
	}
	return err
}

// tell stores what a club is told by another log. If the club is gone, that is a success.
func (all *clubs) tell(ctx context.Context, id string, decide func(club.Club, time.Time) *club.Fact) error {
	_, err := all.logs.Change(ctx, id, func(c club.Club, now time.Time) (*club.Fact, error) { return decide(c, now), nil })
	if errors.Is(err, club.ErrNoClub) {
		return nil
	}
	return err
}

// note puts a duplicate or an event in a club's history, or brings it up to date. It is harmless when repeated.
func (all *clubs) note(ctx context.Context, id string, occasion club.Occasion) error {
	return all.tell(ctx, id, func(c club.Club, now time.Time) *club.Fact { return c.Note(occasion, now) })
}

// Report implements parent.
func (all *clubs) Report(ctx context.Context, outcome table.Outcome) error {
	// Someone who began the match and has been deleted must not come back into the club with its result.
	for seat, starter := range outcome.Starters {
		if starter.ID == "" {
			continue
		}
		_, err := all.players.Profile(ctx, starter.ID)
		if errors.Is(err, player.ErrMissing) {
			outcome.Starters[seat].ID = ""
		} else if err != nil && !errors.Is(err, store.ErrDamaged) {
			return err
		}
	}
	return all.tell(ctx, outcome.Parent.Code, func(c club.Club, _ time.Time) *club.Fact { return c.Count(outcome) })
}

// MayRead implements parent. A club's tables share no cards.
func (*clubs) MayRead(context.Context, table.Parent, string) error { return nil }

// each calls do with the id of every club that keeps anything of a player. It passes over one that is
// damaged, which must not keep a player from their download, or from being deleted or banned.
func (all *clubs) each(ctx context.Context, player string, do func(id string) error) error {
	for _, list := range []string{club.MemberList(player), club.ApplicantList(player), club.TraceList(player)} {
		for page := (store.Page{List: list, Limit: club.MostClubs}); ; {
			rows, next, err := all.store.List(ctx, page)
			for _, row := range rows {
				failure := do(strings.TrimPrefix(row.Table, clubKey("")))
				if !errors.Is(failure, store.ErrDamaged) && !errors.Is(failure, club.ErrNoClub) {
					err = errors.Join(err, failure)
				}
			}
			if err != nil {
				return err
			}
			if next == "" {
				break
			}
			page.After = next
		}
	}
	return nil
}

// forget has each of a player's clubs store what remove returns: [club.Club.Ban] or [club.Club.Erase].
func (all *clubs) forget(ctx context.Context, player string, remove func(club.Club, string) *club.Fact) error {
	return all.each(ctx, player, func(id string) error {
		return all.tell(ctx, id, func(c club.Club, _ time.Time) *club.Fact { return remove(c, player) })
	})
}

func (all *clubs) dataOf(ctx context.Context, player string) ([]protocol.ClubData, error) {
	data := []protocol.ClubData{}
	err := all.each(ctx, player, func(id string) error {
		view, err := all.view(ctx, id)
		if err == nil {
			data = append(data, view.DataOf(player))
		}
		return err
	})
	return data, err
}

// list reads a page of clubs. One whose summary is damaged has only its id.
func (all *clubs) list(ctx context.Context, page store.Page) (listings []protocol.ClubListing, next string, err error) {
	rows, next, err := all.store.List(ctx, page)
	if err != nil {
		return nil, "", err
	}
	listings = make([]protocol.ClubListing, len(rows))
	for i, row := range rows {
		listings[i], err = club.ReadSummary(row.Summary)
		if err != nil {
			all.errorLog.Error("a club is listed without its name", store.Damaged("the summary of "+row.Table, err))
		}
		listings[i].ID = strings.TrimPrefix(row.Table, clubKey(""))
		// Unlike a count, a list tells the cache when one of its tables ends.
		tables, _, err := all.store.List(ctx, store.Page{List: clubTables(listings[i].ID), Limit: club.MostTables})
		if err != nil {
			return nil, "", err
		}
		listings[i].Tables = len(tables)
	}
	return listings, next, nil
}

// remove deletes a club for the server's host, even one that is damaged. Its tables play on.
func (all *clubs) remove(ctx context.Context, code string) error {
	id, err := all.idOf(ctx, code)
	if err != nil {
		return err
	}
	err = all.logs.Delete(ctx, id, func(club.Club) bool { return true })
	if errors.Is(err, store.ErrDamaged) {
		return all.store.Discard(ctx, clubKey(id))
	}
	return err
}

// appoint makes a player an owner, for the server's host.
func (all *clubs) appoint(ctx context.Context, code, player string) (protocol.Player, error) {
	profile, err := all.players.Profile(ctx, player)
	if err != nil {
		return protocol.Player{}, err
	}
	if profile.Banned {
		return protocol.Player{}, fmt.Errorf("%s is banned: unban them first", player)
	}
	id, err := all.idOf(ctx, code)
	if err != nil {
		return protocol.Player{}, err
	}
	_, err = all.logs.Change(ctx, id, func(c club.Club, now time.Time) (*club.Fact, error) { return c.Appoint(player, now) })
	return profile.Player(), err
}
