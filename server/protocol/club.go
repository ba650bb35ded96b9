package protocol

import "github.com/spades/spades/engine"

// NewClub is the body of POST /api/v1/clubs.
type NewClub struct {
	Name string `json:"name"`
	// Settings are those that the club's tables begin with.
	Settings *Setup `json:"settings,omitempty"`
}

// ClubCode answers POST /api/v1/clubs and POST /api/v1/clubs/{code}/link. Whoever has the code is invited.
type ClubCode struct {
	Code string `json:"code"`
}

// ClubChange is the body of PATCH /api/v1/clubs/{code}. What it leaves out stays as it is.
type ClubChange struct {
	Name     *string `json:"name,omitempty"`
	Line     *string `json:"line,omitempty"`
	Settings *Setup  `json:"settings,omitempty"`
	// Approval makes newcomers wait until an owner lets them in.
	Approval *bool `json:"approval,omitempty"`
	// Closed is false to open a closed club again.
	Closed *bool `json:"closed,omitempty"`
}

// A ClubRole is what someone is to a club.
type ClubRole string

// The roles.
const (
	ClubOwner  ClubRole = "owner"
	ClubMember ClubRole = "member"
	// ClubVisitor has the link, and may look around and join.
	ClubVisitor ClubRole = "visitor"
	// ClubOutsider has the link, but must ask to join, and sees only the club's name.
	ClubOutsider ClubRole = "outsider"
	// ClubApplicant is an outsider who has asked.
	ClubApplicant ClubRole = "applicant"
)

// Membership answers POST /api/v1/clubs/{code}/members, and is the body of PUT /api/v1/clubs/{code}/members/{player}.
type Membership struct {
	Role ClubRole `json:"role"`
}

// A Club answers GET /api/v1/clubs/{code}. Its lists are empty for those who may not see them.
type Club struct {
	// ID never changes, and is the code in its tables' parent. It stands for the club in any route, but only for members.
	ID string `json:"id"`
	// Code is that of the club's link.
	Code string   `json:"code"`
	Name string   `json:"name"`
	You  ClubRole `json:"you"`
	// Line is the owners' word to the club.
	Line     string   `json:"line"`
	Rules    Rules    `json:"rules"`
	Settings Settings `json:"settings"`
	Approval bool     `json:"approval"`
	// Members are in the order that they joined.
	Members []Member `json:"members"`
	// Applicants are shown to owners.
	Applicants []Player `json:"applicants"`
	// Tables are the unfinished ones, newest first.
	Tables []Listing `json:"tables"`
	// Standings are the first page of those by player, for all time.
	Standings []ClubStanding `json:"standings"`
	// Matches counts all that the club has played.
	Matches int        `json:"matches"`
	Season  ClubSeason `json:"season"`
	// Occasions are the latest few, newest first.
	Occasions []Occasion `json:"occasions"`
	// Current are those that can still be played, newest first.
	Current []Occasion `json:"current"`
	// Chat is shown to members, oldest first.
	Chat []ChatLine `json:"chat"`
	// OwnersAway is true once no owner has been seen for so long that a member may become one.
	OwnersAway bool `json:"ownersAway"`
	// KeptUntil is set for a closed club, which only its owners see. It is in milliseconds since 1970.
	KeptUntil int64 `json:"keptUntil,omitempty"`
}

// A Member is a player in a club.
type Member struct {
	Player
	Owner bool `json:"owner"`
	// Since is in milliseconds since 1970.
	Since int64 `json:"since"`
}

// A ClubSeason lasts until an owner begins the next. It is the body of POST /api/v1/clubs/{code}/seasons, which needs only the number.
type ClubSeason struct {
	// Number counts from 1.
	Number int `json:"number"`
	// Began is in milliseconds since 1970.
	Began int64 `json:"began,omitempty"`
}

// A ClubStanding is the results of a player, or of a partnership.
type ClubStanding struct {
	Player Player `json:"player"`
	// Partner is set for a partnership.
	Partner *Player `json:"partner,omitempty"`
	// Place counts from 1, and is shared by equal results.
	Place   int `json:"place"`
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
	// Points is the sum of final leads.
	Points int `json:"points"`
}

// ClubStandings answers GET /api/v1/clubs/{code}/standings?by=player|partnership&span=all|season&after=NEXT, best first.
type ClubStandings struct {
	Standings []ClubStanding `json:"standings"`
	Next      *string        `json:"next"`
}

// HeadToHead answers GET /api/v1/clubs/{code}/head-to-head/{player}?span=all|season&after=NEXT, those most often met first.
type HeadToHead struct {
	Rivals []Rival `json:"rivals"`
	Next   *string `json:"next"`
}

