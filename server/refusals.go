package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

var (
	errUnreachable = protocol.Refuse(protocol.Unavailable, "", "the store is out of reach: send the same again in a moment")
	errDraining    = protocol.Refuse(protocol.Unavailable, "", "this server is stopping")
	errBusy        = protocol.Refuse(protocol.Unavailable, protocol.ServerBusy, "this server is busy, and play comes first: ask again in a moment")
	errDamaged     = protocol.Refuse(protocol.Unavailable, protocol.Damaged, "something that this needs is damaged in the store: the server's log names it")
	errNewer       = protocol.Refuse(protocol.Unavailable, "", "a newer version of the server wrote this: try again, until this server is upgraded too")
	errUnexpected  = protocol.Refuse(protocol.Unavailable, protocol.ServerError, "the server met an error that it did not expect: its log has the cause")

	errAlreadyQueued = protocol.Refuse(protocol.Forbidden, protocol.AlreadyQueued, "a player may wait in only one quick match at a time")
)

// refusal returns err as a client is told it, over HTTP or a socket. It counts it, and logs it if the host should know.
func (s *Server) refusal(err error) *protocol.Refusal {
	refusal := refusalOf(err)
	switch refusal {
	case errDamaged:
		s.errorLog.Error("a request needs something that is damaged: see `spades admin check`", err)
	case errUnexpected:
		s.errorLog.Error("a request met an unexpected error", err)
	}
	s.metrics.countRefusal(refusal)
	return refusal
}

// refusalOf is the one place where an error becomes an answer. The cause stays out of it, since that may name files and hosts.
func refusalOf(err error) *protocol.Refusal {
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
		return refusal
	}
	if _, ok := errors.AsType[*store.ClaimError](err); ok {
		return errAlreadyQueued
	}
	if _, ok := errors.AsType[*store.QuotaError](err); ok {
		return errTooManyTables
	}
	switch {
	case errors.Is(err, store.ErrDamaged):
		return errDamaged
	case errors.Is(err, store.ErrUnreachable):
		return errUnreachable // the beat logs when that begins and ends
	case errors.Is(err, runner.ErrNewer):
		return errNewer // the runner logs it
	case errors.Is(err, readcache.ErrBusy), errors.Is(err, runner.ErrBusy), errors.Is(err, context.Canceled):
		return errBusy
	default:
		return errUnexpected
	}
}

var statuses = map[protocol.Code]int{
	protocol.Unauthorized: http.StatusUnauthorized, protocol.Forbidden: http.StatusForbidden,
	protocol.NotFound: http.StatusNotFound, protocol.SeatTaken: http.StatusConflict,
	protocol.RateLimited: http.StatusTooManyRequests, protocol.Unavailable: http.StatusServiceUnavailable,
}

func (s *Server) refuse(w http.ResponseWriter, err error) {
	refusal := s.refusal(err)
	status, known := statuses[refusal.Code]
	if !known {
		status = http.StatusBadRequest
	}
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "2")
	}
	writeJSON(w, status, refusal)
}
