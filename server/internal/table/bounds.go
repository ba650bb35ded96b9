package table

import "github.com/spades/spades/server/protocol"

// These bound a log, which is read whole when its table is opened. Moves and standing
// up are never refused for them; the longest match takes 1,500 moves from each player.
const (
	mostCommandsAPlayer = 3_000
	// Past busyLog commands in all, an outsider gets only a few. So those who
	// filled the log are stopped, and a friend who comes after them can still sit down.
	busyLog              = 20_000
	mostCommandsWhenBusy = 16
	fullLog              = 60_000 // past which outsiders get none
)

func (t *Table) checkBounds(r *Request) error {
	if r.Type.IsMove() || r.Type == protocol.Look || r.Type == protocol.Stand {
		return nil
	}
	sender, sent := hash([]byte(r.From.ID)), 0
	for kept := range t.receipts.newestFirst() {
		if kept.sender == sender {
			sent++
		}
	}
	if sent >= t.commandsAllowed(r.From.ID) {
		return protocol.Refuse(protocol.RateLimited, "", "this table has had too many commands: make a new one")
	}
	return nil
}

func (t *Table) commandsAllowed(player string) int {
	_, seated := t.SeatOf(player)
	_, began := t.starterOf(player)
	switch {
	case t.receipts.count < busyLog, player == t.host, began, seated && t.started:
		return mostCommandsAPlayer
	case t.receipts.count < fullLog, seated:
		return mostCommandsWhenBusy
	default:
		return 0
	}
}
