package server

import (
	"testing"

	"github.com/gorilla/websocket"

	"github.com/spades/spades/server/protocol"
)

func TestAFloodOfPingsOrPongsIsCutOff(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	code := must(ann.OpenTable(s.ctx, short(1)))
	for _, kind := range []int{websocket.PingMessage, websocket.PongMessage} {
		w, _ := ann.wire(code)
		for i := 0; i < 2000 && w.WriteMessage(kind, nil) == nil; i++ {
			continue
		}
		s.want("close code", w.closeCode(), protocol.CloseTryLater)
	}
}
