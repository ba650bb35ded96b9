package protocol

import "github.com/spades/spades/engine"

// Site answers GET /api/v1/site, which needs no token and no password.
type Site struct {
	// Version is the server's build, and Page that of the browser client which it serves.
	Version string `json:"version"`
	Page    string `json:"page"`
	// ShareURL, which ends in a slash, is what links for other devices begin
	// with. If it is empty, the address in the browser is the one to use.
	ShareURL string `json:"shareUrl"`
	// Locked is true if the site has a password that this caller has not given.
	Locked bool `json:"locked"`
	// Known is true if the caller's token or cookie is a player's.
	Known bool `json:"known"`
	// Presets has every preset's rules, classic first.
	Presets []Rules `json:"presets"`
	// Clashes has the pairs of rules that cannot be played together.
	Clashes [][2]engine.Condition `json:"clashes"`
	// KeepIdleDays is how long an unfinished match waits, and KeepFinishedDays how long a finished one is kept; 0 is for ever.
	KeepIdleDays     int `json:"keepIdleDays"`
	KeepFinishedDays int `json:"keepFinishedDays"`
}

// Password is the body of POST /api/v1/unlock, which answers 204 and sets a cookie.
// Programs send the header Spades-Password with each request instead.
type Password struct {
	Password string `json:"password"`
}

// A Player is a guest identity.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Naming is the body of POST /api/v1/players, and of PATCH /api/v1/me, which answers a [Player].
type Naming struct {
	Name string `json:"name"`
}

// Identity answers POST /api/v1/players and POST /api/v1/sessions, which both set the cookie too.
type Identity struct {
	Player Player `json:"player"`
	Token  string `json:"token"`
}

// A Key lets another device become a player: it is the body of POST /api/v1/sessions.
// POST /api/v1/me/link answers one that works once, for ten minutes; POST
// /api/v1/me/recovery-key answers a lasting one, and voids the one before.
type Key struct {
	Key string `json:"key"`
}

// Me answers GET /api/v1/me. DELETE /api/v1/me erases the player, and answers 204.
type Me struct {
	Player Player `json:"player"`
	// Tables are the unfinished ones where you sit, newest first.
	Tables         []Listing `json:"tables"`
	Stats          Stats     `json:"stats"`
	HasRecoveryKey bool      `json:"hasRecoveryKey"`
}

// Stats are a player's totals over all credited matches.
type Stats struct {
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
	// Streak counts the wins since the last match that was not won.
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
	Deals      int `json:"deals"`
	// Contracts counts the deals in which the player's side had one.
	Contracts     int `json:"contracts"`
	ContractsMade int `json:"contractsMade"`
	Nils          int `json:"nils"`
	NilsMade      int `json:"nilsMade"`
	Bags          int `json:"bags"`
	RatedMatches  int `json:"ratedMatches"`
	Rating        int `json:"rating"`
}

// A PastMatch is a finished match in a player's history.
type PastMatch struct {
	Code string `json:"code"`
	// Ended is in milliseconds since 1970.
	Ended  int64        `json:"ended"`
	Preset string       `json:"preset"`
	Seat   engine.Seat  `json:"seat"`
	Score  engine.Tally `json:"score"`
	Winner engine.Side  `json:"winner"`
	Ending Ending       `json:"ending"`
	// Deals counts the finished deals. It is null for a match of the first release, which did not count them, if there was at least one.
	Deals *int `json:"deals"`
	// Players are the people who began the match, by their present names, and null for bots.
	Players engine.BySeat[*Player] `json:"players"`
	// Rating is null unless the match was rated.
	Rating *RatingChange `json:"rating"`
}

// History answers GET /api/v1/me/matches?after=NEXT, newest first.
type History struct {
	Matches []PastMatch `json:"matches"`
	Next    *string     `json:"next"`
}

// PlayerData answers GET /api/v1/me/data: all that is kept of a player.
type PlayerData struct {
	Me
	// Created is in milliseconds since 1970.
	Created int64 `json:"created"`
	// Devices counts the tokens. Of those, and of keys, only hashes are kept.
	Devices int `json:"devices"`
	// Mu and Sigma are what the rating is worked out from.
	Mu    float64 `json:"mu"`
	Sigma float64 `json:"sigma"`
	// Unseated are the unfinished tables where you have no seat, but are host or wait for one.
	Unseated []Listing   `json:"unseated"`
	Matches  []PastMatch `json:"matches"`
	// Chat has those of your own lines that are still kept.
	Chat   []TableChat   `json:"chat"`
	Clubs  []ClubData    `json:"clubs"`
	Events []PlayerEvent `json:"events"`
	Rules  RuleBook      `json:"rules"`
	Blocks Blocks        `json:"blocks"`
	Push   Subscriptions `json:"push"`
	// Notices names the latest that were pushed, which are kept so that none comes twice.
	Notices    []string         `json:"notices"`
	Duplicates DuplicateHistory `json:"duplicates"`
	Figures    FigureHistory    `json:"figures"`
}

