package protocol

import "github.com/spades/spades/engine"

// Partners says how an event's people are partnered.
type Partners string

// The ways.
const (
	RotatingPartners Partners = "rotating"
	FixedPartners    Partners = "fixed"
)

// An EventPhase is how far an event has come.
type EventPhase string

// The phases.
const (
	EventWaiting  EventPhase = "waiting"
	EventPlaying  EventPhase = "playing"
	EventBreak    EventPhase = "break"
	EventFinished EventPhase = "finished"
)

// An EntrantStatus says whether someone is seated in the next round.
type EntrantStatus string

// The statuses. Only an organiser can remove someone, or undo that.
const (
	EntrantIn      EntrantStatus = "in"
	EntrantOut     EntrantStatus = "out"
	EntrantLeft    EntrantStatus = "left"
	EntrantRemoved EntrantStatus = "removed"
)

// NewEvent is the body of POST /api/v1/events. It has 3 rounds of 4 deals, with rotating partners, unless it says otherwise.
type NewEvent struct {
	Name      string   `json:"name"`
	Rounds    int      `json:"rounds,omitempty"`
	Deals     int      `json:"deals,omitempty"`
	Partners  Partners `json:"partners,omitempty"`
	Duplicate bool     `json:"duplicate,omitempty"`
	// Minutes is a round's time limit, or 0 for none.
	Minutes int `json:"minutes,omitempty"`
	// BreakSeconds is how long after a round the next starts by itself, or 0 to leave that to the organiser.
	BreakSeconds int `json:"breakSeconds,omitempty"`
	// Settings are those of every table. The turn clock is 30 s unless they name another.
	Settings Setup  `json:"settings,omitzero"`
	Club     string `json:"club,omitempty"`
}

// An EventView answers GET /api/v1/events/{code}.
type EventView struct {
	EventBoard
	EventOwn
}

// An EventBoard is the part of an event that is the same for everyone. Its times are in milliseconds since 1970.
type EventBoard struct {
	Code         string   `json:"code"`
	Name         string   `json:"name"`
	Club         string   `json:"club,omitempty"`
	Rounds       int      `json:"rounds"`
	Deals        int      `json:"deals"`
	Partners     Partners `json:"partners"`
	Duplicate    bool     `json:"duplicate"`
	Minutes      int      `json:"minutes"`
	BreakSeconds int      `json:"breakSeconds"`
	Rules        Rules    `json:"rules"`
	Settings     Settings `json:"settings"`
	Organisers   []Player `json:"organisers"`

	Phase EventPhase `json:"phase"`
	// Round is the last that has begun, or 0.
	Round int `json:"round"`
	// StopsAt is when the round's time is up, and StartsAt when the next starts by itself.
	StopsAt  int64 `json:"stopsAt,omitempty"`
	StartsAt int64 `json:"startsAt,omitempty"`
	// Entrants counts those who have not left, and Present those of them who do not sit out.
	Entrants int `json:"entrants"`
	Present  int `json:"present"`
	// Playing counts the tables that have yet to finish.
	Playing int `json:"playing"`

	// Tables are those of the round, or of the one that ?round= names.
	Tables    []EventTable    `json:"tables"`
	Standings []EventStanding `json:"standings"`
	// Removed are those whom an organiser has removed. They are not in the standings.
	Removed []Player `json:"removed"`
	// More is true if ?rows= has cut one of those three short.
	More          bool           `json:"more"`
	Corrections   []Correction   `json:"corrections"`
	Announcements []Announcement `json:"announcements"`
	// PollMs is how long to wait before asking again, so that a whole room stays within its address's limit.
	PollMs int `json:"pollMs"`
}

// EventOwn is the caller's part of an event. It also answers every change to one.
type EventOwn struct {
	// Table is the code of yours in this round.
	Table *string `json:"table"`
	// Seated is true while that table is in play, and you have not left.
	Seated bool `json:"seated"`
	// Status is nil if you have never entered.
	Status    *EntrantStatus `json:"status"`
	Organiser bool           `json:"organiser"`
	// Place is yours in the standings, or 0.
	Place int `json:"place"`
	// Now is the server's time, in milliseconds since 1970.
	Now int64 `json:"now"`
}

// An EventTable is one table of a round.
type EventTable struct {
	// Code is empty for the moment that it takes to open the table.
	Code   string `json:"code"`
	Round  int    `json:"round"`
	Number int    `json:"number"`
	// Seats has whoever began in each, and null for a bot.
	Seats engine.BySeat[*Player] `json:"seats"`
	// Away has the seats of the people for whom a bot plays.
	Away     []engine.Seat `json:"away"`
	Deal     int           `json:"deal"`
	Score    engine.Tally  `json:"score"`
	Finished bool          `json:"finished"`
	// Void is true if the table was closed or lost, and counts for nobody.
	Void      bool `json:"void"`
	Corrected bool `json:"corrected"`
}

