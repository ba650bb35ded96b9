package table

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/protocol"
)

const day = 24 * time.Hour

var policy = Policy{
	FillAfter: 15 * time.Second, Patience: time.Minute, ArchiveAfter: day,
	KeepWaiting: day, KeepIdle: 90 * day, KeepFinished: 365 * day,
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A scene is a table on a fake clock. Every change goes through its stored form, and must read back the same.
type scene struct {
	*Table
	t       fataler
	now     time.Time
	offline Offline
	ids     int
	log     [][]byte
}

func blank(t fataler) *scene {
	return &scene{Table: new(New("TESTTABLE2", &policy)), t: t, now: time.UnixMilli(1_800_000_000_000), offline: Offline{}}
}

// waitingRoom has ann as host in South, and the others in North, East and West.
func waitingRoom(t fataler, setup protocol.Setup, others ...string) *scene {
	s := blank(t)
	s.ok(s.change(func(c *Change) error { return c.Open("ann", setup, shuffle.Hash{1}) }))
	for _, who := range others {
		s.ok(s.do(who, protocol.Sit))
	}
	return s
}

func match(t fataler, setup protocol.Setup, others ...string) *scene {
	s := waitingRoom(t, setup, others...)
	s.ok(s.do("ann", protocol.Start))
	return s
}

func quickRoom(t fataler, people ...Person) *scene {
	s := blank(t)
	s.ok(s.change(func(c *Change) error { c.OpenQuick(engine.Classic(), people[0], shuffle.Hash{2}); return nil }))
	for _, who := range people[1:] {
		s.ok(s.change(func(c *Change) error { return c.JoinQuick([]Person{who}) }))
	}
	return s
}

func newcomers(ids ...string) (people []Person) {
	for _, id := range ids {
		people = append(people, Person{id, NewSkill})
	}
	return people
}

func deals(n int) protocol.Setup {
	rules := engine.Classic()
	rules.MaxDeals = n
	return protocol.Setup{Rules: &rules}
}

func (s *scene) change(decide func(*Change) error) error {
	s.t.Helper()
	c := s.Begin(s.now)
	c.Offline = s.offline
	if err := decide(c); err != nil || c.Empty() {
		return err
	}
	entry, err := c.Entry()
	s.ok(err)
	read, err := s.Replay(entry)
	s.ok(err)
	if !reflect.DeepEqual(read.Table, c.Table) {
		s.t.Fatalf("%s reads back as\n%+v, not\n%+v", entry, read.Table, c.Table)
	}
	if c.OnlyMoves() && (!reflect.DeepEqual(c.Index(), s.Index()) || !reflect.DeepEqual(c.TableView(s.now, &Presence{}), s.view().Table)) {
		s.t.Fatalf("%s changes the index or the table's part of the view, and says that it does not", entry)
	}
	s.Table, s.log = &read.Table, append(s.log, entry)
	return nil
}

func (s *scene) send(who string, cmd protocol.Command) error {
	s.t.Helper()
	s.ids++
	if cmd.ID == "" {
		cmd.ID = strconv.Itoa(s.ids)
	}
	return s.change(func(c *Change) error { return c.Command(&Request{Command: cmd, From: Person{who, NewSkill}}) })
}

func (s *scene) do(who string, kind protocol.CommandType, seat ...engine.Seat) error {
	s.t.Helper()
	cmd := protocol.Command{Type: kind}
	if len(seat) > 0 {
		cmd.Seat = &seat[0]
	}
	return s.send(who, cmd)
}

func (s *scene) remove(who string) error {
	seat, _ := s.SeatOf(who)
	return s.send(s.host, protocol.Command{Type: protocol.Remove, Seat: &seat, Player: who})
}

func (s *scene) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("refused: %v", err)
	}
}

// refused wants the code, or the reason.
func (s *scene) refused(err error, want any) {
	s.t.Helper()
	refusal, ok := errors.AsType[*protocol.Refusal](err)
	if !ok || any(refusal.Code) != want && any(refusal.Reason) != want {
		s.t.Fatalf("got %#v, want the refusal %v", err, want)
	}
}

