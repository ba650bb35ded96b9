package clublog

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/store"
)

// hereFor is how long a member counts as here after their page last said so.
const hereFor = 12 * time.Second

// presence knows who has a club's page open. A page has no socket, and says so every few seconds.
type presence struct {
	side store.SideChannel

	mu    sync.Mutex
	clubs map[string]*visitors // by their logs' keys
	swept time.Time
}

// visitors are those who have come to one club through this server.
type visitors struct {
	seen map[string]time.Time
	// announced is who the other servers were last told of, at announcedAt.
	announced   []string
	announcedAt time.Time
}

func newPresence(side store.SideChannel) *presence {
	return &presence{side: side, clubs: map[string]*visitors{}}
}

// Visit notes that a member is at the club, and returns all who are, on any server.
func (all *Logs) Visit(ctx context.Context, at club.Club, player string) ([]string, error) {
	if at.Visit(player, all.store.Now()) != nil {
		err := all.tell(ctx, at.ID, func(c club.Club, now time.Time) *club.Fact { return c.Visit(player, now) })
		if err != nil {
			return nil, err
		}
	}
	return all.presence.visit(ctx, all.logs.Key(at.ID), player)
}

// Here returns the members who are at a club, on any server.
func (all *Logs) Here(ctx context.Context, id string) ([]string, error) {
	key := all.logs.Key(id)
	return all.presence.withElsewhere(ctx, key, all.presence.local(key, time.Now()))
}

func (p *presence) visit(ctx context.Context, key, player string) ([]string, error) {
	here, announce := p.note(key, player, time.Now())
	if announce {
		if err := p.side.Announce(ctx, key, store.Presence{Players: here}); err != nil {
			return nil, err
		}
	}
	return p.withElsewhere(ctx, key, here)
}

// local returns who is here through this server.
func (p *presence) local(key string, now time.Time) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	came := p.clubs[key]
	if came == nil {
		return nil
	}
	return came.present(now)
}

func (v *visitors) present(now time.Time) []string {
	maps.DeleteFunc(v.seen, func(_ string, at time.Time) bool { return now.Sub(at) > hereFor })
	return slices.Sorted(maps.Keys(v.seen))
}

func (p *presence) withElsewhere(ctx context.Context, key string, here []string) ([]string, error) {
	elsewhere, err := p.side.Elsewhere(ctx, key)
	everyone := slices.Concat(here, elsewhere.Players)
	slices.Sort(everyone)
	return slices.Compact(everyone), err
}

// note returns who is here through this server, and whether it is time to tell the others.
func (p *presence) note(key, player string, now time.Time) (here []string, announce bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.swept) > store.PresenceTTL {
		maps.DeleteFunc(p.clubs, func(_ string, v *visitors) bool { return now.Sub(v.announcedAt) > store.PresenceTTL })
		p.swept = now
	}
	came := p.clubs[key]
	if came == nil {
		came = &visitors{seen: map[string]time.Time{}}
		p.clubs[key] = came
	}
	came.seen[player] = now
	here = came.present(now)
	announce = !slices.Equal(here, came.announced) || now.Sub(came.announcedAt) > hereFor
	if announce {
		came.announced, came.announcedAt = here, now
	}
	return here, announce
}
