package push

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spades/spades/server/protocol"
)

// A Kind is what a player is called for.
type Kind string

// The kinds. They begin the names under which sent notices are stored.
const (
	Turn      Kind = "turn"
	ClubTable Kind = "table"
	ClubEvent Kind = "event"
	Round     Kind = "round"
)

// A Notice calls players to a page. It has no room for a card.
type Notice struct {
	Kind Kind
	// ID tells it from all others of its kind. A player is sent it once.
	ID string
	// Title is the name of the club or event.
	Title string
	// Path is the page that a tap opens, such as "t/CODE".
	Path string
	// Table, if set, is the code of a table whose viewers need no notice.
	Table string
	// From, if set, is the player who caused it. It goes neither to them nor to anyone who has blocked them.
	From string
	// Round is for that kind, and Turn, the table's count of turns, for that.
	Round, Turn int
	// Delay is how long it waits. A turn's waits for [Settings.TurnDelay].
	Delay time.Duration
}

// OfTurn returns the notice that a table waits for a move.
func OfTurn(code string, turn int) Notice {
	return Notice{Kind: Turn, ID: code + "/" + strconv.Itoa(turn), Path: "t/" + code, Table: code, Turn: turn}
}

func (n Notice) name() string { return string(n.Kind) + "/" + n.ID }

// lasts is how long a push service keeps the notice for a device that is out of reach.
func (n Notice) lasts() time.Duration {
	if n.Kind == Turn {
		return 24 * time.Hour
	}
	return 2 * time.Hour
}

// wording is one language's texts. A round's has a place for its number.
type wording struct{ site, turn, clubTable, clubEvent, round string }

var wordings = map[string]wording{
	"en": {
		site:      "Spades",
		turn:      "It is your turn.",
		clubTable: "A table is open in your club. Come and play.",
		clubEvent: "Your club is holding a tournament. Come and enter.",
		round:     "Round %d is starting. Your seat is waiting.",
	},
	"ru": {
		site:      "Спейдс",
		turn:      "Ваш ход.",
		clubTable: "В вашем клубе открыт стол. Заходите играть.",
		clubEvent: "Ваш клуб проводит турнир. Записывайтесь.",
		round:     "Начинается тур %d. Вас ждут за столом.",
	},
}

// languageOf returns the language in which a reader of a tag such as "ru-RU" is written to.
func languageOf(tag string) string {
	language, _, _ := strings.Cut(strings.ToLower(tag), "-")
	if _, known := wordings[language]; !known {
		return "en"
	}
	return language
}

func (n Notice) in(tag string) protocol.PushedNotice {
	language := languageOf(tag)
	words := wordings[language]
	pushed := protocol.PushedNotice{Title: n.Title, Language: language, Path: n.Path}
	switch n.Kind {
	case Turn:
		pushed.Title, pushed.Body = words.site, words.turn
	case ClubTable:
		pushed.Body = words.clubTable
	case ClubEvent:
		pushed.Body = words.clubEvent
	case Round:
		pushed.Body = fmt.Sprintf(words.round, n.Round)
	}
	return pushed
}
