package club

import (
	"slices"
	"strconv"
	"time"

	"github.com/spades/spades/server/protocol"
)

// An OccasionKind says what an [Occasion] is.
type OccasionKind string

// The kinds, as they are stored.
const (
	Duplicate OccasionKind = "duplicate"
	Event     OccasionKind = "event"
	seasonEnd OccasionKind = "season"
)

// An Occasion is something in the club's history other than a match. Its kind and code name it.
type Occasion struct {
	Kind OccasionKind `json:"kind"`
	Code string       `json:"code"`
	Name string       `json:"name,omitempty"`
	// At is when it was first noted.
	At int64 `json:"at"`
	// Winners are ids.
	Winners []string `json:"winners,omitempty"`
	// Over is true of an event that has ended, with winners or without.
	Over bool `json:"over,omitempty"`
}

// current reports whether people may still want to take part.
func (o Occasion) current(now time.Time) bool {
	// An event that nobody ends is deleted without a word to its club.
	lasts := map[OccasionKind]time.Duration{Duplicate: 7 * day, Event: 60 * day}
	return !o.Over && len(o.Winners) == 0 && now.Sub(time.UnixMilli(o.At)) < lasts[o.Kind]
}

func (c Club) placeOf(o Occasion) int {
	return slices.IndexFunc(c.Occasions, func(kept Occasion) bool { return kept.Kind == o.Kind && kept.Code == o.Code })
}

// Note puts an occasion in the history, or changes the name and winners of one that is there.
func (c Club) Note(o Occasion, now time.Time) *Fact {
	o.At = now.UnixMilli()
	o.Winners = o.Winners[:min(len(o.Winners), mostWinners)]
	if place := c.placeOf(o); place >= 0 {
		kept := c.Occasions[place]
		o.Winners = c.inherited(o.Winners, o.Winners, kept.At)
		if kept.Name == o.Name && kept.Over == o.Over && slices.Equal(kept.Winners, o.Winners) {
			return nil
		}
		o.At = kept.At
	}
	return &Fact{Occasion: &o}
}

func (c *Club) note(o Occasion) {
	place := c.placeOf(o)
	if place < 0 {
		c.Occasions = appendKeeping(c.Occasions, o, mostOccasions)
		return
	}
	c.Occasions = slices.Clone(c.Occasions)
	c.Occasions[place] = o
}

// BeginSeason ends the season in play, once however often the next one's number is asked for.
func (c Club) BeginSeason(by string, number int, now time.Time) (*Fact, error) {
	if err := c.CheckOwner(by); err != nil {
		return nil, err
	}
	if number == c.SeasonNumber {
		return nil, nil
	}
	if number != c.SeasonNumber+1 {
		return nil, protocol.Refuse(protocol.BadMessage, "", "number is %d: the next season is %d", number, c.SeasonNumber+1)
	}
	ended := Occasion{Kind: seasonEnd, Code: strconv.Itoa(c.SeasonNumber), At: now.UnixMilli()}
	for _, row := range c.rank(c.Season.Players, func(string) bool { return true }) {
		if row.Place == 1 && row.Wins > 0 && len(ended.Winners) < mostWinners {
			ended.Winners = append(ended.Winners, row.Player.ID)
		}
	}
	return &Fact{By: by, SeasonEnded: &ended}, nil
}

func (c *Club) endSeason(ended Occasion) {
	c.note(ended)
	c.Season = Standings{}
	c.SeasonNumber++
	c.SeasonBegan = ended.At
}

// replaceInResults gives one player's results to another, or with into "" to nobody.
func (c *Club) replaceInResults(from, into string) {
	c.AllTime = c.AllTime.replace(from, into)
	c.Season = c.Season.replace(from, into)
	c.People = slices.Clone(c.People)
	for i := range c.People {
		if c.People[i].Heir.ID == from {
			c.People[i].Heir.ID = into
		}
	}
	c.Occasions = slices.Clone(c.Occasions)
	for i, o := range c.Occasions {
		if !slices.Contains(o.Winners, from) {
			continue
		}
		winners := slices.DeleteFunc(slices.Clone(o.Winners), func(id string) bool { return id == from || id == into })
		if into != "" {
			winners = append(winners, into)
		}
		c.Occasions[i].Winners = winners
	}
}
