// Package logcheck says whether a stored log of any kind is sound, without a server and without changing it.
package logcheck

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spades/spades/server/internal/blocklist"
	"github.com/spades/spades/server/internal/club"
	"github.com/spades/spades/server/internal/duplicate"
	"github.com/spades/spades/server/internal/event"
	"github.com/spades/spades/server/internal/figures"
	"github.com/spades/spades/server/internal/push"
	"github.com/spades/spades/server/internal/rulebook"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// Sound is what follows from a log that folds.
type Sound struct {
	// Index is the one that should be stored with it.
	Index *store.Index
	// IndexErr is why the index that is stored with it cannot be used, or nil.
	IndexErr error
	// Doubt is what looks wrong in it all the same, or nil.
	Doubt error
}

// IsTable reports whether a key is a table's, which is its code. Any other log's is the name of its kind, a slash and its code.
func IsTable(key string) bool { return !strings.Contains(key, "/") }

// Name returns what a host is to call the log with that key: "table CODE", "club ID" and so on.
func Name(key string) string {
	if IsTable(key) {
		return "table " + key
	}
	return strings.Replace(key, "/", " ", 1)
}

// Check is the one place that says whether a stored log is sound: a new kind of log gets a line in checks.
// The error is store.ErrNewerFormat if a later release wrote any of it, and else says how it is damaged.
func Check(log store.WholeTable) (sound Sound, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its log holds what the rules cannot play")
		}
	}()
	if IsTable(log.Table) {
		return checkTableLog(log)
	}
	kind, _, _ := strings.Cut(log.Table, "/")
	check, known := checks[kind]
	if !known {
		return Sound{}, store.ErrNewerFormat
	}
	return check(log)
}

// checks has the check for each kind of log but a table's.
var checks = map[string]func(store.WholeTable) (Sound, error){
	event.Kind:          checkSimpleLog[event.Event, event.Fact],
	event.TicketKind:    checkSimpleLog[event.Ticket, event.Ticket],
	rulebook.Kind:       checkSimpleLog[rulebook.Book, rulebook.Fact],
	blocklist.Kind:      checkSimpleLog[blocklist.List, blocklist.Fact],
	figures.Kind:        checkSimpleLog[figures.History, figures.Fact],
	push.DevicesKind:    checkSimpleLog[push.Devices, push.Fact],
	push.KeysKind:       checkSimpleLog[push.Keys, push.Keys],
	club.Kind:           checkSimpleLog[club.Club, club.Fact],
	duplicate.Kind:      checkSimpleLog[duplicate.Duplicate, duplicate.Fact],
	duplicate.TriesKind: checkSimpleLog[duplicate.Tries, duplicate.TriesFact],
}

func checkSimpleLog[S runner.State[S, F], F any](log store.WholeTable) (Sound, error) {
	var blank S
	state, err := runner.FoldSimple[S, F](blank, log.Entries)
	if errors.Is(err, runner.ErrNewer) {
		return Sound{}, store.ErrNewerFormat
	}
	if err != nil {
		return Sound{}, fmt.Errorf("its log cannot be read (%w)", err)
	}
	sound := Sound{Index: state.Index()}
	if sound.Index != nil && log.Index == nil {
		sound.IndexErr = errors.New("it is in no list")
	}
	return sound, nil
}

func checkTableLog(log store.WholeTable) (Sound, error) {
	t := new(table.New(log.Table, &table.Policy{}))
	var damage error
	for i, entry := range log.Entries {
		change, err := t.Replay(entry.Data)
		switch {
		case errors.Is(err, table.ErrNewer):
			// This counts after damage too: a release that has written there could read what came before.
			return Sound{}, store.ErrNewerFormat
		case err == nil:
			t = &change.Table
		case damage == nil:
			damage = fmt.Errorf("entry %d of its log cannot be read (%w)", log.First+i, err)
		}
	}
	index := t.Index()
	if damage == nil && index.Created.IsZero() {
		damage = errors.New("its log has no beginning")
	}
	if damage != nil {
		return Sound{}, damage
	}
	summary, err := index.Summary()
	sound := Sound{
		Index: &store.Index{Created: index.Created.UnixMilli(), Summary: summary, Lists: index.Lists, Claims: index.Claims},
		Doubt: t.CheckScores(),
	}
	if log.Index == nil {
		sound.IndexErr = errors.New("it is in no list")
	} else if _, err := table.ReadSummary(log.Index.Summary); err != nil {
		sound.IndexErr = errors.New("its row in the lists cannot be decoded")
	}
	return sound, err
}

// Read returns a whole log, without its index and deadline.
func Read(ctx context.Context, from store.Tables, code string) (store.WholeTable, error) {
	log := store.WholeTable{Table: code}
	for tail := (store.Tail{More: true}); tail.More; {
		var err error
		tail, err = from.Read(ctx, code, tail.Head)
		if err != nil {
			return log, err
		}
		if tail.FromStart {
			log.Entries = nil
		}
		log.Entries = append(log.Entries, tail.Entries...)
		log.First = tail.Head.Seq - len(log.Entries) + 1
	}
	return log, nil
}
