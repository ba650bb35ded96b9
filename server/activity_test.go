package server

import (
	"reflect"
	"testing"
	"time"

	"github.com/spades/spades/client"
	"github.com/spades/spades/server/protocol"
)

func TestTheFirstPageOfTablesSaysWhoIsHereAndWhoWaits(t *testing.T) {
	onEachStore(t, Config{FillAfter: time.Hour}, func(s *site) {
		ann, ben, eve := s.player("Ann"), s.player("Ben"), s.stranger()
		shows := func(want protocol.Activity) {
			s.eventually("the activity", func() bool { return reflect.DeepEqual(*must(eve.Tables(s.ctx, "")).Activity, want) })
		}
		shows(protocol.Activity{Waiting: []protocol.Queue{}})

		code := must(ann.QuickMatch(s.ctx, "whiz"))
		queue := must(ann.Join(s.ctx, code, client.Hooks{}))
		defer queue.Close()
		ben.open(short(1)).do(protocol.Start)
		waiting := protocol.Queue{Preset: "whiz", People: []protocol.Player{must(ann.Me(s.ctx)).Player}}
		shows(protocol.Activity{People: 2, Waiting: []protocol.Queue{waiting}})

		must(queue.Do(s.ctx, protocol.Command{Type: protocol.Start}))
		s.want("a quick match with bots can be joined", must(eve.Tables(s.ctx, "")).Tables[0].Joinable, true)
		queue.Close()
		shows(protocol.Activity{People: 1, Waiting: []protocol.Queue{}})
	})
}
