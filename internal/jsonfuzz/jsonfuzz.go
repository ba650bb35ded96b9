// Package jsonfuzz fuzzes readers of JSON, for tests. Random bytes seldom get past the
// syntax, so it also puts odd values in the place of whole values of a sound text.
package jsonfuzz

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
)

// Run is f.Fuzz for a test of one JSON text, or of several lines of them. which is the number of the seed that it came from.
func Run(f *testing.F, seeds []string, test func(t *testing.T, which int, text []byte)) {
	random := rand.NewChaCha8([32]byte{})
	for which, seed := range seeds {
		f.Add(uint8(which), []byte(seed), []byte{})
		for range max(spoiledSeeds/len(seeds), 1) {
			swap := make([]byte, swapBytes)
			_, _ = random.Read(swap)
			f.Add(uint8(which), []byte(seed), swap)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text, swaps []byte) {
		for i := range min(len(swaps)/swapBytes, mostSwaps) {
			swap := swaps[i*swapBytes:]
			text = swapped(text, int(swap[0])<<8|int(swap[1]), int(swap[2]))
		}
		t.Logf("the text is %.4000s", text)
		test(t, int(which)%len(seeds), text)
	})
}

const (
	// spoiledSeeds is about how many changed copies of the seeds are added. A short run must get past them before it fuzzes.
	spoiledSeeds = 24
	swapBytes    = 3
	mostSwaps    = 4
)

var oddValues = []string{
	`null`, `true`, `0`, `1`, `2`, `-1`, `14`, `2000`, `9223372036854775807`, `-9223372036854775808`, `0.5`,
	`""`, `"x"`, `"N"`, `"AS"`, `"\u202e\u0000"`, `[]`, `[null]`, `[0]`, `[{}]`, `{}`,
}

// swapped returns text with one of its values replaced: by an odd one, or by another of its own.
func swapped(text []byte, at, with int) []byte {
	values := valuesIn(text)
	if len(values) == 0 {
		return text
	}
	old := values[at%len(values)]
	replacement := []byte(oddValues[with%len(oddValues)])
	if with >= 128 {
		other := values[(at+with)%len(values)]
		replacement = text[other.from:other.to]
	}
	return slices.Concat(text[:old.from], replacement, text[old.to:])
}

type span struct{ from, to int }

// valuesIn returns where the values at every depth are, as far as text is JSON.
func valuesIn(text []byte) (values []span) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	var open []int
	for {
		before := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return values
		}
		to := int(decoder.InputOffset())
		from := to - len(bytes.TrimLeft(text[before:to], " \t\r\n,:"))
		switch token {
		case json.Delim('{'), json.Delim('['):
			open = append(open, from)
		case json.Delim('}'), json.Delim(']'):
			values = append(values, span{open[len(open)-1], to})
			open = open[:len(open)-1]
		default:
			if isKey := bytes.HasPrefix(text[to:], []byte(":")); !isKey {
				values = append(values, span{from, to})
			}
		}
	}
}