// An EventStanding is one person's line in the standings, or a fixed pair's.
type EventStanding struct {
	// Place is shared by those whom no tie-break parts.
	Place   int            `json:"place"`
	Players []EventEntrant `json:"players"`
	Played  int            `json:"played"`
	Wins    int            `json:"wins"`
	// Points is the sum of final leads.
	Points int `json:"points"`
	// OpponentWins is the sum of the wins of all opponents faced.
	OpponentWins int `json:"opponentWins"`
	// MatchPoints is 0 but in a duplicate event, where a round gives up to 100.
	MatchPoints int `json:"matchPoints"`
	// Paired is true of a fixed pair, even if one of them was removed and is not listed. MayPart is true until they have played together.
	Paired  bool `json:"paired,omitempty"`
	MayPart bool `json:"mayPart,omitempty"`
}

// An EventEntrant is a player in the standings.
type EventEntrant struct {
	Player
	// Status is left out while they are in.
	Status EntrantStatus `json:"status,omitempty"`
	// Missing is true if a bot was playing for them when their last table ended.
	Missing bool `json:"missing,omitempty"`
}

// A Correction is an organiser's change to a table's result.
type Correction struct {
	Round int `json:"round"`
	Table int `json:"table"`
	// Was is null if the table was void.
	Was   *engine.Tally `json:"was"`
	Score engine.Tally  `json:"score"`
	By    Player        `json:"by"`
	At    int64         `json:"at"`
}

// An Announcement is what an organiser has said to all.
type Announcement struct {
	Text string `json:"text"`
	By   Player `json:"by"`
	At   int64  `json:"at"`
}

// EventEntry is the body of POST /api/v1/events/{code}/entrants.
type EventEntry struct {
	// With is the id of an entrant who has no fixed partner yet.
	With string `json:"with,omitempty"`
}

// EntrantChange is the body of PATCH /api/v1/events/{code}/entrants/{player}.
type EntrantChange struct {
	Status EntrantStatus `json:"status"`
}

// EventRound is the body of POST /api/v1/events/{code}/rounds.
type EventRound struct {
	Round int `json:"round"`
}

// EventStop is the body of POST /api/v1/events/{code}/stops.
type EventStop struct {
	Round int `json:"round"`
	// Table is a table's number, or 0 for all of the round's.
	Table int `json:"table,omitempty"`
}

// NewCorrection is the body of POST /api/v1/events/{code}/corrections.
type NewCorrection struct {
	Round int `json:"round"`
	Table int `json:"table"`
	// Score has the keys NS and EW.
	Score *engine.Tally `json:"score"`
}

// NewAnnouncement is the body of POST /api/v1/events/{code}/announcements.
type NewAnnouncement struct {
	Text string `json:"text"`
}

// EventDelays answers GET /api/v1/events/{code}/delays: whom the tables that are furthest behind wait for, longest first.
type EventDelays struct {
	Delays []EventDelay `json:"delays"`
}

// An EventDelay is a table's wait for a person's move.
type EventDelay struct {
	Table   int    `json:"table"`
	Player  Player `json:"player"`
	Seconds int    `json:"seconds"`
}

// An EventListing is an event in a list.
type EventListing struct {
	Code     string     `json:"code"`
	Name     string     `json:"name"`
	Phase    EventPhase `json:"phase"`
	Round    int        `json:"round"`
	Rounds   int        `json:"rounds"`
	Entrants int        `json:"entrants"`
}

// An EventList answers GET /api/v1/me/events: the latest that you organise or have entered, newest first.
type EventList struct {
	Events []EventListing `json:"events"`
}

// A PlayerEvent is what an event keeps of a player, in their download.
type PlayerEvent struct {
	EventListing
	Organiser     bool           `json:"organiser"`
	Standing      *EventStanding `json:"standing"`
	Announcements []Announcement `json:"announcements"`
}

// The reasons that only events give.
const (
	OrganiserOnly Reason = "organiser_only"
	EventOver     Reason = "event_over"
	EventFull     Reason = "event_full"
	TooManyEvents Reason = "too_many_events"
	// RemovedFromEvent: an organiser has removed you.
	RemovedFromEvent Reason = "removed_from_event"
	TooFewEntrants   Reason = "too_few_entrants"
	// RoundInPlay: that must wait until the round, or the table, has ended.
	RoundInPlay Reason = "round_in_play"
	// PairSettled: one of the two has another partner, or the pair has played.
	PairSettled Reason = "pair_settled"
	// NeedsPartners: an event cannot be played under rules where each seat is a side.
	NeedsPartners Reason = "needs_partners"
)
