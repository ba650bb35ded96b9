package server

import (
	"context"
	"errors"
	"time"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

func (s *Server) ruleBookRoutes(api router) {
	api.ok("GET /me/rules", s.asReader(s.myRules))
	api.ok("PUT /me/rules/last", s.asPlayer(s.setLastRules))
	api.ok("POST /me/rules/sets", s.asPlayer(s.keepRules))
	api.ok("DELETE /me/rules/sets", s.asPlayer(s.removeRules))
	api.ok("POST /rules/check", s.unlocked(checkRules))
}

func (s *Server) myRules(c *call, id string) (any, error) {
	// The cache is not told when a log with no index changes, so the answer takes its share and is not kept.
	unkept := readcache.Policy{Share: s.reads.personal.Share}
	return s.cached(c, "rules/"+id, unkept, func(ctx context.Context) (any, error) { return s.ruleBooks.read(ctx, id) })
}

func (s *Server) setLastRules(c *call) (any, error) {
	body, err := readRules(c)
	if err != nil {
		return nil, err
	}
	return s.changeRuleBook(c, func(book rulebook.Book) (*rulebook.Fact, error) { return book.Play(*body.Rules) })
}

func (s *Server) keepRules(c *call) (any, error) {
	body, err := readRules(c)
	if err != nil {
		return nil, err
	}
	name, err := player.CleanLabel(body.Name)
	if err != nil {
		return nil, err
	}
	return s.changeRuleBook(c, func(book rulebook.Book) (*rulebook.Fact, error) { return book.Keep(name, *body.Rules, body.Replace) })
}

func (s *Server) removeRules(c *call) (any, error) {
	name, err := player.CleanLabel(c.URL.Query().Get("name"))
	if err != nil {
		return nil, err
	}
	return s.changeRuleBook(c, func(book rulebook.Book) (*rulebook.Fact, error) { return book.Remove(name), nil })
}

// checkRules tells whether this server can play some rules, such as those of a link, and gives their every value.
func checkRules(c *call) (any, error) {
	body, err := readRules(c)
	if err != nil {
		return nil, err
	}
	set := protocol.RuleSet{Rules: protocol.Rules{Rules: *body.Rules}}
	if body.Name != "" {
		set.Name, err = player.CleanLabel(body.Name)
	}
	return set, err
}

func readRules(c *call) (body protocol.NamedRules, err error) {
	err = c.read(&body)
	if err == nil && body.Rules == nil {
		err = badMessage(`rules is missing: send an object such as {"rules":{"preset":"family"}}`)
	}
	return body, err
}

func (s *Server) changeRuleBook(c *call, decide func(rulebook.Book) (*rulebook.Fact, error)) (any, error) {
	if !s.limits.ruleBooks.Allow(c.me.ID) {
		return nil, tooMany("changes to your rules")
	}
	book, err := s.ruleBooks.change(c.ctx, c.me.ID, decide)
	return book.Shown(), err
}

// ruleBooks are the players' rule books. A player has no log until there is something to keep.
type ruleBooks struct {
	logs  *runner.Simple[rulebook.Book, rulebook.Fact]
	store store.Store
}

var errNoRuleBook = errors.New("the player keeps no rules")

func newRuleBooks(r *runner.Runner, kept store.Store, players player.Roster) *ruleBooks {
	books := &ruleBooks{store: kept}
	books.logs = runner.NewSimple[rulebook.Book, rulebook.Fact](r, rulebook.Kind, errNoRuleBook,
		func(ctx context.Context, id string, _ rulebook.Book) error {
			_, err := players.Profile(ctx, id)
			if errors.Is(err, player.ErrMissing) {
				return books.erase(ctx, id)
			}
			// Whatever else is wrong with the profile, the book waits for the next look.
			_, err = books.logs.Change(ctx, id, func(rulebook.Book, time.Time) (*rulebook.Fact, error) { return &rulebook.Fact{}, nil })
			return err
		})
	return books
}

func (b *ruleBooks) read(ctx context.Context, id string) (protocol.RuleBook, error) {
	book, _, err := b.logs.Read(ctx, id)
	if errors.Is(err, errNoRuleBook) {
		err = nil
	}
	return book.Shown(), err
}

func (b *ruleBooks) change(ctx context.Context, id string, decide func(rulebook.Book) (*rulebook.Fact, error)) (rulebook.Book, error) {
	for {
		book, err := b.logs.Change(ctx, id, func(book rulebook.Book, _ time.Time) (*rulebook.Fact, error) { return decide(book) })
		if !errors.Is(err, errNoRuleBook) {
			return book, err
		}
		var empty rulebook.Book
		first, err := decide(empty)
		if err != nil || first == nil {
			return empty, err
		}
		err = b.logs.Create(ctx, id, *first)
		if err == nil {
			return empty.Apply(*first, b.store.Now())
		}
		// After a conflict, another device has just begun the log.
		if !errors.Is(err, store.ErrConflict) {
			return empty, err
		}
	}
}

// erase removes a book. One that cannot be read must not keep its player from being deleted.
func (b *ruleBooks) erase(ctx context.Context, id string) error {
	err := b.logs.Delete(ctx, id, func(rulebook.Book) bool { return true })
	switch {
	case errors.Is(err, errNoRuleBook):
		return nil
	case errors.Is(err, store.ErrDamaged):
		return b.store.Discard(ctx, rulebook.Kind+"/"+id)
	default:
		return err
	}
}
