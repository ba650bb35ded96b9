package server

import (
	"testing"

	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

func TestATableStoppedBeforeItsFirstDealEndsIsInNobodysStatistics(t *testing.T) {
	s := embedded(t, Config{})
	n := s.eventNight(protocol.NewEvent{}, 4)
	stopped := n.start(1)[0]
	must(n.End(s.ctx))
	s.eventually("the table to have told of its end", func() bool {
		task, _ := must(s.servers[0].rooms.Table(s.ctx, stopped.Code)).Deadline()
		return task != table.Report && task != table.Credit
	})
	s.want("void, and matches", []any{n.now().Tables[0].Void, n.north(stopped).me().Stats.Matches}, []any{true, 0})
}
