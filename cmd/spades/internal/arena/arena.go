// Package arena ranks two bots by duplicate matches, and speaks both ends of
// the bot protocol. A bot is only ever given its own seat's position.
package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spades/spades/engine"
)

// A Contest is a number of matches between two entrants. They come in pairs with
// the same deals: A sits North and South in the first, and East and West in the second.
type Contest struct {
	A, B    Entrant
	Rules   engine.Rules
	Matches int
	// Seed fixes the deals and the built-in bots' choices, however many Workers there are.
	Seed uint64
	// Workers is how many matches are played at once. Each has its own copy of an outside bot.
	Workers int
	// Progress, if set, is told after each pair how many matches are finished. Its calls never overlap.
	Progress func(played int)
}

// A Fault is a bot's failure to make a legal move.
type Fault struct {
	// Bot is "A" or "B", and Name what it was entered as.
	Bot, Name string
	Match     int
	Position  engine.Position
	Err       error
}

func (f *Fault) Error() string {
	line, _ := json.Marshal(f.Position) // a position always marshals
	return fmt.Sprintf("bot %s (%s) in match %d: %v; the position was\n%s", f.Bot, f.Name, f.Match, f.Err, line)
}

func (f *Fault) Unwrap() error { return f.Err }

// Run plays the contest. After a [*Fault], or when ctx ends, it returns the
// error with a report of the pairs that were finished.
func (c Contest) Run(ctx context.Context) (Report, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		pairs   = (c.Matches + 1) / 2
		next    atomic.Int64
		mutex   sync.Mutex
		total   tally
		workers sync.WaitGroup
	)
	for range min(max(c.Workers, 1), pairs) {
		workers.Go(func() {
			players := [2]player{c.A.seat(), c.B.seat()}
			defer func() {
				for who, player := range players {
					used := player.leave()
					mutex.Lock()
					total.of[who].busy.add(used)
					mutex.Unlock()
				}
			}()
			for pair := int(next.Add(1)) - 1; pair < pairs; pair = int(next.Add(1)) - 1 {
				var got count
				for match := 2 * pair; match < min(2*pair+2, c.Matches); match++ {
					if err := c.play(ctx, match, players, &got); err != nil {
						stop(err)
						return
					}
				}
				mutex.Lock()
				total.add(&got)
				if c.Progress != nil {
					c.Progress(total.matches)
				}
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return total.report(&c), context.Cause(ctx)
}

// play plays the match of that number, counted from 0.
func (c Contest) play(ctx context.Context, number int, players [2]player, got *count) error {
	cards := rand.New(rand.NewPCG(c.Seed, uint64(number/2)))
	seeds := rand.New(rand.NewPCG(^c.Seed, ^uint64(number/2)))
	entrantAt := func(seat engine.Seat) int { return (int(seat) + number) % 2 }
	match := engine.NewMatch(c.Rules)
	for dealer := engine.Seat(cards.IntN(4)); !match.Over; dealer = dealer.Left() {
		deal, err := match.Deal(dealer, shuffled(c.Rules.Deck, cards))
		if err != nil {
			return err
		}
		var turns []turn
		for deal.Stage() != engine.Done {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			seat := deal.Turn()
			who, position, began := entrantAt(seat), deal.Position(seat), time.Now()
			move, busy, err := players[who].move(ctx, &position, seeds.Uint64())
			got.of[who].moved(time.Since(began), busy)
			if err == nil {
				err = deal.Apply(seat, move)
				if err != nil {
					err = fmt.Errorf("its move (%s) is illegal: %w", move, err)
				}
			}
			if err != nil {
				return &Fault{Bot: "AB"[who : who+1], Name: [2]Entrant{c.A, c.B}[who].name, Match: number + 1, Position: position, Err: err}
			}
			turns = append(turns, turn{position, move})
		}
		judge(turns, &deal, func(seat engine.Seat) *Manners { return &got.of[entrantAt(seat)].manners })
		got.dealt(match, deal.Result(), entrantAt)
		match = match.Settle(deal.Result())
	}
	got.finished(match, entrantAt)
	return nil
}

func shuffled(deck engine.Deck, random *rand.Rand) (hands engine.BySeat[engine.Cards]) {
	cards := slices.Collect(deck.Cards().All())
	for i, place := range random.Perm(len(cards)) {
		hands[i%4] |= engine.CardsOf(cards[place])
	}
	return hands
}
