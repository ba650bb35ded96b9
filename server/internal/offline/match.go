package offline

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/spades/spades/engine/shuffle"
	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/frame"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

var (
	errNoTable = protocol.Refuse(protocol.NotFound, "", "this device has no such match")
	errDamaged = protocol.Refuse(protocol.Forbidden, protocol.Damaged, "what this device has stored is damaged")
	errNewer   = protocol.Refuse(protocol.BadMessage, "", "a newer version of the page stored this: reload")
	errTooMany = protocol.Refuse(protocol.Forbidden, protocol.TooManyTables, "a device keeps %d unfinished matches at most", mostUnfinished)
)

// Nothing on a device expires.
var policy table.Policy

// A match is this tab's copy of a log.
type match struct {
	table   table.Table
	entries []string
	// saved counts the entries that the store has.
	saved int
	// dropped is true once this tab has had the log deleted.
	dropped bool
	shown   frame.Shown
	botMove *driver.BotMove
}

// viewpoint is that of the one person, who may have any seat in a practice.
func (m *match) viewpoint() frame.Viewpoint {
	seat, _ := m.table.SeatOf(protocol.DevicePlayer)
	return frame.Viewpoint{Seated: true, Seat: seat}
}

func (m *match) unsaved() bool { return m.saved < len(m.entries) }

// fold applies entries that the store has. After an error the match is of no use.
func (m *match) fold(entries []string) error {
	for _, entry := range entries {
		change, err := m.table.Replay([]byte(entry))
		if errors.Is(err, table.ErrNewer) {
			return errNewer
		} else if err != nil {
			return errDamaged
		}
		m.table = change.Table
		m.entries = append(m.entries, entry)
	}
	m.saved = len(m.entries)
	return nil
}

// find returns a match, no older than what the store has.
func (d *Device) find(code string) (*match, error) {
	if m := d.matches[code]; m != nil {
		return m, d.catchUp(m)
	}
	entries, err := d.config.Store.Entries(code, 0)
	if err != nil || len(entries) == 0 {
		return nil, errNoTable
	}
	m := &match{table: table.New(code, &policy)}
	if err := m.fold(entries); err != nil {
		return nil, err
	}
	d.matches[code] = m
	return m, nil
}

// catchUp shows what other tabs have added. That was acknowledged as stored, so it wins over what this tab could not store.
func (d *Device) catchUp(m *match) error {
	if m.saved == 0 || m.dropped {
		return nil
	}
	// The last entry that is known comes again, which tells a deleted log from an unchanged one.
	entries, unreadable := d.config.Store.Entries(m.table.Code(), m.saved-1)
	switch {
	case unreadable != nil, len(entries) == 1:
		return nil
	case len(entries) == 0:
		d.lose(m, errNoTable)
		return errNoTable
	}
	fresh := entries[1:]
	if m.unsaved() {
		fresh = slices.Concat(m.entries[:m.saved], fresh)
		m.table, m.entries = table.New(m.table.Code(), &policy), nil
	}
	if err := m.fold(fresh); err != nil {
		d.lose(m, err)
		return err
	}
	d.show(m, answer{})
	return nil
}

// lose forgets a match, and ends its sockets.
func (d *Device) lose(m *match, cause error) {
	delete(d.matches, m.table.Code())
	for _, id := range d.socketsAt(m) {
		delete(d.sockets, id)
		d.answer(id, nil, cause)
	}
}

// create stores a new match, which open fills in, and returns its code.
func (d *Device) create(open func(*table.Change, shuffle.Hash) error) (string, error) {
	all, err := d.wholeShelf()
	if err != nil {
		return "", err
	}
	if len(all.Unfinished) >= mostUnfinished {
		return "", errTooMany
	}
	var secret shuffle.Hash
	_, _ = d.random.Read(secret[:])
	m := &match{table: table.New(d.newCode(), &policy)}
	if err := d.commit(m, answer{}, func(change *table.Change) error { return open(change, secret) }); err != nil {
		return "", err
	}
	d.matches[m.table.Code()] = m
	return m.table.Code(), nil
}

// codeSigns are those of a server's codes too.
const codeSigns = "23456789ABCDEFGHJKMNPQRSTVWXYZ"

func (d *Device) newCode() string {
	const length = 9
	random := rand.New(d.random)
	code := []byte(protocol.DevicePrefix)
	for range length {
		code = append(code, codeSigns[random.IntN(len(codeSigns))])
	}
	return string(code)
}

// commit is the way of every change: decide, store, apply, show. If another tab was quicker, it
// decides again. If the store fails, play goes on, and each later change tries to store all that is owed.
func (d *Device) commit(m *match, to answer, decide func(*table.Change) error) error {
	for range mostTries {
		change := m.table.Begin(d.config.Now())
		if err := decide(change); err != nil {
			return err
		}
		if change.Empty() {
			d.show(m, to)
			return nil
		}
		entry, err := change.Entry()
		if err != nil {
			return err
		}
		next := *m
		next.table, next.entries = change.Table, append(m.entries, string(entry))
		err = d.save(&next, change.OnlyMoves() && !m.unsaved())
		if errors.Is(err, ErrConflict) {
			if err := d.catchUp(m); err != nil {
				return err
			}
			continue
		}
		*m = next
		d.show(m, to)
		if err == nil {
			d.saveOthers()
		}
		return nil
	}
	return ErrConflict
}

// save stores the entries that are owed and, unless they are only moves, the shelf along with them.
// So a match is counted in the statistics exactly when its end is stored.
func (d *Device) save(m *match, onlyMoves bool) error {
	write := Write{Code: m.table.Code(), At: m.saved, Entries: m.entries[m.saved:]}
	if !onlyMoves {
		s, stored, err := d.readShelf()
		if err != nil {
			return err
		}
		write.Drop, err = s.note(&m.table)
		if err != nil {
			return err
		}
		text, err := json.Marshal(s)
		if err != nil {
			return err
		}
		write.ShelfWas, write.Shelf = stored, string(text)
	}
	if err := d.config.Store.Write(write); err != nil {
		return err
	}
	m.saved, m.dropped = len(m.entries), slices.Contains(write.Drop, write.Code)
	return nil
}

// saveOthers stores the matches that were played while the store failed.
func (d *Device) saveOthers() {
	for _, m := range d.inMemory() {
		if m.unsaved() && errors.Is(d.save(m, false), ErrConflict) {
			_ = d.catchUp(m)
		}
	}
}
