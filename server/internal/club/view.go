package club

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

const (
	rowsAPage       = 100
	latestOccasions = 5
	mostCurrent     = 20
)

// A View is a club with its people's names. Whoever has no name has been deleted, and is left out.
type View struct {
	Club  Club
	Names map[string]string
}

func (v View) named(id string) bool { return v.Names[id] != "" }

func (v View) player(id string) protocol.Player { return protocol.Player{ID: id, Name: v.Names[id]} }

// Page returns what someone in that role sees, but for the tables.
func (v View) Page(role protocol.ClubRole, now time.Time) protocol.Club {
	c := v.Club
	page := protocol.Club{
		ID: c.ID, Code: c.Link, Name: c.Details.Name, You: role, Approval: c.Details.Approval,
		Members: []protocol.Member{}, Applicants: []protocol.Player{}, Tables: []protocol.Listing{},
		Standings: []protocol.ClubStanding{}, Occasions: []protocol.Occasion{}, Current: []protocol.Occasion{}, Chat: []protocol.ChatLine{},
	}
	if CheckSees(role) != nil {
		page.Rules, page.Settings, _ = table.Resolve(protocol.Setup{})
		return page
	}
	// What a later release wrote is shown as far as this one knows it.
	page.Rules, page.Settings, _ = table.Resolve(c.Details.Settings.withoutRules())
	if c.Details.Settings.Rules != nil {
		_ = page.Rules.UnmarshalJSON(c.Details.Settings.Rules)
	}
	if setup, err := c.Setup(protocol.Setup{}); err == nil && setup.Rules != nil {
		page.Rules.Rules = *setup.Rules
	}
	page.Line, page.Matches, page.OwnersAway = c.Details.Line, c.Matches, c.OwnersAway(now)
	page.Season = protocol.ClubSeason{Number: c.SeasonNumber, Began: c.SeasonBegan}
	page.Standings = v.Standings(c.AllTime.Players, 0).Standings
	page.Occasions = v.occasions(c.Occasions[max(len(c.Occasions)-latestOccasions, 0):])
	current := slices.DeleteFunc(slices.Clone(c.Occasions), func(o Occasion) bool { return !o.current(now) })
	page.Current = v.occasions(current[max(len(current)-mostCurrent, 0):])
	if c.Details.Closed != 0 {
		page.KeptUntil = c.Deadline().UnixMilli()
	}
	for _, p := range c.People {
		switch {
		case !v.named(p.ID):
		case p.belongs():
			page.Members = append(page.Members, protocol.Member{Player: v.player(p.ID), Owner: p.Role == asOwner, Since: p.Since})
		case p.Role == asApplicant && role == protocol.ClubOwner:
			page.Applicants = append(page.Applicants, v.player(p.ID))
		}
	}
	if role != protocol.ClubVisitor {
		page.Chat = v.chat(v.named)
	}
	return page
}

func (v View) chat(spokenBy func(id string) bool) []protocol.ChatLine {
	lines := []protocol.ChatLine{}
	for _, line := range v.Club.Chat {
		if spokenBy(line.Player) {
			lines = append(lines, protocol.ChatLine{ID: line.ID, At: line.At, Player: line.Player, Name: v.Names[line.Player], Text: line.Text})
		}
	}
	return lines
}

// pageOf returns the rows that follow the first few, and how many to skip for the page after.
func pageOf[T any](rows []T, skip int) (page []T, next *string) {
	rows = rows[min(skip, len(rows)):]
	if len(rows) <= rowsAPage {
		return rows, nil
	}
	return rows[:rowsAPage], new(strconv.Itoa(skip + rowsAPage))
}

// ranked returns a test for whoever has a place in the standings: those whom shown accepts, unless they were removed.
func (c Club) ranked(shown func(id string) bool) func(id string) bool {
	removed := map[string]bool{}
	for _, p := range c.People {
		removed[p.ID] = p.Removed
	}
	return func(id string) bool { return !removed[id] && shown(id) }
}

