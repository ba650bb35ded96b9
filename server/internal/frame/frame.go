// Package frame turns a table's views into the messages that its viewers get: a
// state with every key when they come, and then patches with the keys that changed.
//
// A seat's own keys go only into frames for that seat. The package uses no clock,
// network, file or goroutine, so a server and a browser send the same bytes.
package frame

import (
	"strconv"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

// A Viewpoint is where a viewer looks from. The zero one is a watcher's.
type Viewpoint struct {
	Seated bool
	Seat   engine.Seat
}

// ViewpointOf returns where a player, who may be "" for nobody, looks at a table from.
func ViewpointOf(t *table.Table, player string) Viewpoint {
	seat, seated := t.SeatOf(player)
	return Viewpoint{seated, seat}
}

// A Reply names the command that a patch answers.
type Reply struct {
	ID   string
	Hint *protocol.Hint
}

// A Moment is a table as it is to be shown.
type Moment struct {
	Table   *table.Table
	Version int
	Now     time.Time
	// View is what Table.TableView returns. For a patch it may be nil, if only moves were made since the last one.
	View *protocol.Table
}

// State returns the frame with all that can be seen from a viewpoint.
func State(at Moment, from Viewpoint) []byte {
	public := appendKeys(nil, nil, at.View)
	public = appendKeys(public, nil, new(at.Table.PlayView(at.Now)))
	return appendFrame(nil, protocol.StateMessage, at.Version, nil, public, allOwnKeys(at.Table, from))
}

// Ack returns the frame that answers a command whose effect the viewer has been shown already.
func Ack(version int, reply Reply) []byte {
	return appendFrame(nil, protocol.PatchMessage, version, &reply, nil, nil)
}

func allOwnKeys(t *table.Table, from Viewpoint) []byte {
	if !from.Seated {
		return appendKeys(nil, nil, &table.Unseated)
	}
	return appendKeys(nil, nil, new(t.OwnView(from.Seat, nil)))
}

// appendFrame takes keys that each begin with a comma.
func appendFrame(frame []byte, kind protocol.MessageType, version int, reply *Reply, public, own []byte) []byte {
	frame = append(frame, `{"type":"`...)
	frame = append(frame, kind...)
	frame = append(frame, `","version":`...)
	frame = strconv.AppendInt(frame, int64(version), 10)
	if reply != nil {
		frame = appendText(append(frame, `,"re":`...), reply.ID)
	}
	if reply != nil && reply.Hint != nil {
		frame = appendJSON(append(frame, `,"hint":`...), reply.Hint)
	}
	frame = append(frame, `,"view":`...)
	if len(public)+len(own) == 0 {
		return append(frame, "{}}"...)
	}
	firstComma := len(frame)
	frame = append(frame, public...)
	frame = append(frame, own...)
	frame[firstComma] = '{'
	return append(frame, "}}"...)
}
