//go:build full

package deploy_test

import (
	"os/exec"
	"path"
	"strings"
	"testing"
)

// Nothing here can build the image, so this reads .dockerignore, which leaves out all that it does not name.
func TestTheImageIsGivenEveryFileOfTheProgram(t *testing.T) {
	t.Parallel()
	const files = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}` +
		`{{range .SFiles}}{{$.ImportPath}}/{{.}} {{end}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}} {{end}}{{end}}`
	list, err := exec.Command("go", "list", "-deps", "-f", files, "../cmd/spades").Output()
	check(t, err)
	needed := strings.Fields(strings.ReplaceAll(string(list), "github.com/spades/spades/", ""))
	if len(needed) == 0 {
		t.Fatal("go list names no file")
	}
	rules := strings.Fields(read(t, "../.dockerignore"))
	for _, file := range needed {
		if !named(rules, file) || strings.Contains(file, "/testdata/") {
			t.Errorf(".dockerignore leaves out %s", file)
		}
	}
}

// named reports whether an exception matches the file, or a folder above it.
func named(rules []string, file string) bool {
	for ; file != "."; file = path.Dir(file) {
		for _, rule := range rules {
			pattern, isException := strings.CutPrefix(rule, "!")
			matches, _ := path.Match(pattern, file)
			if isException && matches {
				return true
			}
		}
	}
	return false
}
