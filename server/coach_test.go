package server

import (
	"bytes"
	"net/http"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func (p *person) figuresError(code string) error {
	_, err := p.KeepFigures(p.site.ctx, code)
	return err
}

func TestAMatchsFiguresAreKeptOnceSurviveAnExportAndGoWithThePlayer(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.player("Ann"), s.player("Ben")
		setup := short(2)
		setup.Rules.Target = 2000
		table := ann.open(setup).do(protocol.Start)
		table.until(onTurn)
		s.refused(ann.figuresError(table.code), protocol.Forbidden)
		s.playOut(table)
		s.refused(ben.figuresError(table.code), protocol.Forbidden)
		s.refused(s.stranger().figuresError(table.code), protocol.Unauthorized)

		// Each server makes its own reviews, and a busy one makes them in haste. So these calls go to one.
		kept := must(ann.KeepFigures(s.ctx, table.code))
		var sum protocol.Figures
		for deal := 1; deal <= 2; deal++ {
			review := must(ann.Review(s.ctx, table.code, deal, engine.South))
			sum = protocol.Figures{Bidding: added(sum.Bidding, review.Bidding), Play: added(sum.Play, review.Play)}
		}
		s.want("the figures", kept.Figures, sum)
		s.want("both bids count, and the match has its end", []any{kept.Bidding.Count, kept.Ended > 0}, []any{2, true})
		s.want("asked again", must(ann.KeepFigures(s.ctx, table.code)), kept)
		history := protocol.FigureHistory{Matches: []protocol.MatchFigures{kept}}
		s.want("the history", must(ann.Figures(s.ctx)), history)
		s.want("somebody else's", must(ben.Figures(s.ctx)).Matches, []protocol.MatchFigures{})

		var file bytes.Buffer
		moved := Storage{Data: s.TempDir()}
		s.ok(Admin{Storage: s.config.Storage}.Salvage(s.ctx, &file, func(f Finding) { s.Errorf("check found %+v", f) }, nil))
		s.ok(Admin{Storage: moved}.Import(s.ctx, &file, nil))
		ann.URL = siteOn(s.T, moved, 1, Config{}).url()
		var data protocol.PlayerData
		s.ok(ann.call(http.MethodGet, "me/data", nil, &data))
		s.want("the download", data.Figures, history)

		ann.URL = s.url()
		s.ok(ann.call(http.MethodDelete, "me", nil, nil))
		s.want("a log is left", s.hasLog("figures/"+ann.id), false)
	})
}

func TestAReviewThatIsCachedDoesNotCountTowardTheRate(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	table := ann.open(short(1)).do(protocol.Start)
	s.playOut(table)
	for range 35 {
		must(ann.Review(s.ctx, table.code, 1, engine.South))
		must(ann.Chances(s.ctx, table.code, engine.South))
	}
}

func TestChancesCoverTheFinishedDealsAndAPracticeHasNoFigures(t *testing.T) {
	s := embedded(t, Config{})
	ann := s.player("Ann")
	table := ann.open(short(1)).do(protocol.Start)
	table.until(onTurn)
	s.want("during the first deal", must(ann.Chances(s.ctx, table.code, engine.East)).Moments, []protocol.Chance{{Percent: 50}})
	s.playOut(table)
	s.want("moments after it", len(must(ann.Chances(s.ctx, table.code, engine.East)).Moments), 15)
	s.refused(ann.call(http.MethodGet, "tables/"+table.code+"/chances?seat=X", nil, nil), protocol.BadMessage)

	practice := s.playOut(ann.join(ann.practise(lateIn(table.code, 1))))
	s.refused(ann.figuresError(practice.Code), protocol.Forbidden)
}