// A Rival is how a player has done against another, and beside them.
type Rival struct {
	Player Player `json:"player"`
	// Against counts the matches on different sides. Wins are those that the player won, and Losses those that the rival won.
	Against int `json:"against"`
	Wins    int `json:"wins"`
	Losses  int `json:"losses"`
	// Together counts the matches as partners.
	Together     int `json:"together"`
	WinsTogether int `json:"winsTogether"`
}

// ClubMatches answers GET /api/v1/clubs/{code}/matches?after=NEXT, the latest table first.
type ClubMatches struct {
	Matches []ClubMatch `json:"matches"`
	Next    *string     `json:"next"`
}

// A ClubMatch is a finished match at one of a club's tables.
type ClubMatch struct {
	Code string `json:"code"`
	// Ended is in milliseconds since 1970.
	Ended  int64        `json:"ended"`
	Score  engine.Tally `json:"score"`
	Winner engine.Side  `json:"winner"`
	// Deals counts the finished deals, which a replay shows.
	Deals int `json:"deals"`
	// Players are the people who began the match, and null for bots. One who has been deleted has no name.
	Players engine.BySeat[*Player] `json:"players"`
}

// An OccasionKind says what an [Occasion] is.
type OccasionKind string

// The kinds.
const (
	DuplicateOccasion OccasionKind = "duplicate"
	EventOccasion     OccasionKind = "event"
	SeasonOccasion    OccasionKind = "season"
)

// An Occasion is a duplicate or an event of a club, or the end of one of its seasons.
type Occasion struct {
	Kind OccasionKind `json:"kind"`
	// Code is the duplicate's or the event's, or the season's number.
	Code string `json:"code"`
	// Name is an event's.
	Name string `json:"name"`
	// At is in milliseconds since 1970.
	At      int64    `json:"at"`
	Winners []Player `json:"winners"`
}

// Occasions answers GET /api/v1/clubs/{code}/occasions?after=NEXT, newest first.
type Occasions struct {
	Occasions []Occasion `json:"occasions"`
	Next      *string    `json:"next"`
}

// ClubDuplicate is the body of POST /api/v1/clubs/{code}/duplicates, which answers the code of one under the club's rules.
type ClubDuplicate struct {
	// Deals is 5 unless it is given.
	Deals *int `json:"deals,omitempty"`
}

// ClubChat is the body of POST /api/v1/clubs/{code}/chat.
type ClubChat struct {
	// ID, if set, makes it safe to send the line again.
	ID   string `json:"id,omitempty"`
	Text string `json:"text"`
}

// ClubPresence answers POST /api/v1/clubs/{code}/presence with the ids of the members who have lately sent the same.
type ClubPresence struct {
	Here []string `json:"here"`
}

// FormerPlayer is the body of POST /api/v1/clubs/{code}/members/{player}/place: the id whose place that member is to have.
type FormerPlayer struct {
	Player string `json:"player"`
}

// ClubList answers GET /api/v1/me/clubs, newest first.
type ClubList struct {
	Clubs []ClubListing `json:"clubs"`
}

// A ClubListing is a club as a list shows it.
type ClubListing struct {
	ID      string `json:"id"`
	Code    string `json:"code"`
	Name    string `json:"name"`
	Members int    `json:"members"`
	// Tables counts the unfinished ones.
	Tables int `json:"tables"`
	// Owners are ids.
	Owners []string `json:"owners"`
	Closed bool     `json:"closed"`
	// Used is when it last changed, in milliseconds since 1970.
	Used int64 `json:"used"`
}

// ClubData is all that a club keeps of one player, for their download.
type ClubData struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Role is outsider for someone who has played there, has left or was removed.
	Role    ClubRole `json:"role"`
	Since   int64    `json:"since,omitempty"`
	Removed bool     `json:"removed"`
	// AllTime and Season are null for someone who has finished no match in that time.
	AllTime *ClubStanding `json:"allTime"`
	Season  *ClubStanding `json:"season"`
	Rivals  []Rival       `json:"rivals"`
	// Won has the occasions that the player won.
	Won  []Occasion `json:"won"`
	Chat []ChatLine `json:"chat"`
}

// The reasons that a club refuses.
const (
	// ClubLinkNeeded: the code is the club's id or an earlier link, which let only members in.
	ClubLinkNeeded Reason = "club_link_needed"
	ClubClosed     Reason = "club_closed"
	ClubFull       Reason = "club_full"
	MembersOnly    Reason = "members_only"
	OwnersOnly     Reason = "owners_only"
	// LastOwner: a club must keep an owner.
	LastOwner Reason = "last_owner"
	// OwnersAround: an owner has been seen too lately, or the member is too new, to take over.
	OwnersAround Reason = "owners_around"
	TooManyClubs Reason = "too_many_clubs"
	// ClubTablesFull: the club has all the unfinished tables that it may.
	ClubTablesFull Reason = "club_tables_full"
)
