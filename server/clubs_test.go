package server

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// foundClub makes a club of one-deal matches, and has the others join it.
func (p *person) foundClub(others ...*person) client.Club {
	s := p.site
	founded := must(p.FoundClub(s.ctx, protocol.NewClub{Name: "Sundays", Settings: new(short(1))}))
	for _, other := range others {
		s.want("a newcomer's role", must(other.Club(founded.Code).Join(s.ctx)), protocol.ClubMember)
	}
	return founded
}

func (p *person) seesClub(code string) protocol.Club { return must(p.Club(code).Get(p.site.ctx)) }

func (p *person) clubError(code string) error {
	_, err := p.Club(code).Get(p.site.ctx)
	return err
}

func (p *person) awaitClubMatches(code string, matches int) protocol.Club {
	p.site.eventually("the club has the match", func() bool { return p.seesClub(code).Matches == matches })
	return p.seesClub(code)
}

func (s *site) clubLog(id string) []byte {
	var all []byte
	for _, entry := range must(logcheck.Read(s.ctx, s.servers[0].store, club.Kind+"/"+id)).Entries {
		all = append(all, entry.Data...)
	}
	return all
}

func TestAClubKeepsAMatchAndItsRematchThroughARestartOnEveryServer(t *testing.T) {
	onEachStore(t, Config{ArchiveAfter: time.Millisecond}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		ours := ann.foundClub(ben)
		s.want("tables at first", len(ben.seesClub(ours.Code).Tables), 0)
		s.want("tables in Ben's list", must(ben.Clubs(s.ctx)).Clubs[0].Tables, 0)
		host := ann.join(must(ours.OpenTable(s.ctx, protocol.Setup{Spectators: new(false)})))
		open := ben.seesClub(ours.Code).Tables[0]
		s.want("the table", []any{open.Code, open.Rules.MaxDeals, open.Settings.Spectators}, []any{host.code, 1, false})
		s.want("tables in Ben's list", must(ben.Clubs(s.ctx)).Clubs[0].Tables, 1)
		guest := ben.join(host.code)
		s.ok(guest.send(protocol.Command{Type: protocol.Sit, Seat: new(engine.North)}))
		first := s.playOut(host.do(protocol.Start), guest)
		ann.awaitClubMatches(ours.Code, 1)
		s.want("tables in Ben's list", must(ben.Clubs(s.ctx)).Clubs[0].Tables, 0)
		host.do(protocol.Rematch)
		rematch := ben.seesClub(ours.Code).Tables[0].Code

		s.restart()
		guest = ben.join(rematch)
		second := s.playOut(ann.join(rematch).do(protocol.Start), guest)
		page := ben.awaitClubMatches(ours.Code, 2)
		want := protocol.ClubStanding{Place: 1, Matches: 2}
		for _, view := range []protocol.View{first, second} {
			want.Points += view.Score.Of(engine.NorthSouth) - view.Score.Of(engine.EastWest)
			if view.Winner == engine.NorthSouth {
				want.Wins++
			}
		}
		pairs := must(ours.Standings(s.ctx, client.ClubQuery{Season: true, Partnerships: true})).Standings
		s.want("rows, and open tables", []int{len(page.Standings), len(pairs), len(page.Tables)}, []int{2, 1, 0})
		for _, row := range append(page.Standings, pairs...) {
			want.Player, want.Partner = row.Player, row.Partner
			s.want("a row", row, want)
		}
		s.want("head to head", must(ours.HeadToHead(s.ctx, ann.id, client.ClubQuery{})).Rivals,
			[]protocol.Rival{{Player: protocol.Player{ID: ben.id, Name: "Ben"}, Together: 2, WinsTogether: want.Wins}})
		s.eventually("the match is archived", func() bool { return len(s.entries(rematch)) == 1 })
		past := must(ours.Matches(s.ctx, "")).Matches
		s.want("past matches", []any{len(past), past[0].Code, past[0].Score, past[0].Deals, past[0].Players[engine.North].Name},
			[]any{2, rematch, second.Score, 1, "Ben"})
		must(logcheck.Check(must(logcheck.Read(s.ctx, s.servers[0].store, club.Kind+"/"+page.ID))))
	})
}

