package offline

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/protocol"
)

func reopened(p *tab, store Store) *tab {
	again := newTab(p.T, store, 99)
	again.now = p.now
	again.open(p.code)
	return again
}

func TestEveryViewThatWasShownOutlastsTheTab(t *testing.T) {
	store := newMemory()
	p := newTab(t, store, 1)
	p.begin(short)
	for len(p.view.Sheet) == 0 {
		if p.view.Legal != nil {
			p.send(p.choice())
		} else {
			p.tick()
		}
		p.want("the view in a new tab", reopened(p, store).keys, p.keys)
	}
}

func TestTwoTabsPlayOneMatch(t *testing.T) {
	store := newMemory()
	a := newTab(t, store, 1)
	a.begin(short)
	b := reopened(a, store)

	stale := b.choice()
	a.play(1)
	b.want("a move for a turn that the other tab took", b.try(stale).Code, protocol.StaleTurn)
	b.want("the view", b.keys, a.keys)

	// Both tabs run the bots, and neither is told of the other.
	for !a.finished() {
		if a.view.Legal != nil {
			a.send(a.choice())
			b.input(Input{Kind: Changed})
		}
		for _, p := range []*tab{b, b, a, a} {
			if !p.due.IsZero() {
				p.tick()
			}
		}
	}
	b.input(Input{Kind: Changed})
	b.want("the last view", b.keys, a.keys)
	b.want("matches counted", b.matches().Stats.Matches, 1)
}

func TestAMatchThatOneTabDiscardsIsGoneFromTheOther(t *testing.T) {
	store := newMemory()
	a := newTab(t, store, 1)
	a.begin(easy)
	b := reopened(a, store)
	a.send(protocol.Command{Type: protocol.Discard})
	b.try(b.choice())
	b.want("why its socket closed", b.closed.Code, protocol.NotFound)
	a.input(Input{Kind: Changed})
	a.want("the first tab", []any{a.view.Ending, a.closed}, []any{protocol.Discarded, nil})
	a.want("logs, tables and matches counted", []int{len(store.Logs), len(a.matches().Tables), a.matches().Stats.Matches}, []int{0, 0, 0})
}

func TestFullStorageIsToldAndCaughtUpWith(t *testing.T) {
	store := newMemory()
	p := newTab(t, store, 1)
	p.begin(short)
	p.want("unsaved at first", p.unsaved, false)
	store.full = true
	p.playDeals(100)
	ended := *p
	p.want("unsaved, and counted all the same", []any{p.unsaved, p.matches().Stats.Matches}, []any{true, 1})

	store.full = false
	p.matches()
	p.want("unsaved once there is room", p.unsaved, false)
	again := reopened(&ended, store)
	p.want("the finished match", again.keys, ended.keys)
	p.want("matches counted", again.matches().Stats.Matches, 1)
}

func TestAMatchThatCouldNotBeStoredIsStoredWithTheNextOne(t *testing.T) {
	store := newMemory()
	store.full = true
	p := newTab(t, store, 1)
	p.begin(easy)
	store.full = false
	p.begin(easy)
	p.want("logs", len(store.Logs), 2)
}

func TestBlockedStorageStillPlays(t *testing.T) {
	store := newMemory()
	store.blocked = true
	p := newTab(t, store, 1)
	code := p.begin(easy)
	p.playDeals(1)
	p.input(Input{Kind: Close, ID: socket})
	p.want("unsaved", p.unsaved, true)
	p.want("the list, which says that it may lack some", []any{p.matches().Tables[0].Code, p.matches().Partial}, []any{code, true})
	p.want("deals in the replay", len(get[protocol.Replay](p, "tables/"+code+"/replay").Deals), 1)
}

func TestWhatAnotherTabStoredWinsOverWhatWasNot(t *testing.T) {
	store := newMemory()
	a := newTab(t, store, 1)
	a.begin(easy)
	b := reopened(a, store)
	store.full = true
	a.play(3)
	store.full = false
	b.play(1)
	a.input(Input{Kind: Changed})
	a.want("the view", a.keys, b.keys)
	a.want("unsaved", a.unsaved, false)
}

func TestStorageIsBounded(t *testing.T) {
	store := newMemory()
	p := newTab(t, store, 1)
	for range mostFinished + 2 {
		p.begin(easy)
		p.send(protocol.Command{Type: protocol.Concede})
	}
	for range mostUnfinished {
		p.begin(easy)
	}
	p.want("one more", p.request("POST tables", easy).Refusal.Reason, protocol.TooManyTables)
	all := p.matches()
	p.want("logs, past matches, and matches counted",
		[]int{len(store.Logs), len(all.Past), all.Stats.Matches}, []int{mostFinished + mostUnfinished, mostFinished, mostFinished + 2})

	p.request("DELETE matches", "")
	p.want("after erasing", []any{len(store.Logs), p.matches().Stats, p.closed.Code}, []any{0, protocol.Stats{}, protocol.NotFound})
}

func TestWhatCannotBeReadIsNeverWrittenOver(t *testing.T) {
	for name, c := range map[string]struct {
		entry, shelf string
		want         *protocol.Refusal
	}{
		"newer":   {`{"v":99,"at":1,"facts":[]}`, `{"v":99}`, errNewer},
		"damaged": {`{"v":1,"at"`, `{"v":1,"sta`, errDamaged},
	} {
		store := newMemory()
		p := newTab(t, store, 1)
		code := p.begin(easy)
		store.Logs[code], store.Text = append(store.Logs[code], c.entry), c.shelf
		before := text(store)
		again := reopened(p, store)
		p.want(name+": why it does not open", again.closed, c.want)
		again.begin(easy)
		p.want(name+": a new match is unsaved", again.unsaved, true)
		p.want(name+": the store", text(store), before)
	}
}

// The fixture never changes: it is what the first release with play on a device stored.
func TestTheFirstFormatOpensWhole(t *testing.T) {
	store := newMemory()
	must(0, json.Unmarshal(must(os.ReadFile("testdata/format1.json")), store))
	p := newTab(t, store, 2)
	all := p.matches()
	p.want("statistics", all.Stats, protocol.Stats{Matches: 1, Deals: 2, Contracts: 2, ContractsMade: 2, Bags: 4})
	past := all.Past[0]
	p.want("the finished match's score", must(get[record.Record](p, "tables/"+past.Code+"/record").Score()).Match.Score, past.Score)

	p.open(all.Tables[0].Code)
	p.want("the unfinished one", []any{p.view.Rules.Preset, p.view.Undos[ownSeat]}, []any{"jokers", 1})
	p.want("its hand", p.view.Hand, strings.Fields("LJ TS 9S 3S 7H 4H 3H 6D 5D 3D"))
	p.playDeals(100)
	p.want("matches counted", p.matches().Stats.Matches, 2)
}
