// Package club is a group that lasts: its people, its rules, its chat and its results.
//
// It is pure. A method that returns a *Fact decides, and returns nil if there is nothing to do;
// [Club.Apply] only changes the state. The JSON of a Fact, and so of a Club, is the stored format.
//
// A club has an id and a link. The id names its log, and is seen by anyone who sees one of
// its tables, so it must never let a stranger in. The link does, and can be changed.
package club

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// Kind names the logs. A log's code is its club's id.
const Kind = "club"

// docs/limits.md states these.
const (
	MostMembers = 300
	// MostClubs is how many one player may be in, or have asked to join.
	MostClubs = 50
	// MostTables bounds the unfinished ones.
	MostTables  = 100
	LongestLine = 300

	mostApplicants = 100
	mostRemoved    = 300
	mostOldLinks   = 8
	mostChatLines  = 100
	mostOccasions  = 1000
	mostWinners    = 8
	mostPlayers    = 600
	mostPairs      = 5000
	mostCounted    = 1000

	day        = 24 * time.Hour
	keepUnused = 730 * day
	// keepUntried is for a club with one member and no match.
	keepUntried     = 90 * day
	keepClosed      = 30 * day
	ownersAwayAfter = 30 * day
)

// A Club is what its facts add up to. Times are in milliseconds since 1970.
type Club struct {
	ID   string `json:"id"`
	Link string `json:"link"`
	// OldLinks still take members to the club, so that a new link breaks none of their bookmarks.
	OldLinks []string `json:"oldLinks,omitempty"`
	Details  Details  `json:"details"`

	Founded   int64 `json:"founded"`
	Used      int64 `json:"used"`
	OwnerSeen int64 `json:"ownerSeen"`

	// People has members in the order that they joined.
	People    []Person   `json:"people,omitempty"`
	Chat      []Line     `json:"chat,omitempty"`
	Occasions []Occasion `json:"occasions,omitempty"`

	Matches      int       `json:"matches,omitempty"`
	AllTime      Standings `json:"allTime,omitzero"`
	Season       Standings `json:"season,omitzero"`
	SeasonNumber int       `json:"seasonNumber"`
	SeasonBegan  int64     `json:"seasonBegan"`
	Counted      counted   `json:"counted,omitzero"`
}

// A Fact has one key at most, besides By.
type Fact struct {
	// By is who asked for it, if anyone did.
	By       string    `json:"by,omitempty"`
	Whole    *Club     `json:"whole,omitempty"`
	Details  *Details  `json:"details,omitempty"`
	Link     string    `json:"link,omitempty"`
	Person   *Person   `json:"person,omitempty"`
	Merged   *Merger   `json:"merged,omitempty"`
	Banned   string    `json:"banned,omitempty"`
	Erased   string    `json:"erased,omitempty"`
	Said     *Line     `json:"said,omitempty"`
	Result   *Result   `json:"result,omitempty"`
	Occasion *Occasion `json:"occasion,omitempty"`
	// SeasonEnded is the occasion that keeps the season's winners.
	SeasonEnded *Occasion `json:"seasonEnded,omitempty"`
}

// Erases reports whether the earlier entries must go, since they hold what the fact removes.
// Someone who leaves, or waits to join when the link changes, may be in no list by which a later deletion would find the club.
func (f Fact) Erases() bool {
	leaves := f.Person != nil && f.Person.Role == "" && !f.Person.Removed
	return f.Erased != "" || f.Banned != "" || leaves || f.Link != ""
}

// Found returns the first fact of a club.
func Found(id, link, owner, name string, setup protocol.Setup, now time.Time) (Fact, error) {
	settings, err := Settings{}.with(setup)
	at := now.UnixMilli()
	return Fact{Whole: &Club{
		ID: id, Link: link, Details: Details{Name: name, Settings: settings},
		Founded: at, OwnerSeen: at, SeasonNumber: 1, SeasonBegan: at,
		People: []Person{{ID: owner, Role: asOwner, Since: at}},
	}}, err
}

// Apply returns the club after a fact.
func (c Club) Apply(fact Fact, now time.Time) (Club, error) {
	at := now.UnixMilli()
	switch {
	case fact.Whole != nil:
		c = *fact.Whole
	case fact.Details != nil:
		c.Details = *fact.Details
	case fact.Link != "":
		c.relink(fact.Link)
	case fact.Person != nil:
		c.setPerson(*fact.Person)
	case fact.Merged != nil:
		c.merge(*fact.Merged, at)
	case fact.Banned != "":
		c.silence(fact.Banned)
		c.setPerson(Person{ID: fact.Banned, Removed: true, Heir: c.person(fact.Banned).Heir})
	case fact.Erased != "":
		c.erase(fact.Erased)
	case fact.Said != nil:
		c.Chat = appendKeeping(c.Chat, *fact.Said, mostChatLines)
	case fact.Result != nil:
		c.count(*fact.Result)
	case fact.Occasion != nil:
		c.note(*fact.Occasion)
	case fact.SeasonEnded != nil:
		c.endSeason(*fact.SeasonEnded)
	}
	if c.ID == "" {
		return c, errors.New("the club has no beginning")
	}
	c.Used = at
	if c.isOwner(fact.By) {
		c.OwnerSeen = at
	}
	return c, nil
}

