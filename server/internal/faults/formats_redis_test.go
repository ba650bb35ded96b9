//go:build full && unix

package faults

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/spades/spades/client"
	"github.com/spades/spades/server/internal/store"
	"github.com/spades/spades/server/internal/store/bolt"
	"github.com/spades/spades/server/internal/store/redistest"
)

func TestARedisStoreOfEachFormatPlaysOn(t *testing.T) {
	t.Parallel()
	forEachFormat(t, func(folder string) home {
		snapshot, err := os.ReadFile(filepath.Join(folder, "redis.rdb"))
		must(t, err)
		redis := redistest.Start(t, "--appendonly", "no")
		must(t, os.WriteFile(filepath.Join(redis.Dir(), "dump.rdb"), snapshot, 0o600))
		redis.Restart()
		return home{flags: []string{"--redis", redis.URL()}}
	})
}

var keepFormat = flag.Bool("keep-format", false, "write the present format's folder of testdata, if it has none")

func TestThePresentFormatIsKept(t *testing.T) {
	folder := fmt.Sprint("testdata/format", max(store.Format, bolt.Format))
	if _, err := os.Stat(folder); err == nil {
		return
	} else if !*keepFormat {
		t.Fatalf("there is no %s: run this test with -keep-format", folder)
	}
	dir, redis := t.TempDir(), redistest.Start(t)
	h := home{flags: []string{"--data", dir}}
	contents, err := json.Marshal(playTwoMatches(t, h))
	must(t, err)
	var zipped bytes.Buffer
	files := zip.NewWriter(&zipped)
	must(t, errors.Join(os.Remove(filepath.Join(dir, "control.sock")), files.AddFS(os.DirFS(dir)), files.Close()))

	file := h.export(t)
	home{flags: []string{"--redis", redis.URL()}}.run(t, "import", file)
	redis.Do("SAVE")
	export, exportErr := os.ReadFile(file)
	snapshot, snapshotErr := os.ReadFile(filepath.Join(redis.Dir(), "dump.rdb"))
	must(t, errors.Join(exportErr, snapshotErr, os.MkdirAll(folder, 0o755)))
	for name, data := range map[string][]byte{"contents.json": append(contents, '\n'), "embedded.zip": zipped.Bytes(), "export.jsonl": export, "redis.rdb": snapshot} {
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
}

// playTwoMatches leaves one match archived and filed, and one in its second deal and still in the journal.
func playTwoMatches(t *testing.T, h home) keepsake {
	s := serve(t, append([]string{"--archive-after", "1ms"}, h.flags...)...)
	p := playAlone(t, s, `{"rules":{"maxDeals":1},"pace":"instant","botLevel":"easy"}`, client.Hooks{})
	p.finish(1)
	p.Close()
	await(t, "the log to shrink", func() bool { return bytes.Count(h.run(t, "export", "-"), []byte(`"facts":`)) == 1 })

	kept := keepsake{Token: p.person.Token, Finished: p.code}
	p.open(`{"rules":{"maxDeals":2},"pace":"instant","botLevel":"easy"}`, client.Hooks{})
	for v := p.View(); v.Deal < 2 || len(v.Hand) > 9; v = p.until(onTurn) {
		_, err := p.move()
		must(t, err)
	}
	s.kill()
	v := p.View()
	kept.Playing, kept.Hand, kept.Score = p.code, v.Hand, v.Score
	return kept
}
