package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spades/spades/server/internal/store"
)

// A running server locks its data folder, so commands reach it through this
// socket in that folder, which only its owner can open.
const controlSocket = "control.sock"

func (s *Server) controlRoutes(opened store.Store) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /admin", s.serveAdmin)
	if source, ok := opened.(store.Source); ok {
		mux.HandleFunc("POST /export", s.serveExport(source))
	}
	return mux
}

// atControl calls use with a name for the socket. A socket's name may have only
// about 100 bytes, so on Linux a deep folder is reached through its descriptor.
func atControl[T any](storage Storage, use func(name string) (T, error)) (none T, err error) {
	dir, err := storage.folder()
	if err != nil {
		return none, err
	}
	name := filepath.Join(dir, controlSocket)
	if len(name) > 100 && runtime.GOOS == "linux" {
		folder, err := os.Open(filepath.Clean(dir))
		if err != nil {
			return none, err
		}
		defer func() { _ = folder.Close() }()
		name = fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), controlSocket)
	}
	return use(name)
}

// listenControl must be called with the folder locked, since it replaces the socket of the server before.
func listenControl(ctx context.Context, storage Storage) (net.Listener, error) {
	return atControl(storage, func(name string) (net.Listener, error) {
		_ = os.Remove(name)
		listener, err := new(net.ListenConfig).Listen(ctx, "unix", name)
		if err != nil {
			return nil, err
		}
		listener.(*net.UnixListener).SetUnlinkOnClose(!strings.HasPrefix(name, "/proc/"))
		if err := os.Chmod(name, 0o600); err != nil {
			return nil, errors.Join(err, listener.Close())
		}
		return listener, nil
	})
}

func dialControl(ctx context.Context, storage Storage) (net.Conn, error) {
	return atControl(storage, func(name string) (net.Conn, error) { return new(net.Dialer).DialContext(ctx, "unix", name) })
}

// controlAnswers reports whether a server is listening on the folder's socket. One that was killed has left only the file.
func controlAnswers(ctx context.Context, storage Storage) bool {
	conn, err := dialControl(ctx, storage)
	return err == nil && conn.Close() == nil
}

// askControl posts to the server that has locked the folder, and returns the body of its answer.
func askControl(ctx context.Context, storage Storage, route string, body io.Reader) (io.ReadCloser, error) {
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return dialControl(ctx, storage)
	}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://localhost"+route, body)
	if err != nil {
		return nil, err
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("the data folder is in use, and its server cannot be reached (run this as the folder's owner): %w", err)
	}
	if response.StatusCode != http.StatusOK {
		defer func() { _ = response.Body.Close() }()
		message, _ := io.ReadAll(io.LimitReader(response.Body, largestBody))
		return nil, errors.New(strings.TrimSpace(string(message)))
	}
	return response.Body, nil
}
