package server

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/driver"
	"github.com/spades/spades/server/internal/figures"
	"github.com/spades/spades/server/internal/readcache"
	"github.com/spades/spades/server/protocol"
)

var errNoFigures = protocol.Refuse(protocol.Forbidden, "", "figures are kept only for a finished match of your own, and not for practice")

func (s *Server) coachRoutes(api router) {
	api.ok("GET /tables/{code}/review", s.atTable(s.review))
	api.ok("GET /tables/{code}/chances", s.atTable(s.chances))
	api.ok("POST /tables/{code}/figures", s.asPlayer(s.keepFigures))
	api.ok("GET /me/figures", s.asReader(s.myFigures))
}

// seatAsked returns the seat that the query names, or else the caller's own.
func seatAsked(c *call, t *snapshot, caller string) (engine.Seat, error) {
	query := c.URL.Query()
	seat, seated := t.SeatOf(caller)
	if !seated || query.Has("seat") {
		if err := seat.UnmarshalText([]byte(query.Get("seat"))); err != nil {
			return seat, explain(err)
		}
	}
	return seat, nil
}

func (s *Server) allowReview(c *call) error {
	if !s.limits.reviews.Allow(c.address) {
		return tooMany("reviews from your address")
	}
	return nil
}

func (s *Server) review(c *call, t *snapshot, caller string) (any, error) {
	deal, err := strconv.Atoi(c.URL.Query().Get("deal"))
	if err != nil {
		return nil, badMessage("a review needs the number of a deal: ?deal=1")
	}
	seat, err := seatAsked(c, t, caller)
	if err != nil {
		return nil, err
	}
	return s.reviewOf(c, t, deal, seat)
}

// reviewOf outlives its snapshot, since a finished deal never changes. Making one counts toward the caller's rate.
func (s *Server) reviewOf(c *call, t *snapshot, deal int, seat engine.Seat) (json.RawMessage, error) {
	reader, err := s.reader(c)
	if err != nil {
		return nil, err
	}
	key := fmt.Sprintf("review/%s/%d/%s", t.Code(), deal, seat)
	return readcache.JSON(reader, key, s.reads.review, func(ctx context.Context) (any, error) {
		steps, err := t.Steps(deal, seat)
		if err != nil {
			return nil, err
		}
		if err := s.allowReview(c); err != nil {
			return nil, err
		}
		return s.rooms.Coach(ctx, driver.NewReview(steps))
	})
}

func (s *Server) chances(c *call, t *snapshot, caller string) (any, error) {
	seat, err := seatAsked(c, t, caller)
	if err != nil {
		return nil, err
	}
	key := fmt.Sprintf("chances/%s/%d/%s", t.Code(), t.FinishedDeals(), seat)
	return s.cached(c, key, s.reads.review, func(ctx context.Context) (any, error) {
		if err := s.allowReview(c); err != nil {
			return nil, err
		}
		chances, err := driver.NewChances(t.Table, seat)
		if err != nil {
			return nil, err
		}
		return s.rooms.Coach(ctx, chances)
	})
}

func (s *Server) myFigures(c *call, id string) (any, error) {
	return s.cached(c, "figures/"+id, s.reads.unkept, func(ctx context.Context) (any, error) { return s.figuresOf(ctx, id) })
}

func (b *backend) figuresOf(ctx context.Context, id string) (protocol.FigureHistory, error) {
	history, err := b.figures.Read(ctx, id)
	return history.Shown(), err
}

// keepFigures answers with what is kept for the match, which it works out the first time.
func (s *Server) keepFigures(c *call) (any, error) {
	if err := s.allowReview(c); err != nil {
		return nil, err
	}
	t, err := s.readableTable(c, c.PathValue("code"), c.me.ID)
	if err != nil {
		return nil, err
	}
	history, err := s.figures.Read(c.ctx, c.me.ID)
	if err != nil {
		return nil, err
	}
	if kept, found := history.Of(t.Code()); found {
		return kept, nil
	}
	sum, err := s.addUpReviews(c, t)
	if err != nil {
		return nil, err
	}
	_, err = s.figures.Change(c.ctx, c.me.ID, func(h figures.History) (*figures.Fact, error) { return h.Add(sum), nil })
	return sum, err
}

// addUpReviews adds up the deals that were dealt to the caller.
func (s *Server) addUpReviews(c *call, t *snapshot) (protocol.MatchFigures, error) {
	sum := protocol.MatchFigures{Code: t.Code(), Ended: t.Outcome().Ended.UnixMilli()}
	if t.Phase() != protocol.Finished || t.IsPractice() {
		return sum, errNoFigures
	}
	refusal := error(errNoFigures)
	for deal := 1; deal <= t.FinishedDeals(); deal++ {
		seat, dealt := t.SeatInDeal(c.me.ID, deal)
		if !dealt {
			continue
		}
		review, err := s.reviewOf(c, t, deal, seat)
		if err != nil {
			return sum, err
		}
		var more protocol.Figures
		if err := json.Unmarshal(review, &more); err != nil {
			return sum, err
		}
		sum.Bidding, sum.Play, refusal = added(sum.Bidding, more.Bidding), added(sum.Play, more.Play), nil
	}
	return sum, refusal
}

func added(a, b protocol.Marks) protocol.Marks {
	return protocol.Marks{Sum: a.Sum + b.Sum, Count: a.Count + b.Count}
}
