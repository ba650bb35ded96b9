package table

import (
	"encoding/json"
	"fmt"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A summary is what is stored of a table for the lists. It names people by id alone.
type summary struct {
	Code     string                     `json:"code"`
	Phase    listedPhase                `json:"phase"`
	Rules    uncheckedRules             `json:"rules"`
	Settings settings                   `json:"settings"`
	Quick    bool                       `json:"quick"`
	Seats    engine.BySeat[*listedSeat] `json:"seats"`
	Deal     int                        `json:"deal"`
	Score    engine.Tally               `json:"score"`
	Created  int64                      `json:"created,omitempty"`
	Joinable bool                       `json:"joinable,omitempty"`
	Parent   Parent                     `json:"parent,omitzero"`
	Practice bool                       `json:"practice,omitempty"`
	// Result is set for a club's match that has counted.
	Result *listedResult `json:"result,omitempty"`
}

type listedSeat struct {
	// Name is a bot's.
	Name   string  `json:"name"`
	Player *string `json:"player"`
	Bot    *level  `json:"bot"`
	// Online is true of a bot. The first release reads it.
	Online bool `json:"online"`
	Away   bool `json:"away"`
	Wins   int  `json:"wins,omitempty"`
	Rating int  `json:"rating,omitempty"`
}

// uncheckedRules let a list show a later release's table, with the rules that this one knows.
type uncheckedRules struct{ engine.Rules }

func (r *uncheckedRules) UnmarshalJSON(data []byte) error {
	type fields engine.Rules
	return json.Unmarshal(data, (*fields)(&r.Rules))
}

func (t *Table) summary() summary {
	s := summary{
		Code: t.code, Phase: listedPhase(t.Phase()), Rules: uncheckedRules{t.match.Rules}, Settings: t.settings,
		Deal: t.dealNumber(), Score: t.match.Score, Created: t.created.UnixMilli(), Parent: t.parent,
	}
	if t.running() {
		s.Phase = listedPhase(protocol.Playing)
	}
	for seat, who := range t.occupants(&Presence{}) {
		if who != nil {
			s.Seats[seat] = &listedSeat{who.Name, who.Player, (*level)(who.Bot), who.Online, who.Away, who.Wins, who.Rating}
		}
	}
	return s
}

// Summary returns what is to be stored for the lists.
func (index Index) Summary() ([]byte, error) { return json.Marshal(index.summary) }

// ReadSummary returns the listing of a stored summary. It has no names of people, and no count of watchers.
func ReadSummary(data []byte) (protocol.Listing, error) {
	var s summary
	if err := json.Unmarshal(data, &s); err != nil {
		return protocol.Listing{}, fmt.Errorf("a table's summary cannot be read: %w", err)
	}
	listing := protocol.Listing{
		Code: s.Code, Phase: protocol.Phase(s.Phase), Rules: protocol.Rules{Rules: s.Rules.Rules}, Settings: s.Settings.shown(),
		Quick: s.Quick, Joinable: s.Joinable, Deal: s.Deal, Score: s.Score, Created: s.Created, Parent: s.Parent.shown(),
		Practice: s.Practice,
	}
	for seat, who := range s.Seats {
		if who != nil {
			listing.Seats[seat] = &protocol.Occupant{
				Name: who.Name, Player: who.Player, Bot: (*protocol.BotLevel)(who.Bot),
				Online: !who.Away, Away: who.Away, Wins: who.Wins, Rating: who.Rating,
			}
		}
	}
	return listing, nil
}
