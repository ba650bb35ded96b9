package table

import (
	"slices"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// Presence is who is at the table just now, and what they are called. It is not in the log.
type Presence struct {
	Names    map[string]string
	Online   map[string]bool
	Watchers int
	// Visitors are the ids of the people here who have no seat. The view names them if [Table.HearsVisitors].
	Visitors []string
	// HostOffline is how long the host has had no socket at the table, if Online lacks them.
	HostOffline time.Duration
}

// ErrNoWatchers refuses someone who has no part in a table that is closed to watchers.
var ErrNoWatchers = protocol.Refuse(protocol.Forbidden, protocol.NoWatchers, "this table has no watchers")

// MayView returns nil if the player, who may be "" for nobody, may see the table.
func (t *Table) MayView(player string) error {
	_, seated := t.SeatOf(player)
	_, waits := t.waitsFor(player)
	_, began := t.starterOf(player)
	// Where nobody may watch, an invited friend must still get in to sit down.
	invited := t.waiting() && t.count(occupant.person) < len(t.seats) && !slices.Contains(t.removed, player)
	// Whoever was assigned a seat may always come back to it.
	assignedHere := began && t.parent.Slot != ""
	switch {
	case t.settings.Spectators:
		return nil
	case player != "" && (seated || waits || invited || player == t.host || began && t.finished() || assignedHere):
		return nil
	case invited:
		return protocol.Refuse(protocol.Forbidden, protocol.NameNeeded, "this table has no watchers: come as a player to take a seat")
	case t.hasLost(player, protocol.LostSeat):
		return protocol.Refuse(protocol.Forbidden, protocol.SeatLost, "the host has taken your seat away, and this table has no watchers")
	default:
		return ErrNoWatchers
	}
}

// TableView returns the part of the view that seldom changes.
func (t *Table) TableView(now time.Time, presence *Presence) protocol.Table {
	view := protocol.Table{
		Code:        t.code,
		Rules:       protocol.Rules{Rules: t.match.Rules},
		Settings:    t.settings.shown(),
		Trumps:      trumps(t.match.Rules.Deck),
		Sides:       t.sides(),
		Rated:       t.rated,
		Parent:      t.parent.shown(),
		SharedCards: t.sharesCards,
		HintsOn:     !t.rated && t.kind.offers(protocol.AskHint),

		Host:       orNull(t.host),
		Seats:      t.occupants(presence),
		OpenSeats:  t.openSeats(),
		Latecomers: []protocol.Latecomer{},
		Visitors:   t.visitors(presence),
		Losses:     append([]protocol.Loss{}, t.losses...),
		Watchers:   presence.Watchers,

		Paused:    orNull(t.pause()),
		Deal:      t.dealNumber(),
		Score:     t.match.Score,
		Bags:      t.match.Bags,
		Sets:      t.match.Sets,
		Sheet:     t.sheet,
		Hints:     t.hints,
		Undos:     t.undos,
		Conceding: t.seatsWhere(func(o occupant) bool { return o.Conceding }),

		Winner:        t.match.Winner,
		DecidedBy:     orNull(t.decider()),
		Conceded:      t.concededSide(),
		Ending:        orNull(protocol.Ending(t.ending)),
		RatingChanges: t.ratingChanges(),
		Evening:       t.evening,
		Next:          orNull(t.next),
	}
	if view.Sheet == nil {
		view.Sheet = []protocol.ScoredDeal{}
	}
	if t.hasProof() {
		view.Proof.Commitment = hex(t.commitment)
	}
	if t.inDeal {
		view.Dealer = new(t.deal.Dealer())
		view.BidsItself = new(t.deal.Match()).BidsItself()
	}
	if t.host != "" && !presence.Online[t.host] && !t.finished() {
		view.TakeHostIn = millis(t.policy.Patience - presence.HostOffline)
	}
	t.kind.addToView(t, now, &view)
	for _, seat := range engine.Seats() {
		view.Proof.Entropy[seat] = hex(t.seats[seat].Entropy)
		who := t.late[seat]
		if who.Player != "" {
			view.Latecomers = append(view.Latecomers, protocol.Latecomer{
				Player: who.Player, Name: presence.Names[who.Player], Seat: seat, Admitted: who.Admitted,
			})
		}
	}
	return view
}

// HearsVisitors reports whether people without a seat are named, and heard by all.
func (t *Table) HearsVisitors() bool { return t.waiting() && !t.settings.Public }

func (t *Table) visitors(presence *Presence) []protocol.Player {
	named := []protocol.Player{}
	for _, id := range presence.Visitors {
		if t.HearsVisitors() && presence.Names[id] != "" {
			named = append(named, protocol.Player{ID: id, Name: presence.Names[id]})
		}
	}
	return named
}

func (t *Table) sides() (sides engine.BySeat[engine.Side]) {
	for _, seat := range engine.Seats() {
		sides[seat] = t.match.Rules.SideOf(seat)
	}
	return sides
}

func (t *Table) openSeats() []engine.Seat {
	open := []engine.Seat{}
	for _, seat := range engine.Seats() {
		if t.waiting() && t.notAPerson(seat) || t.running() && t.openToLatecomer(seat) {
			open = append(open, seat)
		}
	}
	return open
}

func (t *Table) progress() []protocol.Progress {
	match, result := t.deal.Match(), t.deal.Result()
	sides := match.Rules.Sides()
	rows := make([]protocol.Progress, 0, len(sides))
	for _, side := range sides {
		line := match.Line(side, &result)
		if line.Contract > 0 || match.BidsItself() {
			rows = append(rows, protocol.Progress{Side: side, Contract: line.Contract, Tricks: line.Tricks})
		}
	}
	return rows
}

func (t *Table) occupants(presence *Presence) (seats engine.BySeat[*protocol.Occupant]) {
	for seat, who := range t.seats {
		if who.empty() {
			continue
		}
		seats[seat] = &protocol.Occupant{
			Name: presence.Names[who.Player], Player: orNull(who.Player), Bot: orNull(protocol.BotLevel(who.Bot)),
			Online: who.isBot() || presence.Online[who.Player], Away: who.Away, Wins: who.Wins, Rating: who.Skill.Rating(),
		}
		if who.isBot() {
			seats[seat].Name = t.identity(engine.Seat(seat))
		}
	}
	return seats
}

func (t *Table) dealNumber() int {
	if t.inDeal {
		return t.deal.Match().Deals + 1
	}
	return t.match.Deals
}

// PlayView returns the part of the view that the moves change. It is built from what lies open on the table.
func (t *Table) PlayView(now time.Time) protocol.Play {
	view := protocol.Play{Phase: t.Phase(), Blind: []engine.Seat{}, Nils: []protocol.Nil{}, Trick: []engine.Play{}, Progress: []protocol.Progress{}}
	if !t.inDeal {
		return view
	}
	open := &t.deal.Public
	view.Tricks, view.Trick, view.SpadesBroken = open.Taken(), open.Trick().Plays(), open.SpadesBroken()
	view.Progress, view.Proposal, view.Claim = t.progress(), t.proposalView(), t.claimView()
	last := open.LastTrick()
	if last.Len() > 0 {
		view.LastTrick = &protocol.WholeTrick{Cards: last.Plays(), Winner: last.Winner()}
	}
	view.Said, view.Nils = saidIn(open), t.nils()
	bids := new(engine.BySeat[int])
	for _, seat := range engine.Seats() {
		bid, made := open.Bid(seat)
		if made {
			bids[seat] = bid.Tricks
			view.Bids[seat] = &bids[seat]
		}
		if bid.Blind {
			view.Blind = append(view.Blind, seat)
		}
	}
	if seat, ok := t.onTurn(); ok {
		view.Turn = &protocol.Turn{ID: t.turn, Seat: seat}
		if end, runs := t.runsOut(); runs {
			view.Turn.MsLeft = millis(end.Sub(now))
		} else if at, coverable := t.coverableAt(); coverable && t.count(occupant.person) > 1 {
			view.Turn.CoverIn = millis(at.Sub(now))
		}
	}
	return view
}

func saidIn(deal *engine.Public) (said engine.BySeat[*engine.Say]) {
	for _, seat := range engine.Seats() {
		if say, has := deal.Said(seat); has {
			said[seat] = new(say)
		}
	}
	return said
}

// Unseated is the own part of a watcher's view.
var Unseated = protocol.Own{Hand: []engine.Card{}}

var everySeat = engine.Seats()

// OwnView returns the part of the view that is for one seat alone. It is built from that seat's
// position. If the hand is still the one last shown, which may be nil, it shares that and makes no garbage.
func (t *Table) OwnView(seat engine.Seat, shown []engine.Card) protocol.Own {
	view := Unseated
	view.You = &everySeat[seat]
	if !t.running() {
		return view
	}
	position := t.deal.Position(seat)
	view.Hand, view.MayLook, view.Received = shown, position.Blind, position.Got
	view.Terms = termsOf(&position)
	view.MayUndo = t.checkUndo(seat) == nil
	if shown == nil || engine.CardsOf(shown...) != position.Hand {
		view.Hand = t.match.Rules.Deck.Sorted(position.Hand)
	}
	if onTurn, open := t.onTurn(); !open || onTurn != seat || t.clock.paused {
		return view
	}
	view.Legal = new(position.Legal())
	view.MayClaim = position.TakesTheRest() != nil
	if view.Legal.Cards != 0 && view.Legal.Cards != position.Hand {
		view.Blocked = new(protocol.SpadesNotBroken)
		if position.Trick().Len() > 0 {
			*view.Blocked = protocol.MustFollowSuit
		}
	}
	return view
}

func (t *Table) seatsWhere(is func(occupant) bool) []engine.Seat {
	seats := engine.Seats()
	return slices.DeleteFunc(seats[:], func(seat engine.Seat) bool { return !is(t.seats[seat]) })
}

func trumps(deck engine.Deck) []engine.Card { return deck.Sorted(deck.InSuit(engine.Spades)) }

func millis(d time.Duration) *int64 { return new(max(d.Milliseconds(), 0)) }

func orNull[T ~string](text T) *T {
	if text == "" {
		return nil
	}
	return &text
}

func hex(bytes interface{ MarshalText() ([]byte, error) }) string {
	text, _ := bytes.MarshalText()
	return string(text)
}
