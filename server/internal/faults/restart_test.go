//go:build unix

package faults

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func TestNoAcknowledgedMoveIsLostToRepeatedKills(t *testing.T) {
	t.Parallel()
	s := serve(t, embedded(t).flags...)
	gather(t, 40, s).endure(slices.Repeat([]func(){func() {
		s.kill()
		s.start()
	}}, 8**rounds)...)
}

func TestASecondServerOnTheFolderIsRefused(t *testing.T) {
	t.Parallel()
	h := embedded(t)
	serve(t, h.flags...)
	h.refuses(t, "is using this data folder", "serve", "--listen", "127.0.0.1:0")
}

// refuses runs a command on the store, which must fail and say why.
func (h home) refuses(t *testing.T, why string, args ...string) {
	t.Helper()
	var out strings.Builder
	cmd := command(append(args, h.flags...)...)
	cmd.Stderr = &out
	must(t, cmd.Start())
	defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(out.String(), why) {
		t.Fatalf("%v ended with %v and %q, want status 1 and %q", args, cmd.ProcessState, &out, why)
	}
}

const (
	turn = 5 * time.Second
	// threeCalmBots is less than three bots take over a move each, at the calm pace.
	threeCalmBots = 1500 * time.Millisecond
	withAClock    = `{"turnSeconds":5,"pace":"instant","botLevel":"easy"}`
	withNoClock   = `{"pace":"calm","botLevel":"easy"}`
)

// A solo is one person's match with three bots.
type solo struct {
	*client.Table
	t      *testing.T
	ctx    context.Context
	person *client.Client
	code   string
}

func newSolo(t *testing.T, s *server) *solo {
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	t.Cleanup(cancel)
	p := &solo{t: t, ctx: ctx, person: &client.Client{URL: s.url(), HTTP: web}}
	persist(t, func() error {
		_, err := p.person.Register(ctx, "Ann")
		return err
	})
	return p
}

// playAlone returns with the person on turn to bid.
func playAlone(t *testing.T, s *server, settings string, hooks client.Hooks) *solo {
	p := newSolo(t, s)
	p.open(settings, hooks)
	return p
}

func (p *solo) open(settings string, hooks client.Hooks) {
	p.host(settings, hooks)
	must(p.t, p.start(p.ctx))
}

// host leaves the person in the waiting room of a new table.
func (p *solo) host(settings string, hooks client.Hooks) {
	persist(p.t, func() (err error) {
		p.code, err = p.person.OpenTable(p.ctx, setup(p.t, settings))
		return err
	})
	p.join(hooks)
}

// start returns with the person on turn to bid.
func (p *solo) start(ctx context.Context) error {
	if _, err := p.Do(ctx, protocol.Command{Type: protocol.Start}); err != nil {
		return err
	}
	_, err := p.Wait(ctx, onTurn)
	return err
}

func (p *solo) join(hooks client.Hooks) {
	persist(p.t, func() (err error) {
		p.Table, err = p.person.Join(p.ctx, p.code, hooks)
		return err
	})
	p.t.Cleanup(p.Close)
}

func (p *solo) until(done func(protocol.View) bool) protocol.View {
	p.t.Helper()
	view, err := p.Wait(p.ctx, done)
	must(p.t, err)
	return view
}

func (p *solo) move() (engine.Move, error) { return p.moveBefore(p.ctx) }

func (p *solo) moveBefore(ctx context.Context) (engine.Move, error) {
	view := p.View()
	if !onTurn(view) {
		return engine.Move{}, errors.New("the person is not on turn")
	}
	move := choose(view, rand.New(rand.NewPCG(*seed, 0)))
	return move, p.Move(ctx, view.Turn.ID, move)
}

func (s *server) awaitAMove() {
	s.t.Helper()
	await(s.t, "the server to make a move by itself", func() bool { return s.metric("spades_moves_total") > 0 })
}

func TestABotOnTurnMovesAfterARestartWithNobodyThere(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		var s *server
		await(t, "a kill while a bot is still on turn", func() bool {
			s = serve(t, newHome(t).flags...)
			p := playAlone(t, s, withNoClock, client.Hooks{})
			defer p.Close()
			return doneWithin(t, threeCalmBots, func(context.Context) error {
				_, err := p.move()
				s.kill()
				return err
			})
		})
		s.start()
		s.awaitAMove()
	})
}

func TestAClockRunsOnAfterARestartAndTheDowntimeCostsNoTurn(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		var s *server
		var p *solo
		var bid engine.Move
		await(t, "a kill before the clock has run out", func() bool {
			s = serve(t, newHome(t).flags...)
			p = newSolo(t, s)
			p.host(withAClock, client.Hooks{})
			defer p.Close()
			return doneWithin(t, turn, func(ctx context.Context) (err error) {
				defer s.kill()
				if err := p.start(ctx); err != nil {
					return err
				}
				bid, err = p.moveBefore(ctx)
				if err != nil {
					return err
				}
				_, err = p.Wait(ctx, onTurn)
				return err
			})
		})
		time.Sleep(turn)

		back := time.Now()
		s.start()
		s.awaitAMove()
		if had := time.Since(back); had < turn {
			t.Errorf("the clock ran out %v after the restart, want a whole turn of %v", had, turn)
		}
		p.join(client.Hooks{})
		if v := p.View(); v.Bids[engine.South] == nil || *v.Bids[engine.South] != bid.Tricks || !v.Seats[engine.South].Away {
			t.Errorf("got %+v, want South's bid of %d, and a bot covering", v, bid.Tricks)
		}
	})
}
