// Package bot holds the computer players, and the coach that is built on them.
//
// A move is a function of one seat's [engine.Position] and the [Bot]'s fields.
// The package never sees another hand, and uses no clock, goroutine, file or
// global random source. Everything in it is safe for concurrent use.
package bot

import (
	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot/internal/search"
	"github.com/spades/spades/engine/bot/internal/sim"
	"github.com/spades/spades/engine/bot/internal/thumb"
)

// A Level says how well a bot plays.
type Level string

// Easy plays by rule of thumb, Normal searches a little, and Strong as well as it knows how.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Strong Level = "strong"
)

// FullHaste is the Haste at which every level plays by rule of thumb.
const FullHaste = 8

// The work that a level gives to a close choice, in turns played out. See [search.Effort].
const (
	normalWork = 7_000
	strongWork = 360_000
	// coachWork is less, since a review weighs every choice of a deal while someone waits.
	coachWork = 240_000
)

// A Bot is a computer player. It keeps nothing between moves.
type Bot struct {
	// Level is taken for Normal unless it is Easy or Strong.
	Level Level
	// Seed must be independent of the deal. The same seed and position give the same move.
	Seed uint64
	// Haste is for a busy host: each step halves the work, until [FullHaste].
	Haste int
	// Covering is for the seat of a person who is away: the bot then bids nil
	// only when the rules force it, and never proposes a blind bid.
	Covering bool
	// ForPoints is for a match whose result is the final lead: the bot then takes no gamble to win it.
	ForPoints bool
	// IgnoresStanding is for tables that play the same cards: the bot then plays a deal
	// alike whatever the earlier ones brought, as if the score were level and the bags usual.
	IgnoresStanding bool
}

// Move returns the move for a seat that is on turn. While p.Blind, it is a blind bid or a look.
// For a seat that is not on turn it is the zero Move, which the engine refuses.
func (b Bot) Move(p *engine.Position) engine.Move { return b.move(b.see(p), b.choices(p)) }

func (b Bot) see(p *engine.Position) *sim.View {
	match := p.Match()
	if b.IgnoresStanding {
		match = sim.Usual(match.Rules, match.Deals)
	}
	v := sim.SeeIn(match, p)
	if b.ForPoints {
		v.PlayForPoints()
	}
	return v
}

// choices returns the legal moves, less those that a bot does not make for someone else.
func (b Bot) choices(p *engine.Position) engine.Legal {
	legal := p.Legal()
	if b.Covering && len(legal.Bids) > 1 && legal.Bids[0] == 0 {
		legal.Bids = legal.Bids[1:]
	}
	return legal
}

func (b Bot) move(v *sim.View, legal engine.Legal) engine.Move {
	switch {
	case (legal.BlindNil || legal.BlindContract) && b.Covering:
		return engine.Move{Kind: engine.MoveLook}
	case legal.Bids != nil && v.Teams && v.Blind[v.Seat^2]:
		// A partner who wants to go blind is followed.
		return engine.BidMove(legal.Bids[0])
	case !legal.BlindNil && !legal.BlindContract && !legal.Say && legal.Bids == nil && legal.Pass == 0 && legal.Cards == 0:
		return engine.Move{}
	case b.Level == Easy || b.Haste >= FullHaste:
		return byThumb(v, legal)
	default:
		return bySearch(b.search(v, strongWork), legal, v.Teams)
	}
}

// search prepares one with the level's work, which for Strong is workIfStrong.
func (b Bot) search(v *sim.View, workIfStrong int) *search.Search {
	effort := search.Effort{Work: normalWork}
	if b.Level == Strong {
		effort.Work = workIfStrong
	}
	effort.Work >>= min(max(b.Haste, 0), FullHaste)
	// Reading the play costs about as much as the play-outs, which a small budget cannot spare.
	effort.ReadsPlay = effort.Work > 2*normalWork
	return search.New(v, effort, b.Seed)
}

func bySearch(s *search.Search, legal engine.Legal, teams bool) engine.Move {
	switch {
	case legal.BlindNil:
		return s.BlindNil()
	case legal.BlindContract:
		return s.GoBlind()
	case legal.Say:
		return s.Say()
	case legal.Bids != nil && teams:
		return s.Contract(legal.Bids)
	case legal.Bids != nil:
		return s.Bid(legal.Bids)
	case legal.Pass > 0:
		return s.Pass(legal.Pass)
	default:
		return s.Card()
	}
}

func byThumb(v *sim.View, legal engine.Legal) engine.Move {
	deck := v.Match.Rules.Deck
	switch {
	case legal.BlindNil && thumb.BlindNil(v):
		return engine.Move{Kind: engine.MoveBlindNil}
	case legal.BlindContract && thumb.GoBlind(v):
		return engine.Move{Kind: engine.MoveGoBlind}
	case legal.BlindNil || legal.BlindContract:
		return engine.Move{Kind: engine.MoveLook}
	case legal.Say:
		return thumb.Say(v)
	case legal.Bids != nil && v.Teams:
		return engine.BidMove(thumb.Contract(v, legal.Bids))
	case legal.Bids != nil:
		return engine.BidMove(thumb.Bid(v, legal.Bids))
	case legal.Pass > 0:
		return engine.PassMove(thumb.Pass(&v.State, v.Seat, legal.Pass).Engine(deck))
	default:
		return engine.PlayMove(thumb.Play(&v.State).Engine(deck))
	}
}