func TestAClubsDuplicateIsUnderItsRulesAndInItsHistory(t *testing.T) {
	s := embedded(t, Config{})
	ours := s.player("Ann").foundClub()
	s.ok(ours.Change(s.ctx, protocol.ClubChange{Settings: &protocol.Setup{Rules: new(must(engine.Preset("family")))}}))
	code := must(ours.StartDuplicate(s.ctx, 1))
	var started protocol.Duplicate
	s.ok(s.stranger().call(http.MethodGet, "duplicates/"+code, nil, &started))
	s.want("rules", started.Rules.Preset, "family")
	noted := must(ours.Occasions(s.ctx, "")).Occasions[0]
	s.want("the occasion", []any{noted.Kind, noted.Code}, []any{protocol.DuplicateOccasion, code})
}

func TestOnlyAClubsPresentLinkLetsAStrangerIn(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, eve := s.player("Ann"), s.player("Ben"), s.player("Eve")
		ours := ann.foundClub(ben)
		s.ok(ours.Say(s.ctx, protocol.ClubChat{Text: "between us"}))
		visit := s.stranger().seesClub(strings.ToLower(ours.Code))
		s.want("a visitor", []any{visit.You, len(visit.Members), len(visit.Chat)}, []any{protocol.ClubVisitor, 2, 0})
		_, err := eve.Club(ours.Code).OpenTable(s.ctx, protocol.Setup{})
		s.refused(err, protocol.MembersOnly)

		id := eve.join(must(ours.OpenTable(s.ctx, protocol.Setup{}))).until(anyView).Parent.Code
		link := must(ours.NewLink(s.ctx))
		for _, code := range []string{id, ours.Code} {
			s.refused(eve.clubError(code), protocol.ClubLinkNeeded)
			_, err = eve.Club(code).Join(s.ctx)
			s.refused(err, protocol.ClubLinkNeeded)
			s.want("the link that a member is given", ben.seesClub(code).Code, link)
		}

		s.ok(ours.Change(s.ctx, protocol.ClubChange{Approval: new(true), Line: new("At six")}))
		s.want("Eve", must(eve.Club(link).Join(s.ctx)), protocol.ClubApplicant)
		waiting := eve.seesClub(link)
		s.want("what she sees", []any{waiting.Name, waiting.Line, len(waiting.Members), len(waiting.Tables)}, []any{"Sundays", "", 0, 0})
		for _, route := range []string{"standings", "matches", "occasions", "head-to-head/" + ann.id} {
			s.refused(eve.call(http.MethodGet, "clubs/"+link+"/"+route, nil, nil), protocol.MembersOnly)
		}
		s.want("applicants", []int{len(ann.seesClub(link).Applicants), len(ben.seesClub(link).Applicants)}, []int{1, 0})
		s.refused(ben.Club(link).SetRole(s.ctx, eve.id, protocol.ClubMember), protocol.OwnersOnly)
		s.ok(ours.SetRole(s.ctx, eve.id, protocol.ClubMember))
		s.want("chat", eve.seesClub(link).Chat[0].Text, "between us")
		must(ours.Visit(s.ctx))
		s.want("who is here", must(ben.Club(id).Visit(s.ctx)), slices.Sorted(slices.Values([]string{ann.id, ben.id})))
		s.ok(ours.Remove(s.ctx, eve.id))
		s.refused(eve.clubError(id), protocol.ClubLinkNeeded)

		s.ok(ours.Close(s.ctx))
		s.refused(ben.clubError(link), protocol.ClubClosed)
		s.want("clubs", []int{len(must(ann.Clubs(s.ctx)).Clubs), len(must(ben.Clubs(s.ctx)).Clubs)}, []int{1, 0})
		s.ok(ours.Change(s.ctx, protocol.ClubChange{Closed: new(false)}))
		s.want("Ben", ben.seesClub(link).You, protocol.ClubMember)
	})
}

func TestTheGoClientBeginsASeasonAndGivesAPlaceBack(t *testing.T) {
	s := embedded(t, Config{})
	ann, lost, found := s.player("Ann"), s.player("Ben"), s.player("Ben again")
	ours := ann.foundClub(lost, found)
	s.ok(ours.SetRole(s.ctx, lost.id, protocol.ClubOwner))
	s.ok(ours.BeginSeason(s.ctx, 2))
	s.ok(ours.GivePlace(s.ctx, found.id, lost.id))
	page := found.seesClub(ours.Code)
	s.want("season, role and members", []any{page.Season.Number, page.You, len(page.Members)}, []any{2, protocol.ClubOwner, 2})
}

