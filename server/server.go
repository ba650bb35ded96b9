// Package server is the Spades game server: HTTP routes, sockets, limits and
// metrics. It decides nothing about play, which it leaves to the rooms.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spades/spades/lobby"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/table"
)

// A Server is a running game server.
type Server struct {
	backend
	settings settings
	lobby    *lobby.Lobby
	page     *page
	metrics  *metrics
	limits   limits
	cache    *readcache.Cache
	reads    readPolicies
	sockets  *sockets

	addr     net.Addr
	services []*http.Server
	serving  sync.WaitGroup
	draining atomic.Bool
	// stopAnnouncing ends announcePeople.
	stopAnnouncing context.CancelFunc
}

// Start opens the store and serves until [Server.Close]. ctx bounds only the start.
func Start(ctx context.Context, config Config) (*Server, error) {
	settings, err := config.check()
	if err != nil {
		return nil, err
	}
	page, err := loadPage(settings.Web, settings.base)
	if err != nil {
		return nil, err
	}
	opened, err := settings.open(ctx, settings.Log)
	if err != nil {
		return nil, err
	}
	s := &Server{settings: settings, page: page, metrics: newMetrics(), limits: newLimits(!settings.NoRateLimits)}
	s.cache, s.reads = readcache.New(opened, cacheBytes), newReadPolicies()
	s.sockets, err = newSockets()
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	s.backend = newBackend(backendConfig{
		store: s.metrics.measure(quotaStore{s.cache.Store()}), metrics: s.metrics, log: settings.Log, leastHaste: settings.leastHaste, push: settings.push, zone: settings.zone,
		policy: table.Policy{
			FillAfter: settings.FillAfter, Patience: settings.Patience, ArchiveAfter: settings.ArchiveAfter,
			KeepWaiting: settings.KeepWaiting, KeepIdle: settings.KeepIdle, KeepFinished: settings.KeepFinished,
		},
	})
	s.lobby = lobby.New(quickTables{&s.backend})
	announcing, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.stopAnnouncing = stop
	s.serving.Go(func() { s.announcePeople(announcing) })
	if err := s.listen(ctx, opened); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

func (s *Server) listen(ctx context.Context, opened store.Store) error {
	var tcp net.ListenConfig
	if s.settings.MetricsListen != "" {
		listener, err := tcp.Listen(ctx, "tcp", s.settings.MetricsListen)
		if err != nil {
			return fmt.Errorf("%w: choose another address with --metrics-listen", err)
		}
		s.serve(listener, &http.Server{Handler: s.metrics.handler(s)})
	}
	if s.settings.Redis == "" {
		listener, err := listenControl(ctx, s.settings.Storage)
		if err != nil {
			s.settings.Log.Warn("admin and export cannot reach this server while it runs", "error", err)
		} else {
			s.serve(listener, &http.Server{Handler: s.controlRoutes(opened)})
		}
	}
	listener, err := tcp.Listen(ctx, "tcp", s.settings.Listen)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --listen", err)
	}
	s.addr = listener.Addr()
	s.serve(listener, &http.Server{
		Handler: s.routes(), MaxHeaderBytes: largestHeader,
		ReadTimeout: requestTimeout, WriteTimeout: 2 * requestTimeout, IdleTimeout: idleTimeout,
	})
	return nil
}

func (s *Server) serve(listener net.Listener, service *http.Server) {
	service.ReadHeaderTimeout = headerTimeout
	service.ErrorLog = slog.NewLogLogger(s.settings.Log.Handler(), slog.LevelWarn)
	s.services = append(s.services, service)
	s.serving.Go(func() {
		if err := service.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.settings.Log.Error("a listener has stopped", "address", listener.Addr().String(), "error", err)
		}
	})
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.addr }

// Close drains the server: readiness fails, and sockets close with the code that
// means "reconnect". Every acknowledged move is stored already, so nothing waits to be saved.
func (s *Server) Close() error {
	if s.draining.Swap(true) {
		return nil
	}
	time.Sleep(s.settings.DrainDelay)
	return s.stop()
}

// lastRequests is how long requests that are under way may take to finish.
const lastRequests = 500 * time.Millisecond

func (s *Server) stop() error {
	ctx, cancel := context.WithTimeout(context.Background(), lastRequests)
	defer cancel()
	for _, service := range s.services {
		s.serving.Go(func() {
			if service.Shutdown(ctx) != nil {
				_ = service.Close()
			}
		})
	}
	s.stopAnnouncing()
	s.sockets.closeAll()
	s.serving.Wait()
	s.withdrawPeople(ctx)
	s.sockets.wait(ctx)
	return s.close()
}
