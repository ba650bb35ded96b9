package server

import (
	"context"

	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/rulebook"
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
	return s.cached(c, "rules/"+id, s.reads.unkept, func(ctx context.Context) (any, error) { return s.ruleBookOf(ctx, id) })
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
	book, err := s.ruleBooks.Change(c.ctx, c.me.ID, decide)
	return book.Shown(), err
}

func (b *backend) ruleBookOf(ctx context.Context, id string) (protocol.RuleBook, error) {
	book, err := b.ruleBooks.Read(ctx, id)
	return book.Shown(), err
}
