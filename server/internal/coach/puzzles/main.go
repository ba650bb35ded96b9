// Puzzles writes the file of puzzles that comes with the page, from matches that the bots play among themselves:
//
//	go run ./server/internal/coach/puzzles -out client/web/src/puzzles/puzzles.json
//
// The same flags and the same bots give the same file.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/spades/spades/server/protocol"
)

func main() {
	out := flag.String("out", "puzzles.json", "the file to write")
	deals := flag.Int("deals", 360, "how many deals to look through")
	each := flag.Int("each", 16, "the most puzzles of one theme and difficulty")
	seed := flag.Uint64("seed", 1, "fixes the deals and the bots")
	flag.Parse()

	c := newCollector(*each)
	if err := play(*deals, *seed, c.consider); err != nil {
		log.Fatal(err)
	}
	file, err := encode(c.puzzles)
	if err == nil {
		err = os.WriteFile(*out, file, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
	for _, theme := range themes {
		fmt.Println(theme, c.counts[theme][1:])
	}
	fmt.Println(len(c.puzzles), "puzzles; the counts are by difficulty")
}

// encode writes a [protocol.Puzzles] with one puzzle a line.
func encode(puzzles []protocol.Puzzle) ([]byte, error) {
	var lines [][]byte
	for _, puzzle := range puzzles {
		line, err := json.Marshal(puzzle)
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return fmt.Appendf(nil, "{\"puzzles\":[\n%s\n]}\n", bytes.Join(lines, []byte(",\n"))), nil
}
