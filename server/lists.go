package server

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) listRoutes(api router) {
	api.ok("GET /tables", s.unlocked(s.publicTables))
	api.ok("GET /quick-match/offer", s.unlocked(s.offer))
	api.ok("GET /leaderboard", s.unlocked(s.leaderboard))
}

func (s *Server) publicTables(c *call) (any, error) {
	after := c.URL.Query().Get("after")
	policy := s.reads.commonList
	if after != "" {
		policy = s.reads.laterList
	}
	return s.cached(c, "tables/"+after, policy, func(ctx context.Context) (any, error) {
		list, err := s.list(ctx, store.Page{List: table.PublicList, After: after, Limit: tablesAPage, NewestFirst: true})
		if err == nil && after == "" {
			list.Activity, err = s.activity(ctx)
		}
		return list, err
	})
}

func (s *Server) leaderboard(c *call) (any, error) {
	return s.cached(c, "leaderboard", s.reads.commonList, func(ctx context.Context) (any, error) {
		return s.players.Leaderboard(ctx)
	})
}

// An encodedOffer is the answer that offers one table, to anyone but its own people.
type encodedOffer struct {
	people []string
	answer json.RawMessage
}

// offer finds the youngest running quick match with a bot's seat to spare, where neither the caller sits, nor anyone whom a block keeps from them.
func (s *Server) offer(c *call) (any, error) {
	preset, err := presetNamed(c.URL.Query().Get("preset"))
	if err != nil {
		return nil, err
	}
	caller, err := s.caller(c)
	if err != nil {
		return nil, err
	}
	reader, err := s.reader(c)
	if err != nil {
		return nil, err
	}
	offers, err := readcache.Get(reader, "offers/"+preset, s.reads.commonList, func(ctx context.Context) ([]encodedOffer, int, error) {
		return s.encodeOffers(ctx, preset)
	})
	if err != nil || len(offers) == 0 {
		return protocol.Offer{}, err
	}
	if caller == "" {
		return offers[0].answer, nil
	}
	return s.cached(c, "offer/"+preset+"/"+caller, s.reads.unkept, func(ctx context.Context) (any, error) {
		return s.offerFor(ctx, caller, offers)
	})
}

func (b *backend) offerFor(ctx context.Context, caller string, offers []encodedOffer) (any, error) {
	for _, offer := range offers {
		if slices.Contains(offer.people, caller) {
			continue
		}
		blocked, err := b.blockBetween(ctx, []string{caller}, offer.people)
		if err != nil || !blocked {
			return offer.answer, err
		}
	}
	return protocol.Offer{}, nil
}

func (b *backend) encodeOffers(ctx context.Context, preset string) (offers []encodedOffer, bytes int, err error) {
	running, err := b.list(ctx, store.Page{List: table.JoinList(preset), Limit: tablesToTry, NewestFirst: true})
	if err != nil {
		return nil, 0, err
	}
	for _, listing := range running.Tables {
		answer, err := json.Marshal(protocol.Offer{Table: &listing})
		if err != nil {
			return nil, 0, err
		}
		offers = append(offers, encodedOffer{playersAt(&listing), answer})
		bytes += len(answer)
	}
	return offers, bytes, nil
}

func playersAt(listing *protocol.Listing) (ids []string) {
	for _, who := range listing.Seats {
		if who != nil && who.Player != nil {
			ids = append(ids, *who.Player)
		}
	}
	return ids
}

// list reads a page of tables, and adds their people's present names.
func (b *backend) list(ctx context.Context, page store.Page) (protocol.TableList, error) {
	rows, next, err := b.store.List(ctx, page)
	if err != nil {
		return protocol.TableList{}, err
	}
	list := protocol.TableList{Tables: make([]protocol.Listing, 0, len(rows))}
	if next != "" {
		list.Next = &next
	}
	var ids []string
	for _, row := range rows {
		if listing, readable := b.listingOf(ctx, row); readable {
			listing.Watchers = row.Watchers
			list.Tables = append(list.Tables, listing)
			ids = append(ids, playersAt(&listing)...)
		}
	}
	names, err := b.players.Names(ctx, ids...)
	for _, listing := range list.Tables {
		for _, who := range listing.Seats {
			if who != nil && who.Player != nil {
				who.Name, who.Online = names[*who.Player], !who.Away
			}
		}
	}
	return list, err
}

// listingOf decodes a row's summary. One that is damaged is worked out from the table's log, if that can be read.
func (b *backend) listingOf(ctx context.Context, row store.Row) (_ protocol.Listing, readable bool) {
	listing, err := table.ReadSummary(row.Summary)
	if errors.Is(err, table.ErrNewer) {
		return listing, false
	}
	if err == nil && listing.Code != row.Table {
		err = errors.New("it names another table, or none")
	}
	if err == nil {
		return listing, true
	}
	b.errorLog.Error("a list reads a table's log in place of its summary", store.Damaged("the summary of table "+row.Table, err))
	t, err := b.rooms.Table(ctx, row.Table)
	if err != nil {
		return protocol.Listing{}, false
	}
	summary, err := t.Index().Summary()
	if err == nil {
		listing, err = table.ReadSummary(summary)
	}
	return listing, err == nil
}

// wholeList reads every page of a list, newest first.
func (b *backend) wholeList(ctx context.Context, name string) ([]protocol.Listing, error) {
	tables := []protocol.Listing{}
	page := store.Page{List: name, Limit: tablesAPlayer, NewestFirst: true}
	for {
		list, err := b.list(ctx, page)
		tables = append(tables, list.Tables...)
		if err != nil || list.Next == nil {
			return tables, err
		}
		page.After = *list.Next
	}
}
