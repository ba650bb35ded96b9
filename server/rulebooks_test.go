package server

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

func (s *site) hasRuleBook(id string) bool {
	_, err := s.servers[0].store.Read(s.ctx, "rules/"+id, store.Head{})
	return !errors.Is(err, store.ErrNotFound)
}

func (s *site) writeRuleBook(id, entry string, deadline time.Time) {
	first := store.Append{Table: "rules/" + id, Entry: store.Entry{ID: 1, Data: []byte(entry)}, Deadline: deadline}
	s.ok(s.servers[0].store.Append(s.ctx, first))
}

func TestAPlayersRulesAreOnEveryServerInTheirDownloadAndGoWithThem(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, family := s.player("Ann"), must(engine.Preset("family"))
		s.want("a new player's book", must(ann.RuleBook(s.ctx)), protocol.RuleBook{Sets: []protocol.RuleSet{}})
		must(ann.KeepRules(s.ctx, protocol.NamedRules{Name: " Aunt\u202e  May’s ", Rules: &family}))
		ann.URL = s.url()
		must(ann.KeepRules(s.ctx, protocol.NamedRules{Name: "a/b & c?", Rules: new(engine.Classic())}))
		must(ann.SetLastRules(s.ctx, family))
		must(ann.RemoveRules(s.ctx, "a/b & c?"))
		s.restart()

		shown := protocol.Rules{Rules: family}
		want := protocol.RuleBook{Last: &shown, Sets: []protocol.RuleSet{{Name: "Aunt May’s", Rules: shown}}}
		ann.URL = s.url()
		s.want("the book", must(ann.RuleBook(s.ctx)), want)
		var data protocol.PlayerData
		s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
		s.want("the download", data.Rules, want)
		s.want("another's sets", len(must(s.player("Ben").RuleBook(s.ctx)).Sets), 0)
		s.want("the rules of a table that names none", ann.open(protocol.Setup{}).until(anyView).Rules.Rules, engine.Classic())
		must(logcheck.Check(must(logcheck.Read(s.ctx, s.servers[0].store, "rules/"+ann.id))))

		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		s.want("a book is left", s.hasRuleBook(ann.id), false)
	})
}

func anyView(protocol.View) bool { return true }

func TestDevicesThatRaceKeepNoMoreSetsThanTheLimit(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.player("Ann")
		var keeping []func() error
		for i := range rulebook.MostSets + 1 {
			device := s.stranger()
			device.Token = ann.Token
			keeping = append(keeping, func() error {
				_, err := device.KeepRules(s.ctx, protocol.NamedRules{Name: fmt.Sprint(i), Rules: new(engine.Classic())})
				return err
			})
		}
		s.refused(errors.Join(race(keeping...)...), protocol.TooManyRuleSets)
		s.want("sets", len(must(ann.RuleBook(s.ctx)).Sets), rulebook.MostSets)
	})
}

func TestRulesThatCannotBeKeptOrPlayedAreRefusedWithTheCause(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	for body, want := range map[string]string{
		`{"name":"Ours"}`:                                       "rules is missing",
		`{"name":" ","rules":{}}`:                               "name_empty",
		`{"name":"Ours","rules":{"kitty":2}}`:                   "no rule named",
		`{"name":"Ours","rules":{"target":5}}`:                  "target is 5",
		`{"name":"Ours","rules":{"bidding":"team"}}`:            "rules_clash",
		`{"name":"` + strings.Repeat("x", 25) + `","rules":{}}`: "name_too_long",
	} {
		for _, route := range []string{"me/rules/sets", "rules/check"} {
			response, text := s.request(http.MethodPost, "/api/v1/"+route, body, "Authorization", "Bearer "+ann.Token)
			s.want(body+" gave "+text, []any{response.StatusCode, strings.Contains(text, want)}, []any{http.StatusBadRequest, true})
		}
	}
	s.want("a book was begun", s.hasRuleBook(ann.id), false)

	stranger, family := s.stranger(), must(engine.Preset("family"))
	s.want("checked", must(stranger.CheckRules(s.ctx, protocol.NamedRules{Rules: &family})).Rules.Rules, family)
	_, err := stranger.SetLastRules(s.ctx, family)
	s.refused(err, protocol.Unauthorized)

	for err = nil; err == nil; {
		_, err = ann.RemoveRules(s.ctx, "Ours")
	}
	s.refused(err, protocol.RateLimited)
}

func TestABookGoesWhenItsPlayerIsFoundGoneAndADamagedOneStopsNoDeletion(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		const longAgo = `{"v":2,"at":1000,"fact":{"played":{"preset":"family"}}}`
		s.writeRuleBook("gone", longAgo, time.UnixMilli(1000))
		s.writeRuleBook(ann.id, longAgo, time.UnixMilli(1000))
		s.eventually("both are looked at", func() bool { return !s.hasRuleBook("gone") && len(s.entries("rules/"+ann.id)) > 1 })
		s.want("Ann's rules", must(ann.RuleBook(s.ctx)).Last.Preset, "family")

		s.writeRuleBook(ben.id, `{"v":2,"fact":7}`, time.Time{})
		_, err := ben.RuleBook(s.ctx)
		s.refused(err, protocol.Damaged)
		s.ok(ben.call(http.MethodDelete, "me", nil, nil))
		s.want("a book is left", s.hasRuleBook(ben.id), false)
	})
}
