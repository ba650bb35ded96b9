package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/shuffle"
)

// An occupant is a person, a bot, or with neither an empty seat.
type occupant struct {
	Player string `json:"player,omitempty"`
	Bot    level  `json:"bot,omitempty"`
	// Name is a bot's, if that is not the one of its seat in [BotNames].
	Name string `json:"name,omitempty"`
	// Skill is kept at a quick match, as it was when the occupant sat down.
	Skill Skill `json:"skill,omitzero"`
	// Party is the same for friends who came to a quick match together.
	Party   string          `json:"party,omitempty"`
	Wins    int             `json:"wins,omitempty"`
	Entropy shuffle.Entropy `json:"entropy,omitzero"`

	// Carried is true for a person whom a rematch seated, until they sit, add to the shuffle or move themselves.
	Carried bool `json:"carried,omitempty"`

	// Away is true while a bot covers; Voted and Conceding are the person's wishes to start and to give up.
	Away      bool `json:"away,omitempty"`
	Voted     bool `json:"voted,omitempty"`
	Conceding bool `json:"conceding,omitempty"`
}

func (o occupant) empty() bool   { return o.Player == "" && o.Bot == "" }
func (o occupant) person() bool  { return o.Player != "" }
func (o occupant) isBot() bool   { return o.Bot != "" }
func (o occupant) arrived() bool { return o.person() && !o.Carried }
func (o occupant) present() bool { return o.person() && !o.Away }

// BotNames are what bots are called, by the seat in which they first sit. No person may take one.
var BotNames = engine.BySeat[string]{"Birch", "Maple", "Cedar", "Aspen"}

// identity returns the id of the person in a seat, or the name of the bot, or "".
func (t *Table) identity(seat engine.Seat) string {
	who := &t.seats[seat]
	if who.isBot() {
		return cmp.Or(who.Name, BotNames[seat])
	}
	return who.Player
}

// nameBot gives the bot in a seat, if there is one, that name.
func (t *Table) nameBot(seat engine.Seat, name string) {
	if !t.seats[seat].isBot() || name == BotNames[seat] {
		name = ""
	}
	t.seats[seat].Name = name
}

// botNameFor returns the name of the bot in a seat, or else one that no other bot here has.
func (t *Table) botNameFor(seat engine.Seat) string {
	if t.seats[seat].isBot() {
		return t.identity(seat)
	}
	var taken []string
	for _, other := range engine.Seats() {
		taken = append(taken, t.identity(other))
	}
	for slices.Contains(taken, BotNames[seat]) {
		seat = seat.Left()
	}
	return BotNames[seat]
}

// belongings are what is kept on a seat, but goes with its occupant, and is theirs again if they come back.
type belongings struct {
	owner   string // an identity
	wins    int
	entropy shuffle.Entropy
	hints   int
	undos   int
}

// mostRemembered bounds each list of people who have no seat: the departed, the removed, and their losses.
const mostRemembered = 32

// remembering returns a new list, with item at its end and without the oldest if it is too long.
func remembering[T any](list []T, item T) []T {
	kept := list[max(len(list)-mostRemembered+1, 0):]
	return append(slices.Clip(kept), item)
}

// without returns a list that lacks the matching items, and leaves the given one as it is.
func without[T any](list []T, matches func(T) bool) []T {
	if !slices.ContainsFunc(list, matches) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), matches)
}

// packUp keeps the belongings of whoever is about to leave the seat.
func (t *Table) packUp(seat engine.Seat) {
	who := &t.seats[seat]
	packed := belongings{wins: who.Wins, entropy: who.Entropy, hints: t.hints[seat], undos: t.undos[seat]}
	if packed != (belongings{}) {
		packed.owner = t.identity(seat)
		t.departed = remembering(t.departed, packed)
	}
	t.hints[seat], t.undos[seat] = 0, 0
	t.ready[seat] = false
	if t.undo.open && t.undo.by == seat {
		t.closeUndo()
	}
}

// unpack gives whoever has just taken the seat what they had when they left.
func (t *Table) unpack(seat engine.Seat) {
	theirs := func(b belongings) bool { return b.owner == t.identity(seat) }
	i := slices.IndexFunc(t.departed, theirs)
	if i < 0 {
		return
	}
	packed, who := t.departed[i], &t.seats[seat]
	who.Wins = max(who.Wins, packed.wins)
	who.Entropy = cmp.Or(who.Entropy, packed.entropy)
	t.hints[seat], t.undos[seat] = packed.hints, packed.undos
	t.departed = without(t.departed, theirs)
}

// winsOfDeparted is what outlasts a table of its people's belongings. [belongingsOf] reads it back.
func (t *Table) winsOfDeparted() map[string]int {
	wins := map[string]int{}
	for _, packed := range t.departed {
		if packed.wins > 0 {
			wins[packed.owner] = packed.wins
		}
	}
	return wins
}

func belongingsOf(wins map[string]int) (departed []belongings) {
	for _, owner := range slices.Sorted(maps.Keys(wins)) {
		departed = remembering(departed, belongings{owner: owner, wins: wins[owner]})
	}
	return departed
}
