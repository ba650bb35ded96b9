package server

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// hereFor is how long a member counts as here after their page last said so.
const hereFor = 12 * time.Second

// clubPresence knows who has a club's page open. A page has no socket, and says so every few seconds.
type clubPresence struct {
	side store.SideChannel

	mu    sync.Mutex
	clubs map[string]*clubVisitors // by id
	swept time.Time
}

// clubVisitors are those who have come to one club through this server.
type clubVisitors struct {
	seen map[string]time.Time
	// announced is who the other servers were last told of, at announcedAt.
	announced   []string
	announcedAt time.Time
}

func newClubPresence(side store.SideChannel) *clubPresence {
	return &clubPresence{side: side, clubs: map[string]*clubVisitors{}}
}

// visit notes that a member is here, and returns all who are, on any server.
func (p *clubPresence) visit(ctx context.Context, id, player string) ([]string, error) {
	here, announce := p.note(id, player, time.Now())
	if announce {
		if err := p.side.Announce(ctx, clubKey(id), store.Presence{Players: here}); err != nil {
			return nil, err
		}
	}
	elsewhere, err := p.side.Elsewhere(ctx, clubKey(id))
	everyone := slices.Concat(here, elsewhere.Players)
	slices.Sort(everyone)
	return slices.Compact(everyone), err
}

// note returns who is here through this server, and whether it is time to tell the others.
func (p *clubPresence) note(id, player string, now time.Time) (here []string, announce bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.swept) > store.PresenceTTL {
		maps.DeleteFunc(p.clubs, func(_ string, v *clubVisitors) bool { return now.Sub(v.announcedAt) > store.PresenceTTL })
		p.swept = now
	}
	visitors := p.clubs[id]
	if visitors == nil {
		visitors = &clubVisitors{seen: map[string]time.Time{}}
		p.clubs[id] = visitors
	}
	visitors.seen[player] = now
	maps.DeleteFunc(visitors.seen, func(_ string, at time.Time) bool { return now.Sub(at) > hereFor })
	here = slices.Sorted(maps.Keys(visitors.seen))
	announce = !slices.Equal(here, visitors.announced) || now.Sub(visitors.announcedAt) > hereFor
	if announce {
		visitors.announced, visitors.announcedAt = here, now
	}
	return here, announce
}