func TestARematchInAClubNeedsAMemberAndIsNotForSomeoneWhoWasRemoved(t *testing.T) {
	s := embedded(t, Config{})
	ann, ben, guest := s.player("Ann"), s.player("Ben"), s.player("Gus")
	ours := ann.foundClub(ben)
	withGuest := func(member *person) (host, visitor *tab) {
		host = member.join(must(member.Club(ours.Code).OpenTable(s.ctx, protocol.Setup{})))
		visitor = guest.sit(host.code)
		s.playOut(host.do(protocol.Start), visitor)
		return host, visitor
	}
	removed, stranded := withGuest(ben)
	s.ok(ours.Remove(s.ctx, ben.id))
	s.refused(removed.send(protocol.Command{Type: protocol.Rematch}), protocol.MembersOnly)
	s.refused(stranded.send(protocol.Command{Type: protocol.Rematch}), protocol.MembersOnly)
	s.want("the club's tables", len(ann.seesClub(ours.Code).Tables), 0)

	_, invited := withGuest(ann)
	invited.do(protocol.Rematch)
	s.want("the club's tables", len(ann.seesClub(ours.Code).Tables), 1)
}

func TestAMatchWithNoWatchersIsReplayedByMembersOnceItIsOverAndByNobodyElse(t *testing.T) {
	s := embedded(t, Config{})
	ann, ben, stranger := s.player("Ann"), s.player("Ben"), s.player("Sam")
	ours := ann.foundClub(ben)
	host := ann.join(must(ours.OpenTable(s.ctx, protocol.Setup{Spectators: new(false)}))).do(protocol.Start)
	replay := func(reader *person) error {
		return reader.call(http.MethodGet, "tables/"+host.code+"/replay", nil, nil)
	}
	s.refused(replay(ben), protocol.NoWatchers)
	s.playOut(host)
	s.ok(replay(ben))
	s.refused(replay(stranger), protocol.NoWatchers)
	s.refused(replay(s.stranger()), protocol.NoWatchers)

	s.ok(ours.Remove(s.ctx, ben.id))
	s.refused(replay(ben), protocol.NoWatchers)
	s.refused(stranger.call(http.MethodGet, "clubs/"+ours.Code+"/places", nil, nil), protocol.OwnersOnly)
}

func TestAPageThatIsAskedForAsTheLinkChangesDoesNotGiveTheNewOneAway(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ours := s.player("Ann").foundClub()
		entered := must(s.servers[0].clubs.Find(s.ctx, ours.Code))
		must(ours.NewLink(s.ctx))
		s.want("the link", must(s.servers[0].buildClubPage(s.ctx, entered, protocol.ClubVisitor)).Code, ours.Code)
	})
}

func TestSomeoneWhoHasLeftAClubWithNoResultOrLineIsNotInItsLog(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, eve := s.player("Ann"), s.player("Ben"), s.player("Eve")
		ours := ann.foundClub(ben)
		id := ann.seesClub(ours.Code).ID
		s.ok(ben.Club(id).Remove(s.ctx, ben.id))
		s.want("a member who left is in the log", bytes.Contains(s.clubLog(id), []byte(ben.id)), false)

		s.ok(ours.Change(s.ctx, protocol.ClubChange{Approval: new(true)}))
		must(eve.Club(ours.Code).Join(s.ctx))
		must(ours.NewLink(s.ctx))
		s.want("an applicant by the old link is in the log", bytes.Contains(s.clubLog(id), []byte(eve.id)), false)
	})
}

func TestAClubIsInAPlayersDownloadAndForgetsThemWhenTheyGo(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cat := s.player("Ann"), s.player("Ben"), s.player("Cat")
		ours := ann.foundClub(ben, cat)
		s.playOut(ann.join(must(ours.OpenTable(s.ctx, protocol.Setup{}))).do(protocol.Start))
		id := ann.awaitClubMatches(ours.Code, 1).ID
		for range 2 {
			s.ok(ours.Say(s.ctx, protocol.ClubChat{ID: "1", Text: "my phone number"}))
		}
		var data protocol.PlayerData
		s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
		kept := data.Clubs[0]
		s.want("the download", []any{kept.Name, kept.Role, kept.AllTime.Matches, len(kept.Chat)}, []any{"Sundays", protocol.ClubOwner, 1, 1})

		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		log := s.clubLog(id)
		s.want("her id or her words are in the log", bytes.Contains(log, []byte(ann.id)) || bytes.Contains(log, []byte("phone")), false)
		s.want("the eldest member", ben.seesClub(id).You, protocol.ClubOwner)

		admin := Admin{s.config.Storage}
		must(admin.Ban(s.ctx, ben.id, true))
		page := cat.seesClub(id)
		s.want("after a ban", []any{page.You, len(page.Members)}, []any{protocol.ClubOwner, 1})
		s.ok(cat.Club(id).Remove(s.ctx, cat.id))
		s.eventually("the empty club is deleted", func() bool {
			_, err := s.servers[0].store.Holder(s.ctx, club.LinkClaim(ours.Code))
			return errors.Is(err, store.ErrNotFound)
		})
	})
}

