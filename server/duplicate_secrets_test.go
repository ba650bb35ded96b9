package server

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/duplicatelog"
	"github.com/spades/spades/server/protocol"
)

var (
	cardInJSON = regexp.MustCompile(`"([2-9TJQKA][CDHS])"`)
	// telling finds a card, what the cards or the bots follow from, or a figure of one deal.
	telling = regexp.MustCompile(`"[2-9TJQKA][CDHS]"|"(seed|secret|botSeed|hands|bid|tricks|count|yours|findings)":`)
)

// waysOut returns every request that could tell of a duplicate's cards: first those that are always answered, and then those that show them.
func waysOut(code, rival string, tables []string) (harmless, sealed []string) {
	harmless = []string{"duplicates/" + code, "duplicates/" + code + "?after=9999_0", "daily", "tables", "me", "me/duplicates", "me/matches", "me/data"}
	sealed = []string{"duplicates/" + code + "/partings?with=strong", "duplicates/" + code + "/partings?with=" + rival}
	for _, table := range tables {
		for _, route := range []string{"record", "replay", "review?deal=1&seat=S"} {
			sealed = append(sealed, "tables/"+table+"/"+route)
		}
	}
	return harmless, sealed
}

func (p *person) get(route string) (int, string) {
	response, body := p.site.request(http.MethodGet, "/api/v1/"+route, "", "Authorization", "Bearer "+p.Token)
	return response.StatusCode, body
}

func TestNoWayOutOfADuplicateShowsItsCardsToWhoeverHasYetToFinish(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, eve := s.player("Ann"), s.player("Ben"), s.player("Eve")
		opening := duplicatelog.FreshOpening(engine.Classic(), 2)
		opening.Day, opening.Closes = s.servers[0].duplicates.Today(), time.Now().Add(time.Hour).UnixMilli()
		code := must(s.servers[0].duplicates.Create(s.ctx, opening))
		hers := ann.finishTry(code).Code
		par := *ann.marked(code).Marks[2].Table

		// Ben stops at his bid in the second deal. Whatever he was sent in it names only his own cards.
		his := ben.join(ben.tryTable(code))
		for his.until(onTurn).Deal == 1 {
			his.move()
		}
		for _, command := range []protocol.CommandType{protocol.AskHint, protocol.Undo, protocol.Stand, protocol.Concede, protocol.Discard} {
			s.refused(his.send(protocol.Command{Type: command, Turn: &his.View().Turn.ID}), protocol.Forbidden)
		}
		_, state := ben.wire(his.code)
		for _, card := range cardInJSON.FindAllStringSubmatch(regexp.MustCompile(`"trumps":\[.*?\]`).ReplaceAllString(state, ""), -1) {
			s.want(card[1]+" is his", strings.Contains(opening.Cards.Deals[1].Hands[engine.South].String(), card[1]), true)
		}
		messages, _ := his.heard()
		for _, message := range messages {
			s.want(string(message.View), regexp.MustCompile(`"(seed|secret|botSeed|hands)"`).Match(message.View), false)
		}

		tables := []string{hers, par, his.code}
		harmless, sealed := waysOut(code, ann.id, tables)
		// What Ann has read is in the cache, and must stay hers.
		for _, route := range append(sealed, harmless[0]) {
			status, body := ann.get(route)
			s.want("Ann reads "+route, []any{status, telling.MatchString(body) || strings.Contains(route, ann.id)}, []any{http.StatusOK, true})
		}
		for _, viewer := range []*person{ben, eve, s.stranger()} {
			for _, route := range harmless {
				_, body := viewer.get(route)
				s.want(route+" gave "+body, telling.FindString(body), "")
			}
			for _, route := range sealed {
				status, body := viewer.get(route)
				s.want(route+" gave "+body, []any{status, telling.FindString(body)}, []any{http.StatusForbidden, ""})
			}
			s.refused(viewer.joinError(hers), protocol.NoWatchers)
			s.refused(viewer.joinError(par), protocol.NoWatchers)
		}
		s.refused(eve.joinError(his.code), protocol.NoWatchers)

		// A link would be a second duplicate of the same cards. Even Ann gets only the first one's code.
		for _, table := range tables {
			for _, seat := range engine.Seats() {
				for _, maker := range []*person{ann, ben, eve} {
					link, err := maker.NewDuplicate(s.ctx, protocol.NewDuplicate{Table: table, Seat: &seat})
					if maker == ann && seat == engine.South && table != his.code {
						s.want(fmt.Sprint("Ann's link, or ", err), link, code)
					} else {
						s.refused(err, protocol.CardsSealed)
					}
				}
			}
		}

		s.practiceKeepsTheSeal(code, hers, his.code, ann, ben, eve)

		s.playOut(his)
		s.want("open to Ben at last", ben.duplicate(code).Open, true)
		s.want("her deals", len(ben.dealsAt(hers)), 2)
	})
}

func TestNoLinkIsMadeFromAMatchThatIsUnfinishedOrLockedAway(t *testing.T) {
	s := embedded(t, Config{})
	ann, eve := s.player("Ann"), s.player("Eve")
	setup := short(2)
	setup.Spectators = new(false)
	match := ann.open(setup).do(protocol.Start)
	for match.until(onTurn).Deal == 1 {
		match.move()
	}
	link := protocol.NewDuplicate{Table: match.code, Seat: new(engine.South)}
	_, err := ann.NewDuplicate(s.ctx, link)
	s.refused(err, protocol.CardsSealed)

	s.playOut(match)
	_, err = eve.NewDuplicate(s.ctx, link)
	s.refused(err, protocol.NoWatchers)
	code := must(ann.NewDuplicate(s.ctx, link))
	_, body := eve.get("duplicates/" + code)
	s.want(body, strings.Contains(body, match.code) || telling.MatchString(body), false)
}
