package bolt

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spades/spades/server/internal/store"
)

// A dumper hands a sink all that is sound in a survey and its memtable, and reports the rest.
type dumper struct {
	reader
	main *survey
	to   store.Sink
	// faults are those of the table or player being read.
	faults []store.Fault
}

func newDumper(main *survey, m *memtable, to store.Sink) *dumper {
	return &dumper{reader: reader{memtable: m, rows: main, passedOver: func(error) {}}, main: main, to: to}
}

// dump first reports the faults of whole files.
func (d *dumper) dump(ctx context.Context, faults []store.Fault) error {
	codes, ids := d.tableCodes(), d.playerIDs()
	if d.err != nil {
		return d.err
	}
	if err := d.to.Expect(len(codes), len(ids)); err != nil {
		return err
	}
	d.faults = append(faults, d.derivedFaults()...)
	if err := d.report(ctx); err != nil {
		return err
	}
	for _, code := range codes {
		t, sound := d.wholeTable(code)
		err := d.report(ctx)
		if err == nil && sound {
			err = d.to.Table(t)
		}
		if err != nil {
			return err
		}
	}
	for _, id := range ids {
		p, sound := d.wholePlayer(id)
		err := d.report(ctx)
		if err == nil && sound {
			err = d.to.Player(p)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *dumper) report(ctx context.Context) error {
	for _, fault := range d.faults {
		if err := store.Report(d.to, fault); err != nil {
			return err
		}
	}
	d.faults = nil
	return cmp.Or(d.err, ctx.Err())
}

func (d *dumper) lost(what, why string) {
	d.faults = append(d.faults, store.Fault{What: what, Why: why})
}

// derivedFaults returns the damaged rows that no dump reads, since an import makes them anew.
func (d *dumper) derivedFaults() (faults []store.Fault) {
	for _, r := range d.main.damagedRows {
		ofItems := r.in == itemsBucket && !slices.Contains([]keyspace{indexes, players, histories}, keyspace(r.key[:1]))
		if ofItems || r.in == dueBucket {
			faults = append(faults, store.Fault{What: r.in.describe(r.key), Why: errChecksum.Error(), Mended: true})
		}
	}
	return faults
}

// tableCodes returns every table of which a trace is left, in order.
func (d *dumper) tableCodes() []string {
	codes := map[string]bool{}
	for _, in := range []bucket{headsBucket, logsBucket} {
		d.fail(d.main.ascend(in, nil, func(r row) bool {
			codes[untilZero(r.key)] = true
			return true
		}))
	}
	for code := range d.scan(indexes, "", false) {
		codes[code] = true
	}
	for code, t := range d.memtable.tables {
		codes[code] = true
		if t.head.Seq == 0 {
			delete(codes, code)
		}
	}
	return slices.Sorted(maps.Keys(codes))
}

// playerIDs returns every player of whom a trace is left, in order.
func (d *dumper) playerIDs() []string {
	ids := map[string]bool{}
	for id := range d.scan(players, "", false) {
		ids[id] = true
	}
	if len(d.main.faults) > 0 {
		for key := range d.scan(keys, "", false) {
			d.sound(func() { ids[string(d.get(keys, key))] = true })
		}
		delete(ids, "")
	}
	return slices.Sorted(maps.Keys(ids))
}

func (d *dumper) wholeTable(code string) (t store.WholeTable, sound bool) {
	what := "table " + code
	var state tableState
	d.sound(func() { state = d.state(code) })
	if state.head.Seq <= 0 && !d.rebuildState(code) {
		d.lost(what, "its log is lost; it is left out")
		return t, false
	}
	t = store.WholeTable{Table: code, Deadline: store.DeadlineAt(d.state(code).deadline)}
	for seq, entry := range d.log(code, 0) {
		t.First = cmp.Or(t.First, seq)
		t.Entries = append(t.Entries, store.Entry{ID: entry.ID, Data: bytes.Clone(entry.Data)})
	}
	if errors.Is(d.err, store.ErrDamaged) {
		d.faults = nil
		d.err = nil
		d.lost(what, "a part of its log is missing or fails its checksum; it is left out")
		return t, false
	}
	// A log that was replaced begins later than 1, and so does one that has lost its beginning.
	if t.First > 1 && !d.main.intact(logsBucket, []byte(code+"\x00")) {
		d.lost(what, "its log borders on a damaged page, and may have lost its beginning")
	}

	indexSound := d.sound(func() {
		if d.has(indexes, code) {
			t.Index = new(d.index(code))
		}
	})
	if !indexSound || t.Index == nil && !d.main.intact(itemsBucket, itemKey{indexes, code}.stored()) {
		t.Index = nil
		d.lost(what, "its place in the lists is lost; its log is sound")
	}
	return t, d.err == nil
}

// rebuildState works out where a table's log ends from the log itself, if that has lost nothing.
func (d *dumper) rebuildState(code string) bool {
	prefix := []byte(code + "\x00")
	last := 0
	d.fail(d.main.ascend(logsBucket, prefix, func(run row) bool {
		seq, ours := lastSeqOf(run.key, prefix)
		last = max(last, seq)
		return ours
	}))
	if last == 0 || !d.main.intact(logsBucket, prefix) {
		return false
	}
	// With a deadline that has passed, the first server to run sets the right one.
	d.memtable.touch(code).tableState = tableState{head: store.Head{Seq: last}, deadline: 1}
	d.faults = append(d.faults, store.Fault{What: "table " + code, Why: "the note of where its log ends is lost; its log is sound", Mended: true})
	return true
}

func (d *dumper) wholePlayer(id string) (p store.WholePlayer, sound bool) {
	what := "player " + id
	if !d.sound(func() { p.Player = d.player(id) }) || p.Version <= 0 {
		d.lost(what, "the profile is missing or fails its checksum; the player is left out")
		return p, false
	}
	for place := range d.scan(historyOf(id), "", false) {
		var credit store.Credit
		if d.sound(func() { credit = d.creditAt(id, place) }) {
			p.History = append(p.History, credit)
		}
	}
	missing := int(d.count(historyOf(id))) - len(p.History)
	if missing > 0 {
		d.lost(what, fmt.Sprintf("%d of the matches in the history are lost; the rest is sound", missing))
	}
	return p, d.err == nil
}
