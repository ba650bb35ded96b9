package event

import (
	"cmp"
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// AllRows is more than any list on a board has.
const AllRows = mostEverEntered

// A View is an event with its standings worked out. What it returns has players' ids, and no names.
type View struct {
	Event
	code      string
	standings []Standing
}

// View returns the event, which has that code, ready to be shown.
func (e Event) View(code string) *View { return &View{e, code, e.Standings()} }

// Code returns the event's code.
func (v *View) Code() string { return v.code }

// Listing returns the event as a list shows it.
func (e Event) Listing(code string) protocol.EventListing {
	return protocol.EventListing{Code: code, Name: e.Plan.Name, Phase: e.Phase(), Round: len(e.Rounds), Rounds: e.Plan.Rounds, Entrants: e.staying()}
}

// PollEvery is how often a page is to ask. All entrants together then ask 100 times a second at most, which is half of what an address may.
func (e Event) PollEvery() time.Duration {
	return time.Duration(max(1500, 10*e.staying())) * time.Millisecond
}

// Board returns what everyone sees, with the tables of a round (0 for the last) and at most that many rows in a list.
// live has the tables in play, by code. It holds nothing of the cards.
func (v *View) Board(round, rows int, live map[string]protocol.Listing) protocol.EventBoard {
	board := protocol.EventBoard{
		Code: v.code, Name: v.Plan.Name, Club: v.Plan.Club, Rounds: v.Plan.Rounds, Deals: v.Plan.Rules.MaxDeals,
		Partners: protocol.RotatingPartners, Duplicate: v.Plan.Duplicate, Minutes: v.Plan.Minutes, BreakSeconds: v.Plan.BreakSeconds,
		Rules: protocol.Rules{Rules: v.Plan.Rules.Rules}, Settings: v.Plan.settings(), Organisers: []protocol.Player{},
		Phase: v.Phase(), Round: len(v.Rounds), StartsAt: v.startsAt(),
		Entrants: v.staying(), Present: v.count(Entrant.present), Playing: v.Current().unfinished(),
		Tables: v.tables(cmp.Or(round, len(v.Rounds)), live), Standings: []protocol.EventStanding{},
		Corrections: []protocol.Correction{}, Announcements: v.announcements(),
		PollMs: int(v.PollEvery().Milliseconds()),
	}
	if v.Plan.Fixed {
		board.Partners = protocol.FixedPartners
	}
	if v.playing() {
		board.StopsAt = v.Current().StopAt
	}
	for _, id := range v.Organisers {
		board.Organisers = append(board.Organisers, protocol.Player{ID: id})
	}
	board.Removed = []protocol.Player{}
	for _, who := range v.Entrants {
		if who.Status == removed {
			board.Removed = append(board.Removed, protocol.Player{ID: who.Player})
		}
	}
	board.More = max(len(v.standings), len(board.Tables), len(board.Removed)) > rows
	board.Removed = board.Removed[:min(rows, len(board.Removed))]
	board.Tables = board.Tables[:min(rows, len(board.Tables))]
	for _, line := range v.standings[:min(rows, len(v.standings))] {
		board.Standings = append(board.Standings, v.standing(line))
	}
	for _, c := range v.Corrections {
		shown := protocol.Correction{Round: c.Round, Table: c.Table, Score: tallyOf(c.Score), By: protocol.Player{ID: c.By}, At: c.At}
		if c.Was != nil {
			shown.Was = new(tallyOf(*c.Was))
		}
		board.Corrections = append(board.Corrections, shown)
	}
	return board
}

func (v *View) announcements() []protocol.Announcement {
	all := []protocol.Announcement{}
	for _, said := range v.Announcements {
		all = append(all, protocol.Announcement{Text: said.Text, By: protocol.Player{ID: said.By}, At: said.At})
	}
	return all
}

func (v *View) standing(line Standing) protocol.EventStanding {
	shown := protocol.EventStanding{
		Place: line.place, Played: line.played, Wins: line.wins, Points: line.points, OpponentWins: line.opponentWins, MatchPoints: line.matchPoints,
	}
	for _, number := range line.members {
		who := v.entrant(number)
		player := protocol.EventEntrant{Player: protocol.Player{ID: who.Player}, Missing: who.Missing && who.present()}
		if !who.present() {
			player.Status = statuses[who.Status]
		}
		shown.Players = append(shown.Players, player)
		shown.Paired = who.Partner != 0
		shown.MayPart = shown.Paired && (!who.Played || !v.entrant(who.Partner).Played)
	}
	return shown
}

func (v *View) tables(round int, live map[string]protocol.Listing) []protocol.EventTable {
	tables := []protocol.EventTable{}
	if round < 1 || round > len(v.Rounds) {
		return tables
	}
	for i, t := range v.Rounds[round-1].Tables {
		shown := protocol.EventTable{Code: t.Code, Round: round, Number: i + 1, Away: []engine.Seat{}, Deal: 1, Score: tallyOf([2]int{})}
		listing, listed := live[t.Code]
		for seat, number := range t.people {
			shown.Seats[seat] = &protocol.Player{ID: v.entrant(number).Player}
			if now := listing.Seats[seat]; t.Result == nil && now != nil && (now.Away || now.Player == nil) {
				shown.Away = append(shown.Away, seat)
			}
		}
		if t.Result != nil {
			shown.Finished, shown.Void, shown.Deal, shown.Score = true, t.Result.Void, len(t.Result.Leads), tallyOf(t.Result.Score)
			shown.Corrected = slices.ContainsFunc(v.Corrections, func(c Correction) bool { return c.Slot == Slot{round, i + 1} })
		} else if listed {
			shown.Deal, shown.Score = listing.Deal, listing.Score
		}
		tables = append(tables, shown)
	}
	return tables
}

func (v *View) lineWith(number int) (_ Standing, listed bool) {
	i := slices.IndexFunc(v.standings, func(line Standing) bool { return slices.Contains(line.members, number) })
	if i < 0 {
		return Standing{}, false
	}
	return v.standings[i], true
}

// Winners returns the ids of those in first place, once the event is over.
func (v *View) Winners() (ids []string) {
	for _, line := range v.standings {
		for _, number := range line.members {
			if v.finished() && line.place == 1 && line.played > 0 {
				ids = append(ids, v.entrant(number).Player)
			}
		}
	}
	return ids
}

// Own returns a player's part. The player may be "" for nobody.
func (v *View) Own(player string, now time.Time) protocol.EventOwn {
	own := protocol.EventOwn{Organiser: v.Organises(player), Now: now.UnixMilli()}
	who, entered := v.find(player)
	if !entered {
		return own
	}
	line, _ := v.lineWith(who.Number)
	own.Status, own.Place = new(statuses[who.Status]), line.place
	for _, t := range v.Current().Tables {
		for _, number := range t.people {
			if number == who.Number && t.Code != "" {
				own.Table, own.Seated = &t.Code, t.Result == nil && !v.Current().lostSeat(who)
			}
		}
	}
	return own
}

// About returns what the event keeps of a player.
func (v *View) About(player string) protocol.PlayerEvent {
	about := protocol.PlayerEvent{EventListing: v.Listing(v.code), Organiser: v.Organises(player)}
	about.Announcements = slices.DeleteFunc(v.announcements(), func(said protocol.Announcement) bool { return said.By.ID != player })
	who, _ := v.find(player)
	if line, listed := v.lineWith(who.Number); listed {
		about.Standing = new(v.standing(line))
	}
	return about
}

// PlayersOn returns every mention of a player on a board, so that their names can be filled in.
func PlayersOn(board *protocol.EventBoard) (players []*protocol.Player) {
	for i := range board.Organisers {
		players = append(players, &board.Organisers[i])
	}
	for i := range board.Removed {
		players = append(players, &board.Removed[i])
	}
	for _, t := range board.Tables {
		players = append(players, t.Seats[:]...)
	}
	for _, line := range board.Standings {
		for i := range line.Players {
			players = append(players, &line.Players[i].Player)
		}
	}
	for i := range board.Corrections {
		players = append(players, &board.Corrections[i].By)
	}
	for i := range board.Announcements {
		players = append(players, &board.Announcements[i].By)
	}
	return slices.DeleteFunc(players, func(player *protocol.Player) bool { return player == nil })
}
