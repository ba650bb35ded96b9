package player

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

const (
	linkLasts = 10 * time.Minute
	// mostLinks is how many may be open at once. One more is refused, so that each keeps its promise.
	mostLinks = 16
)

var errTooManyLinks = protocol.Refuse(protocol.RateLimited, "", "you have %d unused links: use one, or wait ten minutes", mostLinks)

// A link signs one more browser in. Its JSON is part of the stored format.
type link struct {
	Hash string `json:"hash"`
	// Until is in milliseconds since 1970.
	Until int64 `json:"until"`
}

// links returns the unused links, the newest last.
func (p *Profile) links() []link {
	all := slices.Clone(p.EarlierLinks)
	if p.Link != "" {
		all = append(all, link{p.Link, p.LinkUntil})
	}
	return all
}

func (p *Profile) openLinks(now time.Time) []link {
	return slices.DeleteFunc(p.links(), func(l link) bool { return l.Until < now.UnixMilli() })
}

// setLinks keeps the newest in the fields that the first release reads.
func (p *Profile) setLinks(links []link) {
	p.EarlierLinks, p.Link, p.LinkUntil = nil, "", 0
	if len(links) > 0 {
		last := len(links) - 1
		p.EarlierLinks, p.Link, p.LinkUntil = links[:last], links[last].Hash, links[last].Until
	}
}

// useLink spends the link with that hash, and reports whether it was open.
func (p *Profile) useLink(hash string, now time.Time) bool {
	open := p.openLinks(now)
	i := slices.IndexFunc(open, func(l link) bool { return l.Hash == hash })
	if i < 0 {
		return false
	}
	p.setLinks(slices.Delete(open, i, i+1))
	return true
}

// NewLink returns a key that works once, for ten minutes.
func (r Roster) NewLink(ctx context.Context, id string) (string, error) {
	key := rand.Text()
	_, err := r.update(ctx, id, func(p *Profile) (*store.Credit, error) {
		now := r.Store.Now()
		open := p.openLinks(now)
		if len(open) >= mostLinks {
			return nil, errTooManyLinks
		}
		p.setLinks(append(open, link{hashOf(key), now.Add(linkLasts).UnixMilli()}))
		return nil, nil
	})
	return key, err
}
