// Package docs checks the manual.
package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s:]+)\)|src="([^":]+)"`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func pages(t *testing.T) []string {
	t.Helper()
	top, _ := filepath.Glob("*.md")
	below, _ := filepath.Glob("*/*.md")
	if len(top) == 0 || len(below) == 0 {
		t.Fatal("the manual's pages are not here")
	}
	return append(top, below...)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// anchors names a page's headings as GitHub does.
func anchors(text string) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(text, -1) {
		name := punctuation.ReplaceAllString(strings.ToLower(found[1]), "")
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

func TestEveryLinkLeadsToAFileAndAHeading(t *testing.T) {
	for _, page := range append(pages(t), "../README.md") {
		for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
			file, anchor, _ := strings.Cut(found[1]+found[2], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", page, file)
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s links to #%s, which %s does not have", page, anchor, target)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := read(t, "../README.md")
	for _, page := range pages(t) {
		if !strings.Contains(readme, "](docs/"+filepath.ToSlash(page)+")") {
			t.Errorf("README.md does not link to docs/%s", page)
		}
	}
}
