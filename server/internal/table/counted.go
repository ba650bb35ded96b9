package table

import (
	"slices"
	"strings"
)

// CountedWith returns the lists, this one among them, whose tables count together
// toward a player's limit. It returns nil for a list that is no player's.
//
// A wait for a seat counts as a seat does, so that the deal which seats a latecomer is never refused.
func CountedWith(list string) []string {
	player := OwnerOf(list)
	switch list {
	case SeatList(player), UnseatedList(player):
		return []string{SeatList(player), UnseatedList(player)}
	case OpenedList(player):
		return []string{list}
	default:
		return nil
	}
}

// Uncapped reports whether the table with those claims seats even a player who is at
// their limit. An event's does, since one player must not keep a round from being seated.
func Uncapped(claims []string) bool {
	return slices.ContainsFunc(claims, func(claim string) bool { return strings.HasPrefix(claim, parentKinds[OfEvent]+"/") })
}

// OwnerOf returns whose list it is, if it is a player's.
func OwnerOf(list string) string {
	_, player, _ := strings.Cut(list, "/")
	return player
}
