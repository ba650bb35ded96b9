package room

import (
	"slices"
	"testing"

	"github.com/spades/spades/server/protocol"
)

func TestASocketGetsEachLineOnceAndInOrderHoweverItsJoinRacesTheChat(t *testing.T) {
	said := []protocol.ChatLine{{ID: "a"}, {ID: "b"}, {ID: "c"}, {ID: "d"}}
	// The side channel brings the lines from the join on. The store is read later, and its answer comes later still.
	for joined := range len(said) + 1 {
		for read := joined; read <= len(said); read++ {
			for answered := joined; answered <= len(said); answered++ {
				var feed chatFeed
				var got []protocol.ChatLine
				hear := func(lines []protocol.ChatLine) {
					for _, line := range lines {
						if feed.wants(line) {
							got = append(got, line)
						}
					}
				}
				hear(said[joined:answered])
				got = append(got, feed.begin(said[:read])...)
				hear(said[answered:])
				if !slices.Equal(got, said) {
					t.Errorf("joined at %d, read at %d, answered at %d: got %v", joined, read, answered, got)
				}
			}
		}
	}
}
