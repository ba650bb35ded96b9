package frame

import (
	"reflect"
	"testing"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// agree compares a part's quick encoder with appendKeys, from each sample to each other.
func agree[P part](t *testing.T, quick func([]byte, *P, *P) []byte, samples ...P) {
	t.Helper()
	for field, value := range reflect.ValueOf(samples[0]).Fields() {
		if value.IsZero() {
			t.Errorf("give %s a value in the first sample", field.Name)
		}
	}
	for _, was := range samples {
		for _, is := range samples {
			if got, want := quick(nil, &was, &is), appendKeys(nil, &was, &is); string(got) != string(want) {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
	}
}

func TestThePlayIsEncodedAsByReflection(t *testing.T) {
	plays := []engine.Play{{Seat: engine.West, Card: engine.BigJoker}, {Seat: engine.North, Card: must(engine.ParseCard("TH"))}}
	agree(t, appendPlayKeys,
		protocol.Play{
			Phase: protocol.Playing, Turn: &protocol.Turn{ID: 71, Seat: engine.East, MsLeft: new(int64(900)), CoverIn: new(int64(0))},
			Bids: engine.BySeat[*int]{new(0), new(4)}, Blind: []engine.Seat{engine.North}, Tricks: engine.BySeat[int]{1, 2},
			Progress: []protocol.Progress{{Side: engine.EastWest, Contract: 4, Tricks: 2}},
			Trick:    plays, LastTrick: &protocol.WholeTrick{Cards: plays, Winner: engine.West}, SpadesBroken: true,
			Nils:     []protocol.Nil{{Seat: engine.North, Failed: true}},
			Said:     engine.BySeat[*engine.Say]{{Sure: 3, Possible: 1}},
			Proposal: &protocol.Proposal{Kind: protocol.ProposeUndo, WaitsFor: []engine.Seat{engine.West}},
			Claim:    &protocol.ClaimedTricks{By: engine.West, Tricks: []protocol.WholeTrick{{Cards: plays}}},
		},
		protocol.Play{Phase: protocol.Playing, Turn: &protocol.Turn{ID: 71, Seat: engine.East}, Blind: []engine.Seat{}, Progress: []protocol.Progress{}, Trick: plays[:1]},
		protocol.Play{Phase: protocol.Finished, Blind: []engine.Seat{}, Progress: []protocol.Progress{}, Trick: []engine.Play{}},
	)
}

func TestASeatsOwnKeysAreEncodedAsByReflection(t *testing.T) {
	you, held := new(engine.South), must(engine.ParseCards("AS 7H 2H"))
	hand := engine.Standard.Sorted(held)
	agree(t, appendOwnKeys,
		protocol.Own{
			You: you, Hand: hand, Legal: &engine.Legal{Cards: held}, Blocked: new(protocol.MustFollowSuit),
			Terms: &protocol.Terms{PassTo: you}, MayLook: true, MayUndo: true, MayClaim: true, Received: held,
		},
		protocol.Own{You: you, Hand: hand, Legal: &engine.Legal{Bids: []int{0, 1}}},
		protocol.Own{You: you, Hand: hand[:1], Legal: &engine.Legal{Pass: 2}},
		protocol.Own{You: you, Hand: []engine.Card{}, Legal: &engine.Legal{BlindNil: true}},
		protocol.Own{You: you, Hand: []engine.Card{}, Legal: &engine.Legal{BlindContract: true}},
		protocol.Own{You: you, Hand: []engine.Card{}, Legal: &engine.Legal{Say: true}},
		protocol.Own{You: you, Hand: []engine.Card{}},
	)
}

func TestAnIDStaysText(t *testing.T) {
	for _, id := range []string{"", "a7-1", `","view":{"hand`, `\`, "<b>&", "\n\x7f", "я\u2028", "\xff"} {
		if got, want := appendText(nil, id), appendJSON(nil, id); string(got) != string(want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
