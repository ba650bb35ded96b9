package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"time"

	"github.com/spades/spades/server/internal/room"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// Admin has the powers of a server's host over a store, whether or not a server is running on it.
type Admin struct{ Storage }

// Tables returns a page of the tables in a phase (waiting, playing or finished), private ones too, newest first.
func (a Admin) Tables(ctx context.Context, phase protocol.Phase, after string) (protocol.TableList, error) {
	answer, err := a.do(ctx, order{Do: "tables", On: string(phase), With: after})
	return answer.TableList, err
}

// CloseTable ends a table. Its match counts for nobody. A table whose log is damaged is deleted.
func (a Admin) CloseTable(ctx context.Context, code string) error {
	_, err := a.do(ctx, order{Do: "close", On: code})
	return err
}

// Rename gives a player another name.
func (a Admin) Rename(ctx context.Context, id, name string) (protocol.Player, error) {
	answer, err := a.do(ctx, order{Do: "rename", On: id, With: name})
	return answer.Player, err
}

// Ban shuts a player out, and gives their seats to bots. With banned false it lets them back in.
func (a Admin) Ban(ctx context.Context, id string, banned bool) (protocol.Player, error) {
	answer, err := a.do(ctx, order{Do: "ban", On: id, Undo: !banned})
	return answer.Player, err
}

// An order is an admin command as it crosses the control socket.
type order struct {
	Do, On, With string
	Undo         bool
}

type report struct {
	protocol.TableList
	Player protocol.Player
}

func (a Admin) do(ctx context.Context, o order) (answer report, err error) {
	if dir, _ := a.folder(); a.Redis == "" {
		if _, err := os.Stat(dir); err != nil {
			return answer, fmt.Errorf("there is no store at %s: name the server's folder with --data, or its --redis", dir)
		}
	}
	log := slog.New(slog.DiscardHandler)
	opened, err := a.open(ctx, log)
	if errors.Is(err, bolt.ErrLocked) {
		body, _ := json.Marshal(o)
		reply, err := askControl(ctx, a.Storage, "/admin", bytes.NewReader(body))
		if err != nil {
			return answer, err
		}
		return answer, errors.Join(json.NewDecoder(reply).Decode(&answer), reply.Close())
	} else if err != nil {
		return answer, err
	}
	// The servers' settings are not known here. With deadlines this near, one of them soon sets the right ones.
	const soon = time.Minute
	b := newBackend(backendConfig{
		store: opened, metrics: newMetrics(), log: log, passive: true,
		policy: table.Policy{ArchiveAfter: soon, KeepWaiting: soon, KeepIdle: soon, KeepFinished: soon},
	})
	answer, err = b.obey(ctx, o)
	return answer, errors.Join(err, b.close())
}

func (s *Server) serveAdmin(w http.ResponseWriter, r *http.Request) {
	var o order
	var answer report
	err := json.NewDecoder(r.Body).Decode(&o)
	if err == nil {
		answer, err = s.obey(r.Context(), o)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	writeJSON(w, http.StatusOK, answer)
}

func (b *backend) obey(ctx context.Context, o order) (answer report, err error) {
	switch o.Do {
	case "tables":
		answer.TableList, err = b.list(ctx, store.Page{List: table.PhaseList(protocol.Phase(o.On)), After: o.With, Limit: 200, NewestFirst: true})
	case "close":
		var code string
		if code, err = room.ParseCode(o.On); err == nil {
			err = b.rooms.CloseTable(ctx, code)
		}
	case "rename":
		answer.Player, err = b.rename(ctx, o.On, o.With)
	case "ban":
		answer.Player, err = b.ban(ctx, o.On, !o.Undo)
	default:
		err = fmt.Errorf("the running server does not know the command %q", o.Do)
	}
	return answer, err
}
