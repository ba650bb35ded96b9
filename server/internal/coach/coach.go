// Package coach turns what the strong bot finds into hints, reviews and puzzles: it says what sets the best
// move apart from another, in figures from the search and in facts that the seat can see. It is pure, as [bot] is.
package coach

import (
	"math"
	"slices"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/server/protocol"
)

// Hint returns the bot's move for a seat that is on turn, with the reasons for it against the next best.
func Hint(b bot.Bot, p *engine.Position) protocol.Hint {
	move := b.Move(p)
	// The deals that chose the move would flatter it.
	b.Seed++
	options := b.Weigh(p, move)
	own := slices.IndexFunc(options, func(o bot.Option) bool { return o.Move == move })
	if own < 0 {
		return protocol.Hint{}
	}
	// A partner who proposes to go blind is followed, whatever it costs.
	if good(&options[own]) || p.Blind && move.Kind == engine.MoveBid {
		options = slices.Concat(options[own:own+1], options[:own], options[own+1:])
	}
	r := read(p)
	hint, _ := r.advise(options, r.nextBest(options))
	return hint
}

// Judge weighs a move that was made. It returns false if the seat had no real choice.
func Judge(b bot.Bot, p *engine.Position, made engine.Move) (protocol.Decision, bool) {
	return decide(p, made, b.Weigh(p, made))
}

func decide(p *engine.Position, made engine.Move, options []bot.Option) (protocol.Decision, bool) {
	if !matters(options) {
		return protocol.Decision{}, false
	}
	own := &options[slices.IndexFunc(options, func(o bot.Option) bool { return o.Move == made })]
	r, against := read(p), own
	if own == &options[0] {
		against = r.nextBest(options)
	}
	decision := protocol.Decision{
		Seen: r.seen(), Made: protocol.ChoiceOf(made), Options: r.priced(options, own),
		Lost: points(own.Lost), Mistake: own.Mistake, Good: good(own), Clear: clearlyBest(options),
	}
	decision.Best, decision.Theme = r.advise(options, against)
	if made.Kind == engine.MovePlay {
		decision.Play = len(p.Plays()) + 1
	}
	return decision, true
}

// matters reports whether any supposed deal ended otherwise for the choice that was made in it.
func matters(options []bot.Option) bool {
	for _, option := range options {
		for i, outcome := range option.Outcomes {
			if i < len(options[0].Outcomes) && outcome.Result != options[0].Outcomes[i].Result {
				return true
			}
		}
	}
	return false
}

// trifle is the points that are too few to count.
const trifle = 1.5

// good reports whether an option loses too little to count, or too little to be told from the noise.
func good(option *bot.Option) bool {
	const errors = 1.5
	return option.Lost < max(trifle, errors*option.Spread)
}

// nextBest returns the option to tell the first from, or nil if there is no other. Of cards it is the best of those that are worse, if any are.
func (r *reading) nextBest(options []bot.Option) *bot.Option {
	if len(options) == 1 {
		return nil
	}
	if options[0].Move.Kind == engine.MoveBid {
		return r.rivalBid(options)
	}
	others := options[1:]
	return &others[max(slices.IndexFunc(others, func(o bot.Option) bool { return !good(&o) }), 0)]
}

// clearlyBest reports whether every option but the first is a mistake by a wide margin.
func clearlyBest(options []bot.Option) bool {
	const margin = 5
	return !slices.ContainsFunc(options[1:], func(o bot.Option) bool { return !o.Mistake || o.Lost < margin })
}

// priced lists the options, with each of equal cards by itself.
func (r *reading) priced(options []bot.Option, made *bot.Option) (all []protocol.Option) {
	for _, option := range options {
		// One that met few deals has much noise, which must not excuse it where a smaller loss is a mistake.
		isGood := good(&option) && (!made.Mistake || option.Lost < made.Lost)
		moves := []engine.Move{option.Move}
		for _, card := range r.deck.Sorted(option.Equals &^ engine.CardsOf(option.Move.Card)) {
			moves = append(moves, engine.PlayMove(card))
		}
		for _, move := range moves {
			all = append(all, protocol.Option{Choice: protocol.ChoiceOf(move), Lost: points(option.Lost), Good: isGood})
		}
	}
	return all
}

func points(lost float64) int { return int(math.Round(lost)) }

// advise returns the first option as a hint, with what speaks for it against another, which is nil if there is none.
func (r *reading) advise(options []bot.Option, against *bot.Option) (protocol.Hint, protocol.Theme) {
	best := &options[0]
	var reasons protocol.Reasons
	theme := protocol.ThemeBid
	if against != nil {
		reasons.Against = new(protocol.ChoiceOf(against.Move))
	}
	switch best.Move.Kind {
	case engine.MovePlay:
		reasons.Why, theme = r.whyCard(options, against)
	case engine.MovePass:
		reasons.Why, theme = []protocol.Why{r.contrast(best, against, r.measures)}, r.theme(protocol.Why{})
	default:
		reasons.Count, reasons.Why = r.count(best), r.whyBid(best, against)
	}
	hint := protocol.Hint{Choice: protocol.ChoiceOf(best.Move), Reason: string(best.Reason), Reasons: &reasons}
	hint.Text = english(&hint)
	return hint, theme
}
