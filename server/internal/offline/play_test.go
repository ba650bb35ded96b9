package offline

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/protocol"
)

const (
	easy = `{"botLevel":"easy"}`
	// short ends after a few deals.
	short = `{"botLevel":"easy","rules":{"preset":"classic","target":100}}`
)

func TestEveryPresetPlaysAtEveryLevelAndItsRecordScores(t *testing.T) {
	for i, preset := range engine.Presets() {
		for _, level := range []protocol.BotLevel{protocol.Easy, protocol.Normal, protocol.Strong} {
			t.Run(fmt.Sprint(preset, "/", level), func(t *testing.T) {
				p := newTab(t, newMemory(), byte(i+1))
				code := p.begin(fmt.Sprintf(`{"botLevel":%q,"rules":{"preset":%q}}`, level, preset))
				p.want("the partner's level", p.view.Seats[engine.North].Bot, level)
				if level == protocol.Strong {
					p.play(2) // a whole deal of these takes a second
					return
				}
				p.playDeals(1)
				sheet := must(get[record.Record](p, "tables/"+code+"/record").Score())
				p.want("the record's score", sheet.Match.Score, p.view.Score)
				p.want("tricks in the replay", len(get[protocol.Replay](p, "tables/"+code+"/replay").Deals[0].Tricks), 13)
			})
		}
	}
}

func TestABotThinksInsideItsPause(t *testing.T) {
	p := newTab(t, newMemory(), 1)
	p.begin(`{"pace":"calm","botLevel":"easy"}`)
	p.play(1)
	p.send(p.choice())
	played := p.now
	p.want("when it thinks", p.due, played)
	p.tick()
	if pause := p.due.Sub(played); pause < 800*time.Millisecond {
		t.Errorf("the bot moves after %v", pause)
	}
	p.input(Input{Kind: Close, ID: socket})
	p.want("work with nobody looking", p.due.IsZero(), true)
}

func TestBotsPlayOnWhenTheClockIsSetBack(t *testing.T) {
	p := newTab(t, newMemory(), 1)
	p.begin(easy)
	p.play(1)
	p.send(p.choice())
	p.now = p.now.Add(-time.Hour)
	setBack := p.now
	p.input(Input{Kind: Tick})
	p.await()
	if waited := p.now.Sub(setBack); waited > 10*time.Second {
		t.Errorf("the bots took %v", waited)
	}
}

func TestHintUndoAndReview(t *testing.T) {
	p := newTab(t, newMemory(), 1)
	code := p.begin(easy)
	p.play(1)
	hint := p.send(protocol.Command{Type: protocol.AskHint, Turn: &p.view.Turn.ID}).Hint
	p.want("the hint is legal", p.view.Legal.Cards.Has(*hint.Card), true)
	hand := p.view.Hand
	p.play(1)
	p.send(protocol.Command{Type: protocol.Undo})
	p.want("the hand after an undo", p.view.Hand, hand)
	p.want("hints and undos", []int{p.view.Hints[ownSeat], p.view.Undos[ownSeat]}, []int{1, 1})

	route := "tables/" + code + "/review?deal=1&seat=S"
	p.want("a review of the deal in play", p.request("GET "+route, "").Refusal.Code, protocol.NotFound)
	p.want("deals in the record", len(get[record.Record](p, "tables/"+code+"/record").Deals), 0)
	p.playDeals(1)
	p.want("playing the first card each time has its faults", len(get[protocol.Review](p, route).Findings) > 0, true)
	p.want("moments with a chance", len(get[protocol.Chances](p, "tables/"+code+"/chances?seat=S").Moments), 15)
}

func TestAClaimEndsTheDeal(t *testing.T) {
	p := newTab(t, newMemory(), 1)
	p.begin(easy)
	for !p.view.MayClaim {
		if p.finished() {
			p.begin(easy)
		}
		p.play(1)
	}
	deals := len(p.view.Sheet)
	p.send(protocol.Command{Type: protocol.Claim, Turn: &p.view.Turn.ID})
	p.want("deals scored", len(p.view.Sheet), deals+1)
}

func TestAMatchIsCountedOnceAndHasOneRematch(t *testing.T) {
	p := newTab(t, newMemory(), 1)
	code := p.begin(short)
	p.playDeals(100)
	deals, rules := len(p.view.Sheet), p.view.Rules
	p.want("work after the end", p.due.IsZero(), true)
	p.send(protocol.Command{Type: protocol.Rematch})
	p.send(protocol.Command{Type: protocol.Rematch})
	p.open(*p.view.Next)
	p.send(protocol.Command{Type: protocol.Start})
	p.want("the rematch's rules", p.view.Rules, rules)

	all := p.matches()
	p.want("matches, deals and rated ones", []int{all.Stats.Matches, all.Stats.Deals, all.Stats.RatedMatches}, []int{1, deals, 0})
	p.want("unfinished", len(all.Tables), 1)
	p.want("codes", []string{all.Tables[0].Code, all.Past[0].Code}, []string{p.code, code})
	p.want("the player's name", all.Tables[0].Seats[ownSeat].Name, "Ann")
}

func TestBadInputIsRefusedByName(t *testing.T) {
	p := newTab(t, newMemory(), 1)
	code := p.begin(easy)
	for _, c := range [][3]string{
		{"POST tables", `{"botLevel":"best"}`, "easy, normal or strong"},
		{"POST tables", `{"rules":{"preset":"bridge"}}`, "bridge"},
		{"GET tables/LOCALNONE/replay", "", "no such match"},
		{"GET tables/" + code + "/review?deal=1", "", "a deal and a seat"},
		{"GET tables/" + code + "/chances", "", "need a seat"},
		{"GET leaderboard", "", "no route"},
	} {
		if refusal := p.request(c[0], c[1]).Refusal; refusal == nil || !strings.Contains(refusal.Message, c[2]) {
			t.Errorf("%s %s: got %v, want %q", c[0], c[1], refusal, c[2])
		}
	}
	p.want("standing up", p.try(protocol.Command{Type: protocol.Stand}).Code, protocol.Forbidden)
	p.want("a bid of 99", p.try(protocol.Command{Type: protocol.Bid, Turn: &p.view.Turn.ID, Tricks: new(99)}).Code, protocol.IllegalBid)
	p.input(Input{Kind: Send, ID: socket, Body: json.RawMessage(`{"id":"odd","type":"play","card":"1X"}`)})
	p.want("a card that does not exist", p.replies["odd"].Code, protocol.BadMessage)
	p.open("LOCALNONE")
	p.want("an unknown match", p.closed.Code, protocol.NotFound)
}
