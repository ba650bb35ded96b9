package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/archive"
)

// A Finding is something in a store that this version cannot use as it is.
type Finding struct {
	// What is "table CODE", "player ID", another log such as "club ID", or a part of the store, such as a file.
	What string
	// Why says what is wrong, and what [Admin.Salvage] does about it.
	Why string
	// Newer is true if it is not damaged, but was written by a later version.
	Newer bool
}

// Check reads the whole store, whether or not servers are running on it, folds every log and decodes every
// profile. It changes nothing. It calls found with all that is wrong, and report, if that is not nil, as it goes.
func (a Admin) Check(ctx context.Context, found func(Finding), report func(Progress)) error {
	return a.Salvage(ctx, io.Discard, found, report)
}

// Salvage is [Admin.Check] that also writes an export of all that is sound or newer, and leaves out what is damaged.
func (a Admin) Salvage(ctx context.Context, file io.Writer, found func(Finding), report func(Progress)) error {
	return a.withSource(ctx, func(from store.Source) error {
		sifted := &sieve{from: from, found: found}
		return archive.WriteSound(ctx, file, &reporting{from: sifted, report: report}, sifted.Fault)
	})
}

// A sieve stands between a source and its sink, and holds back what the server could not use.
type sieve struct {
	from  store.Source
	to    store.Sink
	found func(Finding)
	// last is what the latest finding was about.
	last string
}

func (s *sieve) Dump(ctx context.Context, to store.Sink) error {
	s.to = to
	return s.from.Dump(ctx, s)
}

func (s *sieve) Expect(tables, players int) error { return s.to.Expect(tables, players) }

func (s *sieve) Fault(fault store.Fault) error {
	if fault.Mended {
		fault.Why += "; an export loses nothing by it"
	}
	// A store takes every log for a table.
	if key, isLog := strings.CutPrefix(fault.What, "table "); isLog {
		fault.What = logcheck.Name(key)
	}
	s.damaged(fault.What, fault.Why)
	return nil
}

func (s *sieve) damaged(what, why string) {
	s.last = what
	s.found(Finding{What: what, Why: why})
}

func (s *sieve) newer(what string) {
	s.found(Finding{What: what, Why: "a later version of spades wrote it; it is kept as it is", Newer: true})
}

func (s *sieve) Table(t store.WholeTable) error {
	what := logcheck.Name(t.Table)
	sound, err := logcheck.Check(t)
	if errors.Is(err, store.ErrNewerFormat) {
		s.newer(what)
		return s.to.Table(t)
	}
	if err != nil {
		s.damaged(what, err.Error()+"; it is left out")
		return nil
	}
	if sound.IndexErr != nil {
		t.Index = sound.Index
		if s.last != what {
			s.damaged(what, sound.IndexErr.Error()+"; that is made anew from its log")
		}
	}
	if sound.Doubt != nil {
		s.damaged(what, sound.Doubt.Error()+"; it is kept as it was scored")
	}
	return s.to.Table(t)
}

func (s *sieve) Player(p store.WholePlayer) error {
	what := "player " + p.ID
	err := player.CheckProfile(p.Player)
	if errors.Is(err, store.ErrNewerFormat) {
		s.newer(what)
		return s.to.Player(p)
	}
	if err != nil {
		s.damaged(what, err.Error()+"; the player is left out")
		return nil
	}
	p.History = slices.DeleteFunc(p.History, func(credit store.Credit) bool {
		sound := player.SoundCredit(credit)
		if !sound {
			s.damaged(what, fmt.Sprintf("the match %s in the history cannot be decoded, and is left out", credit.Table))
		}
		return !sound
	})
	return s.to.Player(p)
}
