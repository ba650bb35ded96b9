package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/spades/spades/server/internal/logcheck"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/archive"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/store/redis"
)

// Progress is how far an export or import has come.
type Progress struct {
	Tables, Players int
	// Of is about how many of both there are in all. A store in use changes meanwhile.
	Of int
}

// Export writes the whole store as one file, whether or not servers are running on it. It calls
// report, if that is not nil, as it goes. It fails rather than leave out something that is
// damaged: see [Admin.Salvage]. After an error, what it wrote cannot be imported.
func (a Admin) Export(ctx context.Context, file io.Writer, report func(Progress)) error {
	err := a.withSource(ctx, func(from store.Source) error {
		return archive.Write(ctx, file, &reporting{from: from, report: report})
	})
	if errors.Is(err, store.ErrDamaged) {
		return fmt.Errorf("%w.\nNo export was made. `spades admin check` lists the damage, and `spades export --salvage FILE` saves all that is sound", err)
	}
	return err
}

// withSource calls read with the whole store: Redis, the data folder, or the server that has locked that.
func (a Admin) withSource(ctx context.Context, read func(store.Source) error) error {
	if a.Redis != "" {
		opened, err := redis.Open(ctx, a.redisOptions())
		if err != nil {
			return err
		}
		return errors.Join(read(opened), opened.Close())
	}
	dir, err := a.folder()
	if err != nil {
		return err
	}
	if err := read(bolt.Folder(dir)); !errors.Is(err, bolt.ErrLocked) {
		return err
	}
	sent, err := askControl(ctx, a.Storage, "/export?faults", nil)
	if err != nil {
		return err
	}
	// Reading the server's file, instead of copying it, checks that it came whole.
	err = errors.Join(read(archive.File{Reader: sent}), sent.Close())
	if brokenFile(err) {
		return fmt.Errorf("the running server did not send its whole store, and its log says why: %w", err)
	}
	return err
}

func brokenFile(err error) bool {
	return errors.Is(err, archive.ErrCutOff) || errors.Is(err, archive.ErrDamaged)
}

// Import fills an empty store, on which no server is running, from a file that [Admin.Export] wrote. It calls
// report, if that is not nil, as it goes. No server opens the store with only a part of the file in it.
func (a Admin) Import(ctx context.Context, file io.Reader, report func(Progress)) error {
	err := a.importFrom(ctx, &reporting{from: archive.File{Reader: file}, report: report})
	if brokenFile(err) {
		return fmt.Errorf("%w. Nothing was imported: use another copy of the file, or an earlier export", err)
	}
	return err
}

func (a Admin) importFrom(ctx context.Context, from store.Source) error {
	if a.Redis != "" {
		return redis.Import(ctx, a.redisOptions(), from)
	}
	dir, err := a.folder()
	if err != nil {
		return err
	}
	return bolt.Import(ctx, dir, from)
}

func (a Admin) redisOptions() redis.Options {
	return redis.Options{URL: a.Redis, Prefix: a.RedisPrefix, WaitReplicas: a.RedisWait}
}

// serveExport is for the control socket alone: an export holds every hand.
func (s *Server) serveExport(from store.Source) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// A command of the first release does not ask for faults, and could not read them.
		write := archive.Write
		if r.URL.Query().Has("faults") {
			write = archive.Send
		}
		if err := write(r.Context(), w, from); err != nil {
			s.settings.Log.Warn("an export failed", "error", err)
			// If a part has been sent, this only spoils its end.
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	}
}

// reporting stands between a source and its sink, and counts what passes.
type reporting struct {
	from   store.Source
	to     store.Sink
	report func(Progress)
	Progress
}

func (r *reporting) Dump(ctx context.Context, to store.Sink) error {
	r.to = to
	return r.from.Dump(ctx, r)
}

func (r *reporting) Expect(tables, players int) error {
	r.Of = tables + players
	return r.passed(r.to.Expect(tables, players))
}

func (r *reporting) Table(t store.WholeTable) error {
	if logcheck.IsTable(t.Table) {
		r.Tables++
	} else {
		r.Of-- // the store has counted it as one
	}
	return r.passed(r.to.Table(t))
}

func (r *reporting) Player(p store.WholePlayer) error {
	r.Players++
	return r.passed(r.to.Player(p))
}

func (r *reporting) Fault(fault store.Fault) error { return store.Report(r.to, fault) }

func (r *reporting) passed(err error) error {
	if err == nil && r.report != nil {
		r.report(r.Progress)
	}
	return err
}