// rank orders players' or partnerships' records by most wins, then fewest matches, then most points. It gives no names.
func (c Club) rank(records map[string]Record, shown func(id string) bool) []protocol.ClubStanding {
	ranked := c.ranked(shown)
	type keyed struct {
		key string
		Record
	}
	sorted := make([]keyed, 0, len(records))
	for key, record := range records {
		first, second, isPair := strings.Cut(key, " ")
		if ranked(first) && (!isPair || ranked(second)) {
			sorted = append(sorted, keyed{key, record})
		}
	}
	byResults := func(a, b keyed) int { return cmp.Or(b.Wins-a.Wins, a.Matches-b.Matches, b.Points-a.Points) }
	slices.SortFunc(sorted, func(a, b keyed) int { return cmp.Or(byResults(a, b), cmp.Compare(a.key, b.key)) })
	rows := make([]protocol.ClubStanding, len(sorted))
	for i, row := range sorted {
		first, second, isPair := strings.Cut(row.key, " ")
		rows[i] = protocol.ClubStanding{Player: protocol.Player{ID: first}, Place: i + 1, Matches: row.Matches, Wins: row.Wins, Points: row.Points}
		if isPair {
			rows[i].Partner = &protocol.Player{ID: second}
		}
		if i > 0 && byResults(sorted[i-1], row) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// Standings returns a page of the Players or the Partners of one of the club's [Standings].
func (v View) Standings(records map[string]Record, skip int) protocol.ClubStandings {
	rows, next := pageOf(v.Club.rank(records, v.named), skip)
	for i, row := range rows {
		rows[i].Player = v.player(row.Player.ID)
		if row.Partner != nil {
			*row.Partner = v.player(row.Partner.ID)
		}
	}
	return protocol.ClubStandings{Standings: rows, Next: next}
}

// Places returns a page of the standings for all time, with those who were removed: any of them may be given to a member.
func (v View) Places(skip int) protocol.ClubStandings {
	v.Club.People = nil
	return v.Standings(v.Club.AllTime.Players, skip)
}

// HeadToHead returns a page of how a player has done against each of the others, and beside them.
func (v View) HeadToHead(in Standings, id string, skip int) protocol.HeadToHead {
	rivals, next := pageOf(v.rivals(in, id), skip)
	return protocol.HeadToHead{Rivals: rivals, Next: next}
}

func (v View) rivals(in Standings, id string) []protocol.Rival {
	ranked := v.Club.ranked(v.named)
	rivals := []protocol.Rival{}
	for other := range in.Players {
		against, together := in.Rivals[pairKey(id, other)].seenBy(id, other), in.Partners[pairKey(id, other)]
		if ranked(other) && against.Matches+together.Matches > 0 {
			rivals = append(rivals, protocol.Rival{
				Player: v.player(other), Against: against.Matches, Wins: against.Wins[0], Losses: against.Wins[1],
				Together: together.Matches, WinsTogether: together.Wins,
			})
		}
	}
	slices.SortFunc(rivals, func(a, b protocol.Rival) int {
		return cmp.Or(b.Against+b.Together-a.Against-a.Together, cmp.Compare(a.Player.ID, b.Player.ID))
	})
	return rivals
}

// Occasions returns a page of the club's occasions.
func (v View) Occasions(skip int) protocol.Occasions {
	page, next := pageOf(v.occasions(v.Club.Occasions), skip)
	return protocol.Occasions{Occasions: page, Next: next}
}

var shownKinds = map[OccasionKind]protocol.OccasionKind{
	Duplicate: protocol.DuplicateOccasion, Event: protocol.EventOccasion, seasonEnd: protocol.SeasonOccasion,
}

func (v View) occasions(oldestFirst []Occasion) []protocol.Occasion {
	shown := []protocol.Occasion{}
	for _, o := range slices.Backward(oldestFirst) {
		kind, known := shownKinds[o.Kind]
		if !known {
			continue
		}
		winners := []protocol.Player{}
		for _, id := range o.Winners {
			if v.named(id) {
				winners = append(winners, v.player(id))
			}
		}
		shown = append(shown, protocol.Occasion{Kind: kind, Code: o.Code, Name: o.Name, At: o.At, Winners: winners})
	}
	return shown
}

// DataOf returns all that the club keeps of a player.
func (v View) DataOf(id string) protocol.ClubData {
	c := v.Club
	p := c.person(id)
	own := func(in Standings) *protocol.ClubStanding {
		record, played := in.Players[id]
		if !played {
			return nil
		}
		row := protocol.ClubStanding{Player: v.player(id), Matches: record.Matches, Wins: record.Wins, Points: record.Points}
		for _, ranked := range c.rank(in.Players, v.named) {
			if ranked.Player.ID == id {
				row.Place = ranked.Place
			}
		}
		return &row
	}
	roles := map[role]protocol.ClubRole{asOwner: protocol.ClubOwner, asMember: protocol.ClubMember, asApplicant: protocol.ClubApplicant}
	won := slices.DeleteFunc(slices.Clone(c.Occasions), func(o Occasion) bool { return !slices.Contains(o.Winners, id) })
	return protocol.ClubData{
		ID: c.ID, Name: c.Details.Name, Role: cmp.Or(roles[p.Role], protocol.ClubOutsider), Since: p.Since, Removed: p.Removed,
		AllTime: own(c.AllTime), Season: own(c.Season), Rivals: v.rivals(c.AllTime, id), Won: v.occasions(won),
		Chat: v.chat(func(speaker string) bool { return speaker == id }),
	}
}
