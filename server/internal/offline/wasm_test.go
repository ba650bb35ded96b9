//go:build full

package offline

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spades/spades/server/protocol"
)

// The bots' moves are in the views, so this holds their arithmetic to the same results too.
func TestWebAssemblyGivesTheSameViews(t *testing.T) {
	const seed = 5
	p := newTab(t, newMemory(), seed)
	for _, preset := range []string{"classic", "family", "solo"} {
		p.begin(`{"rules":{"preset":"` + preset + `"}}`)
		p.playDeals(1)
	}
	code := p.begin(`{"botLevel":"strong"}`)
	p.play(2)
	p.send(protocol.Command{Type: protocol.AskHint, Turn: &p.view.Turn.ID})
	p.send(protocol.Command{Type: protocol.Undo})
	p.playDeals(1)
	p.send(protocol.Command{Type: protocol.Concede})
	for _, part := range []string{"record", "replay", "review?deal=1&seat=S"} {
		get[any](p, "tables/"+code+"/"+part)
	}
	p.matches()

	folder := t.TempDir()
	if out, err := exec.Command(filepath.FromSlash("../../../.ci/wasm"), folder).CombinedOutput(); err != nil {
		t.Fatalf("the program does not build: %v\n%s", err, out)
	}
	var complaints strings.Builder
	node := exec.Command("node", "testdata/run.mjs", folder)
	node.Stdin, node.Stderr = strings.NewReader(text(map[string]any{"seed": seed, "history": p.history})), &complaints
	out, err := node.Output()
	if err != nil {
		t.Fatalf("node: %v\n%s", err, &complaints)
	}
	var outputs [][]string
	must(0, json.Unmarshal(out, &outputs))
	for i, native := range p.history {
		if text(outputs[i]) != text(native.Outputs) {
			t.Fatalf("input %d, %s:\nWebAssembly %s\n     native %s", i, native.Input, outputs[i], native.Outputs)
		}
	}
}
