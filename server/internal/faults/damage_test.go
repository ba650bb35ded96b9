//go:build unix

package faults

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func format1(t *testing.T) (lines []string, kept keepsake) {
	export, exportErr := os.ReadFile("testdata/format1/export.jsonl")
	contents, err := os.ReadFile("testdata/format1/contents.json")
	must(t, errors.Join(exportErr, err, json.Unmarshal(contents, &kept)))
	return slices.Collect(strings.Lines(string(export))), kept
}

// importWithCopies imports the site of format 1, with copies of its tables and its player that are each wrong in one way.
func (h home) importWithCopies(t *testing.T) keepsake {
	lines, kept := format1(t)
	lineOf := func(name string) string {
		return lines[slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line[:40], name) })]
	}
	altered := func(line, pattern, with string) string {
		match := regexp.MustCompile(pattern).FindStringIndex(line)
		if match == nil {
			t.Fatalf("the fixture has no %s", pattern)
		}
		return line[:match[0]] + with + line[match[1]:]
	}
	playing := func(code string) string { return strings.ReplaceAll(lineOf(kept.Playing), kept.Playing, code) }
	player := func(id string) string {
		return altered(altered(lineOf(`{"player"`), `"id":"\w+"`, `"id":"`+id+`"`), `"keys":\[.*?\]`, `"keys":[]`)
	}
	body := strings.Join(slices.Concat(
		lines[:3],
		[]string{
			altered(playing("ZZZZZZZZZ2"), `"contractPoints":-?\d+`, `"contractPoints":[]`),
			altered(playing("ZZZZZZZZZ3"), `"dealt":\{`, `"invented":{`),
			altered(playing("ZZZZZZZZZ4"), `"contractPoints":-?\d+`, `"contractPoints":999`),
			altered(playing("ZZZZZZZZZ5"), `"summary":\{`, `"summary":{"deal":"x",`),
			altered(playing("invented/ZZZZZZZZZ6"), `"index":\{.*?\},"first"`, `"first"`),
		},
		lines[3:4],
		[]string{
			altered(player("pzzzzzzzzzzzzzzz2"), `"name":"Ann"`, `"name":7`),
			altered(player("pzzzzzzzzzzzzzzz3"), `"name":"Ann"`, `"v":2,"name":7`),
		},
	), "")
	file := filepath.Join(t.TempDir(), "site.jsonl")
	must(t, os.WriteFile(file, fmt.Appendf(nil, `%s{"end":{"tables":7,"players":3,"sha256":"%x"}}`+"\n", body, sha256.Sum256([]byte(body))), 0o600))
	h.run(t, "import", file)
	return kept
}

// checkFinds wants admin check to print lines that begin so, and to fail if any is about damage.
func (h home) checkFinds(t *testing.T, want ...string) {
	t.Helper()
	cmd := command(append([]string{"admin", "check"}, h.flags...)...)
	out, _ := cmd.Output()
	status := 0
	if strings.Contains(strings.Join(want, "\n"), "damaged: table") {
		status = 1
	}
	if !slices.EqualFunc(slices.Collect(strings.Lines(string(out))), want, strings.HasPrefix) || cmd.ProcessState.ExitCode() != status {
		t.Fatalf("the check ended with %v, and found\n%swant\n%s", cmd.ProcessState, out, strings.Join(want, "\n"))
	}
}

func TestACheckTellsDamagedFromNewerAndASalvageKeepsTheRest(t *testing.T) {
	onEachStore(t, func(t *testing.T, newHome func(*testing.T) home) {
		h := newHome(t)
		kept := h.importWithCopies(t)
		found := []string{
			"damaged: table ZZZZZZZZZ2: entry ",
			"newer: table ZZZZZZZZZ3",
			"damaged: table ZZZZZZZZZ4: the score of deal 1",
			"damaged: table ZZZZZZZZZ5: its row in the lists",
			"newer: invented ZZZZZZZZZ6",
			"damaged: player pzzzzzzzzzzzzzzz2",
			"newer: player pzzzzzzzzzzzzzzz3",
		}
		h.checkFinds(t, found...)
		h.refuses(t, "newer version", "admin", "close", "ZZZZZZZZZ3")
		serve(t, slices.Concat(h.flags, keepAll)...)
		h.refuses(t, "newer version", "admin", "close", "ZZZZZZZZZ3")
		h.checkFinds(t, found...)

		file, saved := filepath.Join(t.TempDir(), "saved.jsonl"), newHome(t)
		h.run(t, "export", "--salvage", file)
		saved.run(t, "import", file)
		saved.checkFinds(t, found[1], found[2], found[4], found[6])
		playOn(t, serve(t, slices.Concat(saved.flags, keepAll)...), kept)

		h.run(t, "admin", "close", "ZZZZZZZZZ2")
		h.checkFinds(t, found[1:]...)
	})
}

func TestAFlippedScoreCostsOneTableOfARunningServer(t *testing.T) {
	t.Parallel()
	h := embedded(t)
	_, kept := format1(t)
	h.run(t, "import", "testdata/format1/export.jsonl")
	h.checkFinds(t, "nothing is damaged")
	s := serve(t, slices.Concat(h.flags, keepAll)...)
	s.drain()
	main := filepath.Join(h.flags[1], "spades.db")
	content, err := os.ReadFile(main)
	must(t, err)
	// Free pages may hold earlier copies of the entry.
	for _, match := range regexp.MustCompile(`(?s)"archived":.*?"contractPoints":-?\d`).FindAllIndex(content, -1) {
		content[match[1]-1] ^= 1
	}
	must(t, errors.Join(os.WriteFile(main, content, 0o600), os.WriteFile(filepath.Join(h.flags[1], "lock"), []byte("garbage"), 0o600)))
	s.start()

	h.checkFinds(t, "damaged: table "+kept.Finished)
	h.refuses(t, "table "+kept.Finished+" is damaged", "export", "-")
	h.run(t, "admin", "close", kept.Finished)
	h.checkFinds(t, "nothing is damaged")
	if !bytes.Contains(h.run(t, "export", "-"), []byte(kept.Playing)) {
		t.Error("the sound table is gone too")
	}
}

// Only root can give a folder away. For anybody else, the owner is the same user throughout.
func TestAnImportLeavesFilesThatTheFoldersOwnerOwns(t *testing.T) {
	t.Parallel()
	h := embedded(t)
	dir, owner := h.flags[1], os.Geteuid()
	if owner == 0 && os.Chown(dir, 65534, 65534) == nil {
		owner = 65534
	}
	h.run(t, "import", "testdata/format1/export.jsonl")
	files, err := os.ReadDir(dir)
	must(t, err)
	for _, file := range files {
		info, err := file.Info()
		must(t, err)
		if got := int(info.Sys().(*syscall.Stat_t).Uid); got != owner {
			t.Errorf("%s belongs to user %d, want %d", file.Name(), got, owner)
		}
	}
}
