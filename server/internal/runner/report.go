package runner

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// Report logs, as itself, an error that no caller is waiting to hear of. It may be nil.
func (l *Log) Report(err error) { l.runner.Report(l.kind, l.code, err) }

// Report is [Log.Report] for a log that need not be open.
func (r *Runner) Report(kind *Kind, code string, err error) {
	switch {
	case !r.unexpected(err) || errors.Is(err, kind.NotFound):
	case errors.Is(err, ErrNewer):
		r.reportNewer()
	case !r.reported.allow(kind.Key(code)):
	case errors.Is(err, store.ErrDamaged):
		r.logger.Error("something stored is damaged", kind.Name, code, "error", err, "remedy", kind.Remedy)
	default:
		r.logger.Error("a task failed", kind.Name, code, "error", err)
	}
}

func (r *Runner) reportNewer() {
	if r.reported.allow("newer") {
		r.logger.Warn("something was written by a newer version: upgrade this server")
	}
}

// unexpected is false for what passes by itself. The beat tells of a store that is out of reach.
func (r *Runner) unexpected(err error) bool {
	if err == nil || r.ctx.Err() != nil {
		return false
	}
	for _, passing := range []error{store.ErrUnreachable, store.ErrConflict, ErrBusy, context.Canceled} {
		if errors.Is(err, passing) {
			return false
		}
	}
	return true
}

const (
	reportEvery = time.Minute
	mostReports = 100
)

// A reportFilter lets each subject be logged once a minute, and a hundred subjects at most.
type reportFilter struct {
	mu    sync.Mutex
	since time.Time
	seen  map[string]bool
}

func (f *reportFilter) allow(subject string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if time.Since(f.since) >= reportEvery {
		f.since = time.Now()
		f.seen = map[string]bool{}
	}
	if f.seen[subject] || len(f.seen) >= mostReports {
		return false
	}
	f.seen[subject] = true
	return true
}
