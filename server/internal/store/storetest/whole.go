package storetest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/archive"
)

// A dump is a whole store in memory, as a Sink and a Source.
type dump struct {
	tables  []store.WholeTable
	players []store.WholePlayer
	// meanwhile is called after each table and player.
	meanwhile func()
}

func (*dump) Expect(int, int) error { return nil }

func (d *dump) Table(t store.WholeTable) error {
	d.tables = append(d.tables, t)
	d.meanwhile()
	return nil
}

func (d *dump) Player(p store.WholePlayer) error {
	d.players = append(d.players, p)
	d.meanwhile()
	return nil
}

func (d *dump) Dump(_ context.Context, to store.Sink) error {
	err := to.Expect(len(d.tables), len(d.players))
	for _, t := range d.tables {
		err = errors.Join(err, to.Table(t))
	}
	for _, p := range d.players {
		err = errors.Join(err, to.Player(p))
	}
	return err
}

func (t *Trial) dump() *dump {
	t.Helper()
	d := &dump{meanwhile: func() {}}
	t.Must(t.S.Dump(t.Context(), d))
	return d
}

func (t *Trial) export() []byte {
	t.Helper()
	var file bytes.Buffer
	t.Must(archive.Write(t.Context(), &file, t.S))
	return file.Bytes()
}

func fileOf(text []byte) archive.File { return archive.File{Reader: bytes.NewReader(text)} }

// moveTo goes on with a new store, imported from a source.
func (t *Trial) moveTo(from store.Source) {
	t.Helper()
	t.Must(t.S.Close())
	t.home = t.newHome(t.T)
	t.Must(t.home.Import(t.Context(), from))
	t.open()
}

// populate makes n tables that await crediting, each with a player of the same name.
func (t *Trial) populate(n int) (heads []store.Head) {
	heads = make([]store.Head, n)
	t.Must(errors.Join(together(n, func(i int) error {
		a := Move(fmt.Sprint(i), none)
		heads[i] = a.Head()
		return errors.Join(t.S.Append(t.Context(), a), t.S.SavePlayer(t.Context(), store.Player{ID: a.Table}, nil))
	})...))
	return heads
}

func exportImports(t *Trial) {
	random, m := rand.New(rand.NewPCG(3, 4)), model{}
	for range 200 {
		m.step(t, random)
	}
	credit := store.Credit{Table: "T1", At: 7, Data: profile("<won>")}
	ann := t.save(store.Player{ID: "ann", Profile: profile("Ann"), Keys: []string{"key"}, Rank: 1500}, &credit)
	file := t.export()

	t.moveTo(fileOf(file))
	t.Same(string(t.export()), string(file))
	m.compare(t, random)
	byKey, err := t.S.PlayerByKey(t.Context(), "key")
	t.Must(err)
	leaders, err := t.S.Leaders(t.Context(), 5)
	t.Must(err)
	t.Same(append(leaders, byKey), []store.Player{ann, ann})
	t.Refused(t.S.SavePlayer(t.Context(), ann, &credit), store.ErrCredited)
	if t.Beat().Equal(time.Time{}) {
		t.Error("the time between export and import does not count as downtime")
	}
	for range 50 {
		m.step(t, random)
	}
	m.compare(t, random)
}

func importRefusesData(t *Trial) {
	empty := t.export()
	if t.home.Import(t.Context(), fileOf(empty)) == nil {
		t.Error("imported under a running server")
	}
	t.save(store.Player{ID: "ann"}, nil)
	before := t.export()
	t.Must(t.S.Close())
	t.Refused(t.home.Import(t.Context(), fileOf(empty)), store.ErrNotEmpty)
	t.open()
	t.Same(string(t.export()), string(before))
}

func cutOffImport(t *Trial) {
	empty := t.export()
	t.populate(150)
	file := t.export()
	t.Must(t.S.Close())
	t.home = t.newHome(t.T)
	t.Refused(t.home.Import(t.Context(), fileOf(file[:len(file)-2])), archive.ErrCutOff)
	t.Same(t.leftOver(), string(empty))

	// A source that panics leaves what a killed import does.
	func() {
		defer func() { t.Same(recover(), "killed") }()
		t.Must(t.home.Import(t.Context(), dying{fileOf(file)}))
	}()
	_, err := t.home.Open()
	t.Refused(err, store.ErrHalfImported)
	t.Must(t.home.Import(t.Context(), fileOf(empty)))
	t.Same(t.leftOver(), string(empty))
}

func (t *Trial) leftOver() string {
	t.open()
	defer func() { t.Must(t.S.Close()) }()
	return string(t.export())
}

type dying struct{ store.Source }

func (d dying) Dump(ctx context.Context, to store.Sink) error {
	if err := d.Source.Dump(ctx, to); err != nil {
		return err
	}
	panic("killed")
}

// Crediting is two writes: the player's history, and then the table's note of it. A match that has
// the second without the first would never be credited. The reverse is mended by crediting again.
func exportWhileCrediting(t *Trial) {
	const n = 150
	heads, order, steps := t.populate(n), rand.New(rand.NewPCG(5, 6)).Perm(n), 0
	d := &dump{meanwhile: func() {
		steps++
		if steps%2 == 0 {
			i := order[steps/2-1]
			t.save(store.Player{ID: fmt.Sprint(i), Version: 1, Profile: profile(1)}, &store.Credit{Table: fmt.Sprint(i), At: 1})
			t.Append(Move(fmt.Sprint(i), heads[i]))
		}
	}}
	t.Must(t.S.Dump(t.Context(), d))
	t.moveTo(d)
	for i, p := range d.players {
		noted := d.tables[i].Head().Seq == 2
		if !noted {
			err := t.S.SavePlayer(t.Context(), p.Player, &store.Credit{Table: p.ID, At: 2})
			t.Same(errors.Is(err, store.ErrCredited), p.Version == 2)
		}
		t.Same(len(t.history(p.ID)), 1)
	}
	t.Same(len(d.players), n)
}

// A claim that passes from one table to another during an export is in the file with both.
func claimExportedTwice(t *Trial) {
	d, first := &dump{}, Move("", none)
	for _, code := range []string{"A", "B"} {
		d.tables = append(d.tables, store.WholeTable{Table: code, First: 1, Entries: []store.Entry{first.Entry}, Index: &store.Index{Claims: []string{"seat/ann"}}})
	}
	t.moveTo(d)
	head := t.Append(indexed(Move("A", first.Head()), 0, nil, "seat/ann"))
	t.Append(indexed(Move("A", head), 0, nil))
	holder, err := t.S.Holder(t.Context(), "seat/ann")
	t.Must(err)
	t.Same(holder, "B")
}
