package server

import (
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

func TestAnUnexpectedErrorIsLoggedAsItselfAndNotAsAStoreOutOfReach(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := must(ann.OpenTable(s.ctx, short(1)))
	var failure atomic.Pointer[error]
	s.spy(func() error { return *failure.Load() })
	for way, ask := range map[string]func() error{
		"a route":  func() error { return ann.call(http.MethodGet, "tables", nil, nil) },
		"a socket": func() error { return ann.joinError(code) },
	} {
		for reason, err := range map[protocol.Reason]error{
			protocol.ServerError: errors.New("a surprise for " + way),
			protocol.Damaged:     store.Damaged("the part for "+way, errors.New("a bit is wrong")),
			"":                   store.Unreachable(errors.New("no cable")),
		} {
			failure.Store(&err)
			for range 3 {
				refusal, _ := errors.AsType[*protocol.Refusal](ask())
				got := []any{refusal.Code, refusal.Reason, strings.Contains(refusal.Message, "out of reach"), strings.Contains(refusal.Message, way)}
				s.want(way+" that meets "+err.Error(), got, []any{protocol.Unavailable, reason, reason == "", false})
			}
			if reason != "" {
				s.want("lines in the log for "+err.Error(), strings.Count(s.log.text(), err.Error()), 1)
			}
		}
	}
	s.want("the log blames the store", strings.Contains(s.log.text(), "out of reach"), false)
}
