package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// A positionLine is a position as the bot protocol writes it.
type positionLine struct {
	Rules     *Rules       `json:"rules"`
	Seat      *Seat        `json:"seat"`
	Dealer    *Seat        `json:"dealer"`
	Deal      *int         `json:"deal"`
	Score     map[Side]int `json:"score"`
	Bags      map[Side]int `json:"bags"`
	Sets      map[Side]int `json:"sets,omitempty"`
	Hand      Cards        `json:"hand"`
	Bids      BySeat[*int] `json:"bids"`
	Said      map[Seat]Say `json:"said,omitempty"`
	Contracts map[Side]int `json:"contracts,omitempty"`
	Blind     []Seat       `json:"blind,omitempty"`
	Gave      Cards        `json:"gave,omitempty"`
	Got       Cards        `json:"got,omitempty"`
	Plays     []Card       `json:"plays"`
	Legal     Legal        `json:"legal"`
}

// MarshalJSON writes the position as a line of the bot protocol.
func (p Position) MarshalJSON() ([]byte, error) {
	line := positionLine{
		Rules: &p.match.Rules, Seat: &p.Seat, Dealer: &p.dealer, Deal: new(p.match.Deals + 1),
		Score: map[Side]int{}, Bags: map[Side]int{},
		Hand: p.Hand, Gave: p.Gave, Got: p.Got, Plays: p.Plays(), Legal: p.Legal(),
	}
	for _, side := range p.match.Rules.Sides() {
		line.Score[side], line.Bags[side] = p.match.Score.Of(side), p.match.Bags.Of(side)
	}
	if p.match.Rules.SetsToLose > 0 {
		line.Sets = map[Side]int{NorthSouth: p.match.Sets.Of(NorthSouth), EastWest: p.match.Sets.Of(EastWest)}
	}
	line.writeBids(&p.Public)
	return json.Marshal(line)
}

// UnmarshalJSON reads a line of the bot protocol. It needs seat, dealer and hand;
// the other keys default to the start of a classic match. It refuses a position
// that the rules could not have led to, or in which the seat is not on turn.
func (p *Position) UnmarshalJSON(data []byte) error {
	var line positionLine
	if err := json.Unmarshal(data, &line); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return fmt.Errorf("%s cannot take a JSON %.40s", wrong.Field, wrong.Value)
		} else if ok {
			return errors.New("a position must be a JSON object")
		}
		return err
	}
	if line.Seat == nil || line.Dealer == nil {
		return errors.New("a position needs a seat and a dealer")
	}
	match, err := line.match()
	if err != nil {
		return err
	}
	read := Position{Public: match.open(*line.Dealer), Seat: *line.Seat, Hand: line.Hand, Gave: line.Gave, Got: line.Got}
	for _, step := range []func(*Position) error{line.replayBidding, line.replayPasses, line.replayCards, checkTurn} {
		if err := step(&read); err != nil {
			return err
		}
	}
	*p = read
	return nil
}

func (l *positionLine) match() (Match, error) {
	const farthestScore = 1_000_000
	match := NewMatch(Classic())
	if l.Rules != nil {
		match = NewMatch(*l.Rules)
	}
	if l.Deal != nil {
		if err := within("deal", *l.Deal, 1, match.Rules.MaxDeals); err != nil {
			return match, err
		}
		match.Deals = *l.Deal - 1
	}
	var scoreErr, bagsErr, setsErr error
	if match.Rules.SetsToLose > 0 {
		match.Sets, setsErr = readTally("sets", l.Sets, &match.Rules, 0, MostDeals)
	}
	match.Score, scoreErr = readTally("score", l.Score, &match.Rules, -farthestScore, farthestScore)
	match.Bags, bagsErr = readTally("bags", l.Bags, &match.Rules, 0, tricksInDeal*MostDeals)
	return match, errors.Join(scoreErr, bagsErr, setsErr)
}

func readTally(key string, counts map[Side]int, rules *Rules, low, high int) (Tally, error) {
	tally := Tally{solo: !rules.Partners}
	for side, n := range counts {
		if !slices.Contains(rules.Sides(), side) {
			return tally, fmt.Errorf("%s names %.12q: the sides are %v", key, string(side), rules.Sides())
		}
		if err := within(key, n, low, high); err != nil {
			return tally, err
		}
		tally = tally.With(side, n)
	}
	return tally, nil
}

// replayPasses takes the passing to be over, unless the seat shows that its own pass is due.
func (l *positionLine) replayPasses(p *Position) error {
	p.passesMade = p.passesDue
	for i, pass := range p.passes[:p.passesDue] {
		begins := i%2 == 0 && l.Gave == 0 && l.Legal.Cards == 0
		if pass.from == p.Seat && len(l.Plays) == 0 && (begins || l.Hand.Len() > tricksInDeal) {
			p.passesMade = i
		}
	}
	if p.passesDue == 0 && l.Gave|l.Got != 0 {
		return errors.New("gave and got name cards, but nobody passes in this deal")
	}
	return nil
}

func (l *positionLine) replayCards(p *Position) error {
	deck := p.match.Rules.Deck
	strays := (l.Hand | l.Gave | l.Got | CardsOf(l.Plays...)) &^ deck.Cards()
	if strays != 0 {
		return fmt.Errorf("the %s deck does not have %s", deck, strays)
	}
	var lacks BySeat[Cards] // what each seat has shown that it does not hold
	seen, due := l.Hand, tricksInDeal
	for i, card := range l.Plays {
		seat := p.Turn()
		switch {
		case seen.Has(card):
			return fmt.Errorf("play %d: %s is in the hand, or was played before", i+1, card)
		case p.Stage() != Playing:
			return errors.New("cards are played, but not everyone has bid")
		case lacks[seat].Has(card):
			return fmt.Errorf("play %d: %s cannot hold %s, or an earlier card of theirs broke the rules", i+1, seat, card)
		case seat == p.Seat:
			due--
		}
		choice := p.playable(deck.Cards())
		if !choice.Has(card) {
			lacks[seat] |= choice
		}
		seen |= CardsOf(card)
		p.play(card)
	}
	if p.Stage() == Passing && p.passesMade%2 == 1 {
		due += p.passes[p.passesMade].count
	}
	held := l.Hand & lacks[p.Seat]
	if held != 0 {
		return fmt.Errorf("%s cannot hold %s, or an earlier card of theirs broke the rules", p.Seat, held)
	}
	if l.Hand.Len() != due && !p.Blind {
		return fmt.Errorf("the hand has %d cards: %s should hold %d here", l.Hand.Len(), p.Seat, due)
	}
	return nil
}

func checkTurn(p *Position) error {
	if p.Stage() == Done {
		return errors.New("the deal is over")
	}
	if p.Turn() != p.Seat {
		return fmt.Errorf("it is %s's turn, not %s's", p.Turn(), p.Seat)
	}
	return nil
}