// TableChat is what a player has said at one table, oldest first.
type TableChat struct {
	Code  string     `json:"code"`
	Lines []ChatLine `json:"lines"`
}

// Leaderboard answers GET /api/v1/leaderboard, best first. It needs no token.
type Leaderboard struct {
	Leaders []Leader `json:"leaders"`
}

// A Leader is a row of the leaderboard.
type Leader struct {
	Player
	Rating       int `json:"rating"`
	RatedMatches int `json:"ratedMatches"`
}

// TableCode answers POST /api/v1/tables, whose body is a [Setup], and POST /api/v1/quick-match.
type TableCode struct {
	Code string `json:"code"`
}

// QuickMatch is the body of POST /api/v1/quick-match.
type QuickMatch struct {
	Preset string `json:"preset"`
}

// Offer answers GET /api/v1/quick-match/offer?preset=NAME: a running quick match
// with a bot's seat to spare, if there is one. To take it, stand up, go there and sit.
type Offer struct {
	Table *Listing `json:"table"`
}

// TableList answers GET /api/v1/tables?after=NEXT, newest first.
type TableList struct {
	Tables []Listing `json:"tables"`
	Next   *string   `json:"next"`
	// Activity comes with the first page of the public tables.
	Activity *Activity `json:"activity,omitempty"`
}

// Activity is who is on the site just now. It may be a few seconds old.
type Activity struct {
	// People counts the players who have a table open, to play or to watch. Bots are not among them.
	People int `json:"people"`
	// Waiting has a row for each preset for which someone waits in quick match.
	Waiting []Queue `json:"waiting"`
}

// A Queue is the people who wait for a quick match of one preset.
type Queue struct {
	Preset string   `json:"preset"`
	People []Player `json:"people"`
}

// A Listing is a table as a list shows it. Its people are all shown as online unless they are away.
type Listing struct {
	Code     string                   `json:"code"`
	Phase    Phase                    `json:"phase"`
	Rules    Rules                    `json:"rules"`
	Settings Settings                 `json:"settings"`
	Quick    bool                     `json:"quick"`
	Seats    engine.BySeat[*Occupant] `json:"seats"`
	Deal     int                      `json:"deal"`
	Score    engine.Tally             `json:"score"`
	Watchers int                      `json:"watchers"`
	// Joinable is true of a running quick match in which a newcomer can have a bot's seat.
	Joinable bool    `json:"joinable,omitempty"`
	Parent   *Parent `json:"parent,omitempty"`
	Practice bool    `json:"practice,omitempty"`
	// Created is in milliseconds since 1970. It is left out for some tables of the first release.
	Created int64 `json:"created,omitempty"`
}

// Replay answers GET /api/v1/tables/{code}/replay: the finished deals with all
// hands open, worked out so that a client needs no rules to step through them.
type Replay struct {
	Rules  Rules                 `json:"rules"`
	Trumps []engine.Card         `json:"trumps"`
	Names  engine.BySeat[string] `json:"names"`
	// Players has the id of the person in each seat, and null for a bot.
	Players engine.BySeat[*string] `json:"players"`
	// Sides has the side that each seat plays for.
	Sides engine.BySeat[engine.Side] `json:"sides"`
	// You is the seat that the caller has, or else began the match in.
	You    *engine.Seat `json:"you"`
	Deals  []ReplayDeal `json:"deals"`
	Winner engine.Side  `json:"winner"`
	// Finished, Parent and SharedCards are left out when they are false or null. The last two are as in the view.
	Finished    bool    `json:"finished,omitempty"`
	Parent      *Parent `json:"parent,omitempty"`
	SharedCards bool    `json:"sharedCards,omitempty"`
	// Practice is left out unless the match plays on from a point of another.
	Practice *Practice `json:"practice,omitempty"`
}

// A ReplayDeal is a finished deal. Its hands are as dealt.
type ReplayDeal struct {
	Dealer engine.Seat                 `json:"dealer"`
	Hands  engine.BySeat[engine.Cards] `json:"hands"`
	// Said is for team bidding.
	Said engine.BySeat[*engine.Say] `json:"said"`
	// Passes are in the order made.
	Passes []ReplayPass `json:"passes"`
	Tricks []WholeTrick `json:"tricks"`
	Score  ScoredDeal   `json:"score"`
	// Lineup is left out unless a seat has changed hands since these cards were dealt.
	Lineup *Lineup `json:"lineup,omitempty"`
}

// A Lineup is who was dealt a deal's cards. Its fields are as in [Replay].
type Lineup struct {
	Names   engine.BySeat[string]  `json:"names"`
	Players engine.BySeat[*string] `json:"players"`
}

// A ReplayPass is the cards that a seat gave to another.
type ReplayPass struct {
	Seat  engine.Seat  `json:"seat"`
	To    engine.Seat  `json:"to"`
	Cards engine.Cards `json:"cards"`
}