// appendKeeping returns a new list of the last most items.
func appendKeeping[T any](list []T, item T, most int) []T {
	return append(slices.Clip(list[max(len(list)+1-most, 0):]), item)
}

// Summary returns the one fact that gives this club.
func (c Club) Summary() Fact { return Fact{Whole: &c} }

// Deadline returns when the club is to be deleted.
func (c Club) Deadline() time.Time {
	if c.ID == "" {
		return time.Time{}
	}
	used, members := time.UnixMilli(c.Used), len(c.Members())
	switch {
	case members == 0:
		return used
	case c.Details.Closed != 0:
		return time.UnixMilli(c.Details.Closed).Add(keepClosed)
	case members == 1 && c.Matches == 0:
		return used.Add(keepUntried)
	default:
		return used.Add(keepUnused)
	}
}

// The names of lists and claims are part of the stored format.

// AllList has every club.
const AllList = "clubs"

// MemberList has the clubs that a player is a member of.
func MemberList(player string) string { return "clubs/member/" + player }

// ApplicantList has the clubs that a player waits to join.
func ApplicantList(player string) string { return "clubs/applicant/" + player }

// TraceList has the other clubs that keep anything of a player.
func TraceList(player string) string { return "clubs/trace/" + player }

// LinkClaim is held by the club that has, or lately had, that link.
func LinkClaim(code string) string { return "club-link/" + code }

// A summary is what is stored of a club for the lists.
type summary struct {
	ID      string   `json:"id"`
	Link    string   `json:"link"`
	Name    string   `json:"name"`
	Members int      `json:"members"`
	Owners  []string `json:"owners"`
	Closed  bool     `json:"closed,omitempty"`
	Used    int64    `json:"used"`
}

// Index returns how the club is found: by its links, and from each player that it keeps anything of.
func (c Club) Index() *store.Index {
	listed := summary{c.ID, c.Link, c.Details.Name, len(c.Members()), c.withRole(asOwner), c.Details.Closed != 0, c.Used}
	encoded, _ := json.Marshal(listed) // the type has nothing that can fail
	index := &store.Index{Created: c.Founded, Summary: encoded, Lists: []string{AllList}, Claims: []string{LinkClaim(c.Link)}}
	for _, link := range c.OldLinks {
		index.Claims = append(index.Claims, LinkClaim(link))
	}
	roles := map[string]role{}
	for _, p := range c.People {
		roles[p.ID] = p.Role
	}
	for _, id := range c.Mentioned() {
		switch roles[id] {
		case asOwner, asMember:
			index.Lists = append(index.Lists, MemberList(id))
		case asApplicant:
			index.Lists = append(index.Lists, ApplicantList(id))
		default:
			index.Lists = append(index.Lists, TraceList(id))
		}
	}
	return index
}

// ReadSummary returns the listing of a stored summary, without its count of tables.
func ReadSummary(data []byte) (protocol.ClubListing, error) {
	var s summary
	err := json.Unmarshal(data, &s)
	return protocol.ClubListing{ID: s.ID, Code: s.Link, Name: s.Name, Members: s.Members, Owners: s.Owners, Closed: s.Closed, Used: s.Used}, err
}

// Mentioned returns, in order, the ids of all the players that the club keeps anything of.
func (c Club) Mentioned() []string {
	var ids []string
	for _, p := range c.People {
		ids = append(ids, p.ID)
		if p.Heir.ID != "" {
			ids = append(ids, p.Heir.ID)
		}
	}
	for _, line := range c.Chat {
		ids = append(ids, line.Player)
	}
	for _, occasion := range c.Occasions {
		ids = append(ids, occasion.Winners...)
	}
	for _, standings := range []Standings{c.AllTime, c.Season} {
		for id := range standings.Players {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Bytes returns about how much memory the club takes.
func (c Club) Bytes() int {
	rows := len(c.People) + len(c.Occasions) + len(c.Counted.Latest) + c.AllTime.rows() + c.Season.rows()
	return 2000 + 130*rows + 500*len(c.Chat)
}
