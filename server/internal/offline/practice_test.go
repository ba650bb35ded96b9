package offline

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/server/protocol"
)

const oneDeal = `{"pace":"instant","botLevel":"easy","rules":{"preset":"classic","maxDeals":1}}`

// wish is for East's seat, with the given keys of a record.
func wish(source string, made int, keys string) string {
	return fmt.Sprintf(`{%s"table":%q,"deal":1,"stage":"playing","made":%d,"seat":"E","pace":"instant","botLevel":"easy"}`, keys, source, made)
}

func (p *tab) practise(body string) string {
	p.Helper()
	out := p.request("POST practice", body)
	if out.Refusal != nil {
		p.Fatal(out.Refusal)
	}
	var made protocol.TableCode
	must(0, json.Unmarshal(out.Body, &made))
	p.open(made.Code)
	p.await()
	return made.Code
}

func finishedMatch(t *testing.T, store Store) (p *tab, source string) {
	p = newTab(t, store, 1)
	source = p.begin(oneDeal)
	p.playDeals(1)
	return p, source
}

func recordKeys(written record.Record) string {
	return `"rules":` + text(written.Rules) + `,"deals":` + text(written.Deals) + `,`
}

func TestAPracticeIsPlayedFromAnySeatAndCountsForNothing(t *testing.T) {
	store := newMemory()
	p, source := finishedMatch(t, store)
	before := p.matches()
	played := get[record.Record](p, "tables/"+source+"/record")

	for _, body := range []string{wish(source, 40, ""), wish("K7QM2XRD9F", 40, recordKeys(played))} {
		code := p.practise(body)
		p.want("the seat and its cards", []any{p.view.You, len(p.view.Hand)}, []any{engine.East, 3})
		row := p.matches().Tables[0]
		p.want("its row", []any{row.Practice, row.Seats[engine.East].Name}, []any{true, "Ann"})
		p.play(1)
		p.want("the view in a new tab", reopened(p, store).keys, p.keys)
		p.playDeals(1)
		p.want("the copied cards", get[record.Record](p, "tables/"+code+"/record").Deals[0].Plays[:40], played.Deals[0].Plays[:40])
		p.want("the lists and the statistics", p.matches(), before)
	}
}

func TestADeviceHasOnePracticeAtATimeAndKeepsTheLastFew(t *testing.T) {
	store := newMemory()
	p, source := finishedMatch(t, store)
	first := p.practise(wish(source, 40, ""))
	p.want("a double tap", p.practise(wish(source, 40, "")), first)
	for _, body := range []string{wish(source, 53, ""), wish("LOCAL23456789A", 1, ""), wish("../me", 1, ""), wish("K7QM2XRD9F", 1, ""), `[]`} {
		p.want("refused: "+body, p.request("POST practice", body).Refusal != nil, true)
	}
	p.want("after refusals", p.matches().Tables[0].Code, first)

	for range mostEndedPractices + 2 {
		p.play(1)
		earlier := p.code
		p.want("a wish after a move is a repeat", p.practise(wish(source, 40, "")) == earlier, false)
		p.want("unfinished", len(p.matches().Tables), 1)
	}
	p.want("logs, with the source and the one in play", len(store.Logs), mostEndedPractices+2)
}

func TestAPracticeOfAPracticeCanBeTriedAgainAndAgain(t *testing.T) {
	p, match := finishedMatch(t, newMemory())
	source := p.practise(wish(match, 40, ""))
	p.playDeals(1)
	for range mostEndedPractices + 2 {
		p.practise(wish(source, 40, ""))
		p.play(1)
	}
	p.want("deals in the source's record", len(get[record.Record](p, "tables/"+source+"/record").Deals), 1)
}

func FuzzPractice(f *testing.F) {
	f.Add(wish("LOCAL23456789A", 1, ""))
	f.Add(wish("K7QM2XRD9F", 5, `"rules":{"preset":"classic"},"deals":[{"dealer":"S","bids":{"N":2,"E":1,"S":6,"W":4},"plays":["KH"]}],`))
	f.Add(wish("K7QM2XRD9F", 5, recordKeys(storedRecord())))
	f.Fuzz(func(t *testing.T, body string) {
		if !json.Valid([]byte(body)) {
			return
		}
		store := newMemory()
		p := newTab(t, store, 1)
		if p.request("POST practice", body).Refusal != nil {
			p.want("logs after a refusal", len(store.Logs), 0)
			return
		}
		p.code = p.matches().Tables[0].Code
		p.want("its log opens", reopened(p, store).closed, nil)
	})
}

func storedRecord() (written record.Record) {
	must(0, json.Unmarshal(must(os.ReadFile("../../../engine/record/testdata/family.json")), &written))
	return written
}
