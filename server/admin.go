package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/spades/spades/server/internal/logcheck"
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
	response, err := a.run(ctx, adminRequest{Command: "tables", Target: string(phase), Argument: after})
	return response.TableList, err
}

// CloseTable ends a table. Its match counts for nobody. A table whose log is damaged is deleted,
// and one that a later version wrote is left alone, with an error.
func (a Admin) CloseTable(ctx context.Context, code string) error {
	_, err := a.run(ctx, adminRequest{Command: "close", Target: code})
	return err
}

// Rename gives a player another name.
func (a Admin) Rename(ctx context.Context, id, name string) (protocol.Player, error) {
	response, err := a.run(ctx, adminRequest{Command: "rename", Target: id, Argument: name})
	return response.Player, err
}

// Ban shuts a player out, and gives their seats to bots. With banned false it lets them back in.
func (a Admin) Ban(ctx context.Context, id string, banned bool) (protocol.Player, error) {
	response, err := a.run(ctx, adminRequest{Command: "ban", Target: id, Undo: !banned})
	return response.Player, err
}

// An adminRequest is a command as it crosses the control socket. The program and the
// running server may be of different releases, so the names in its JSON never change.
type adminRequest struct {
	Command  string `json:"Do"`
	Target   string `json:"On"`
	Argument string `json:"With"`
	Undo     bool
}

type adminResponse struct {
	protocol.TableList
	Player protocol.Player
	Clubs  []protocol.ClubListing
	Events []protocol.EventListing
}

// run carries out a request on the store, or has the server that has locked it do so.
func (a Admin) run(ctx context.Context, request adminRequest) (adminResponse, error) {
	if err := a.checkExists(); err != nil {
		return adminResponse{}, err
	}
	// Opening a folder that is in use would first wait for its lock, for every page of a list.
	if a.Redis == "" && controlAnswers(ctx, a.Storage) {
		return a.askServer(ctx, request)
	}
	log := slog.New(slog.DiscardHandler)
	opened, err := a.open(ctx, log)
	if errors.Is(err, bolt.ErrLocked) {
		return a.askServer(ctx, request)
	}
	if err != nil {
		return adminResponse{}, err
	}
	// The servers' settings are not known here. With deadlines this near, one of them soon sets the right ones.
	const soon = time.Minute
	b := newBackend(backendConfig{
		store: opened, metrics: newMetrics(), log: log, passive: true,
		policy: table.Policy{ArchiveAfter: soon, KeepWaiting: soon, KeepIdle: soon, KeepFinished: soon},
	})
	response, err := b.handleAdmin(ctx, request)
	return response, errors.Join(err, b.close())
}

// checkExists keeps a mistyped folder from becoming a new store.
func (a Admin) checkExists() error {
	if a.Redis != "" {
		return nil
	}
	dir, err := a.folder()
	if err != nil {
		return err
	}
	return bolt.Folder(dir).Exists()
}

func (a Admin) askServer(ctx context.Context, request adminRequest) (response adminResponse, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return response, err
	}
	reply, err := askControl(ctx, a.Storage, "/admin", bytes.NewReader(body))
	if err != nil {
		return response, err
	}
	err = json.NewDecoder(reply).Decode(&response)
	return response, errors.Join(err, reply.Close())
}

func (s *Server) serveAdmin(w http.ResponseWriter, r *http.Request) {
	var request adminRequest
	var response adminResponse
	err := json.NewDecoder(r.Body).Decode(&request)
	if err == nil {
		response, err = s.handleAdmin(r.Context(), request)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	writeJSON(w, http.StatusOK, response)
}

func (b *backend) handleAdmin(ctx context.Context, request adminRequest) (response adminResponse, err error) {
	switch request.Command {
	case "tables":
		page := store.Page{List: table.PhaseList(protocol.Phase(request.Target)), After: request.Argument, Limit: 200, NewestFirst: true}
		response.TableList, err = b.list(ctx, page)
	case "close":
		err = b.closeTable(ctx, request.Target)
	case "rename":
		response.Player, err = b.rename(ctx, request.Target, request.Argument)
	case "ban":
		response.Player, err = b.ban(ctx, request.Target, !request.Undo)
	case "events":
		response.Events, err = b.events.List(ctx)
	case "end-event":
		err = b.events.End(ctx, request.Target)
	case "delete-event":
		err = b.events.Delete(ctx, request.Target)
	case "clubs":
		response, err = b.listClubs(ctx, request.Argument)
	case "close-club":
		err = b.clubs.Delete(ctx, request.Target)
	case "club-owner":
		response.Player, err = b.clubs.Appoint(ctx, request.Target, request.Argument)
	default:
		err = fmt.Errorf("the running server does not know the command %q", request.Command)
	}
	return response, err
}

// closeTable deletes a table only if its log is damaged, since nothing else then frees its seats and its place in the lists.
func (b *backend) closeTable(ctx context.Context, typed string) error {
	code, err := room.ParseCode(typed)
	if err != nil {
		return err
	}
	log, err := logcheck.Read(ctx, b.store, code)
	if errors.Is(err, store.ErrDamaged) {
		return b.store.Discard(ctx, code)
	}
	if errors.Is(err, store.ErrNotFound) {
		return room.ErrNoTable
	}
	if err != nil {
		return err
	}
	_, err = logcheck.Check(log)
	if errors.Is(err, store.ErrNewerFormat) {
		return fmt.Errorf("table %s is left as it is, because it was %w", code, err)
	}
	if err != nil {
		// If another server has written meanwhile, it could read the log, and this fails.
		return b.store.Delete(ctx, code, log.Head())
	}
	return b.rooms.Change(ctx, code, func(change *table.Change) error {
		change.Close()
		return nil
	})
}
