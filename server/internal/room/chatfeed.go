package room

import (
	"slices"

	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/protocol"
)

// A chatFeed gives one socket each line once, and in order. A line that is said about the time of the join
// comes both with the recent ones and on the side channel, and either may be first.
type chatFeed struct {
	begun bool
	// overlap has the lines that came one way, and may yet come the other.
	overlap []protocol.ChatLine
}

// begin returns what to send first: the recent lines, and then those that came while they were being read.
func (f *chatFeed) begin(recent []protocol.ChatLine) []protocol.ChatLine {
	first := slices.Clone(recent)
	for _, line := range f.overlap {
		if !hasLine(recent, line) {
			first = append(first, line)
		}
	}
	f.begun, f.overlap = true, recent
	return first
}

// wants reports whether a line from the side channel is to be sent now.
func (f *chatFeed) wants(line protocol.ChatLine) bool {
	if !f.begun {
		if len(f.overlap) < store.RecentLimit {
			f.overlap = append(f.overlap, line)
		}
		return false
	}
	if hasLine(f.overlap, line) {
		return false
	}
	// The side channel keeps the order, so none of the recent lines is still to come.
	f.overlap = nil
	return true
}

func hasLine(lines []protocol.ChatLine, line protocol.ChatLine) bool {
	return slices.ContainsFunc(lines, func(other protocol.ChatLine) bool { return other.ID == line.ID })
}