func (s *scene) want(what string, got, want any) {
	s.t.Helper()
	if !reflect.DeepEqual(got, want) {
		s.t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (s *scene) view() protocol.View { return s.viewOf("") }

func (s *scene) viewOf(who string) protocol.View {
	view := protocol.View{Table: s.TableView(s.now, &Presence{}), Play: s.PlayView(s.now), Own: Unseated}
	if seat, ok := s.SeatOf(who); ok {
		view.Own = s.OwnView(seat, nil)
	}
	return view
}

func firstLegal(position engine.Position) engine.Move {
	legal := position.Legal()
	switch {
	case legal.BlindNil:
		return engine.Move{Kind: engine.MoveBlindNil}
	case legal.BlindContract:
		return engine.Move{Kind: engine.MoveGoBlind}
	case legal.Say:
		return engine.SayMove(3, 1)
	case legal.Pass > 0:
		return engine.PassMove(engine.CardsOf(slices.Collect(position.Hand.All())[:legal.Pass]...))
	case legal.Cards != 0:
		return engine.PlayMove(slices.Collect(legal.Cards.All())[0])
	default:
		return engine.BidMove(legal.Bids[min(3, len(legal.Bids)-1)])
	}
}

// nextMove returns who is on turn, and a command that they may send.
func (s *scene) nextMove() (string, protocol.Command) {
	move, cmd := firstLegal(s.deal.Position(s.deal.Turn())), protocol.Command{Turn: new(s.turn)}
	switch move.Kind {
	case engine.MovePlay:
		cmd.Type, cmd.Card = protocol.PlayCard, &move.Card
	case engine.MoveSay:
		cmd.Type, cmd.Sure, cmd.Possible = protocol.Say, &move.Say.Sure, &move.Say.Possible
	case engine.MoveGoBlind:
		cmd.Type = protocol.GoBlind
	case engine.MovePass:
		cmd.Type, cmd.Cards = protocol.Pass, move.Cards
	default:
		cmd.Type, cmd.Tricks, cmd.Blind = protocol.Bid, &move.Tricks, move.Kind == engine.MoveBlindNil
	}
	return s.seats[s.deal.Turn()].Player, cmd
}

// meetDeadline moves the clock on to the table's deadline, and does what a room would.
func (s *scene) meetDeadline() {
	s.t.Helper()
	task, at := s.Deadline()
	if task == Nothing || task == Expire {
		s.t.Fatalf("the table has nothing to do")
	}
	if at.After(s.now) {
		s.now = at
	}
	before := len(s.log)
	s.ok(s.change(func(c *Change) error {
		if turn, open := c.BotTurn(); open {
			return c.PlayBot(&turn, firstLegal(turn.Position))
		} else if task == Credit {
			c.Credited(engine.BySeat[*protocol.RatingChange]{})
		} else if task == Report {
			c.Reported()
		} else {
			c.Tick()
		}
		return nil
	}))
	s.want("entries after a deadline", len(s.log), before+1)
}

func (s *scene) step() {
	s.t.Helper()
	if _, waits := s.awaited(); waits {
		s.ok(s.send(s.nextMove()))
	} else {
		s.meetDeadline()
	}
}

func (s *scene) playUntil(done func() bool) {
	s.t.Helper()
	for !done() {
		s.step()
	}
}

func (s *scene) playUntilTurnOf(who string) {
	s.t.Helper()
	s.playUntil(func() bool { return s.viewOf(who).Legal != nil })
}

func (s *scene) task() Task {
	task, _ := s.Deadline()
	return task
}

func (s *scene) dueIn() time.Duration {
	_, at := s.Deadline()
	return at.Sub(s.now)
}

func (s *scene) players() (ids engine.BySeat[string]) {
	for seat, who := range s.seats {
		ids[seat] = who.Player
	}
	return ids
}

func (s *scene) inList(list string) bool { return slices.Contains(s.Index().Lists, list) }

// wait lets time pass, and does what falls due meanwhile because of who is offline.
func (s *scene) wait(span time.Duration) {
	s.t.Helper()
	end := s.now.Add(span)
	if at, due := s.OfflineDeadline(s.now, s.offline); due && !at.After(end) {
		s.now = at
		before := len(s.log)
		s.ok(s.change(func(c *Change) error { c.Tick(); return nil }))
		s.want("entries after the offline deadline", len(s.log), before+1)
	}
	s.now = end
}

func (s *scene) rematch(host string) *scene {
	s.t.Helper()
	s.ok(s.CheckRematch(host))
	next := blank(s.t)
	next.ok(next.change(func(c *Change) error { c.OpenRematch(s.Table, host, nil, shuffle.Hash{9}); return nil }))
	return next
}

func (s *scene) lossesOf(who string) (losses []string) {
	for _, loss := range s.view().Losses {
		if loss.Player == who {
			losses = append(losses, string(loss.What)+" "+string(loss.Why))
		}
	}
	return losses
}
