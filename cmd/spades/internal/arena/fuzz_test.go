package arena

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/bot"
	"github.com/spades/spades/internal/jsonfuzz"
)

const thirteenCards = `"hand":["AS","KS","QS","JS","TS","9S","8S","AH","KH","QH","AD","KD","AC"]`

// FuzzPosition wants a legal answer to every position that is read, and that position written as it was understood.
func FuzzPosition(f *testing.F) {
	const family = `"rules":{"preset":"family"},"deal":3,"score":{"NS":-40,"EW":190},"bags":{"NS":1,"EW":2},"sets":{"NS":1,"EW":0},`
	seeds := []string{
		`{"seat":"S","dealer":"N","bids":{"E":3},` + thirteenCards + `}`,
		`{` + family + `"seat":"S","dealer":"E","hand":[]}`,
		`{` + family + `"seat":"S","dealer":"W","said":{"N":{"sure":3,"possible":1}},` + thirteenCards + `}`,
		`{` + family + `"seat":"S","dealer":"N","said":{"E":{"sure":2,"possible":0}},` +
			`"contracts":{"NS":7,"EW":5},"blind":["N","S"],"plays":["3C"],` + thirteenCards + `}`,
	}
	for _, seed := range seeds {
		if err := new(engine.Position).UnmarshalJSON([]byte(seed)); err != nil {
			f.Errorf("%s is no position: %v", seed, err)
		}
	}
	jsonfuzz.Run(f, seeds, func(t *testing.T, _ int, line []byte) {
		var position, again engine.Position
		if position.UnmarshalJSON(line) != nil {
			return
		}
		written, err := json.Marshal(position)
		if err != nil || again.UnmarshalJSON(written) != nil || again != position {
			t.Fatalf("%s does not read back (%v)", written, err)
		}
		var out bytes.Buffer
		if err := Answer(bot.Bot{Level: bot.Easy}, bytes.NewReader(written), &out); err != nil {
			t.Fatal(err)
		}
		move, err := readAnswer(out.Bytes())
		if err != nil || !allows(position.Legal(), move) {
			t.Errorf("%s is answered by %s (%v)", written, &out, err)
		}
	})
}

func allows(legal engine.Legal, move engine.Move) bool {
	switch move.Kind {
	case engine.MoveBid:
		return slices.Contains(legal.Bids, move.Tricks)
	case engine.MovePlay:
		return legal.Cards.Has(move.Card)
	case engine.MoveSay:
		return legal.Say
	case engine.MovePass:
		return move.Cards.Len() == legal.Pass
	default:
		return legal.BlindNil || legal.BlindContract
	}
}

// FuzzAnswer wants an outside bot's line refused, or read as a move that is written as the same.
func FuzzAnswer(f *testing.F) {
	seeds := []string{`{"bid":3}`, `{"card":"AS"}`, `{"say":{"sure":3,"possible":1}}`, `{"blindContract":true}`, `{"blindNil":false}`, `{"pass":["AS","2H"]}`}
	jsonfuzz.Run(f, seeds, func(t *testing.T, _ int, line []byte) {
		move, err := readAnswer(line)
		if err != nil {
			return
		}
		written, err := json.Marshal(answerWith(move, engine.Legal{BlindContract: move.Kind == engine.MoveGoBlind}))
		if again, _ := readAnswer(written); err != nil || again != move {
			t.Errorf("%+v is written as %s (%v)", move, written, err)
		}
	})
}