func TestTheServersHostListsClubsNamesAnOwnerAndDeletesEvenADamagedOne(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, admin := s.player("Ann"), s.player("Ben"), Admin{s.config.Storage}
		ours := ann.foundClub()
		must(admin.AddClubOwner(s.ctx, ours.Code, ben.id))
		listed, next, err := admin.Clubs(s.ctx, "")
		s.ok(err)
		s.want("the list", []any{len(listed), listed[0].Code, listed[0].Owners, next}, []any{1, ours.Code, []string{ann.id, ben.id}, ""})
		s.ok(admin.CloseClub(s.ctx, ours.Code))
		s.refused(ann.clubError(ours.Code), protocol.NotFound)

		key := club.Kind + "/" + ann.seesClub(ann.foundClub(ben).Code).ID
		head := must(logcheck.Read(s.ctx, s.servers[0].store, key)).Head()
		s.ok(s.servers[0].store.Append(s.ctx, store.Append{Table: key, After: head, Entry: store.Entry{ID: 1, Data: []byte(`{"v":2,"fact":7}`)}}))
		var findings []string
		s.ok(admin.Check(s.ctx, func(f Finding) { findings = append(findings, f.What) }, nil))
		s.want("the check names it", len(findings) == 1 && strings.HasSuffix(findings[0], strings.TrimPrefix(key, "club/")), true)
		s.ok(ben.call(http.MethodDelete, "me", nil, nil))
		s.ok(admin.CloseClub(s.ctx, strings.TrimPrefix(key, "club/")))
		s.want("Ann's clubs", len(must(ann.Clubs(s.ctx)).Clubs), 0)
	})
}

func TestBadRequestsToAClubAreRefusedWithTheCause(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	ours := ann.foundClub()
	for _, bad := range [][4]string{
		{"POST", "", `{"name":" "}`, "name_empty"},
		{"POST", "", `{"name":"A","settings":{"turnSeconds":1}}`, "turnSeconds is 1"},
		{"PATCH", "/CODE", `{"settings":{"pace":"fast"}}`, "pace is"},
		{"PATCH", "/CODE", `{"line":"` + strings.Repeat("я", club.LongestLine+1) + `"}`, "longer than 300"},
		{"POST", "/CODE/tables", `{"rules":{"target":5}}`, "target is 5"},
		{"POST", "/CODE/chat", `{"text":"\u200b"}`, "needs some"},
		{"POST", "/CODE/seasons", `{"number":7}`, "the next season is 2"},
		{"PUT", "/CODE/members/" + ann.id, `{"role":"king"}`, "member or owner"},
		{"PUT", "/CODE/members/" + ann.id, `{"role":"member"}`, "last_owner"},
		{"PUT", "/CODE/members/nobody", `{"role":"owner"}`, "not in the club"},
		{"GET", "/CODE/standings?by=luck", "", "player or partnership"},
		{"GET", "/CODE/standings?after=-1", "", "the page before"},
		{"GET", "/no%2Fclub", "", "there is no club"},
	} {
		route := "/api/v1/clubs" + strings.Replace(bad[1], "CODE", ours.Code, 1)
		response, text := s.request(bad[0], route, bad[2], "Authorization", "Bearer "+ann.Token)
		s.want(fmt.Sprint(bad[:2], " gave ", text), response.StatusCode/100 == 4 && strings.Contains(text, bad[3]), true)
	}

	for range club.MostClubs - 1 {
		ann.foundClub()
	}
	_, err := ann.FoundClub(s.ctx, protocol.NewClub{Name: "One more"})
	s.refused(err, protocol.TooManyClubs)
	_, err = ann.Club(s.player("Ben").foundClub().Code).Join(s.ctx)
	s.refused(err, protocol.TooManyClubs)
	s.want("joining one's own club again", must(ours.Join(s.ctx)), protocol.ClubOwner)

	guesser := s.stranger()
	s.eventually("the guesses are used up", func() bool { return strings.Contains(guesser.clubError("2222222222").Error(), "too many") })
	s.refused(guesser.clubError(ours.Code), protocol.RateLimited)
	s.ok(ann.clubError(ours.Code))
}
