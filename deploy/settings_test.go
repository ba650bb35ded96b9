//go:build full

package deploy_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A misspelt variable is silently ignored, and nothing here can run a cluster, an image or systemd.
func TestEachVariableInTheShippedFilesIsOneThatTheServerReads(t *testing.T) {
	t.Parallel()
	help := output(t, command(t, nil, spades, "serve", "--help"))
	files, err := filepath.Glob("kubernetes/*")
	check(t, err)
	for _, file := range append(files, "Dockerfile", "systemd/spades.service", "../docker-compose.yml", "../docs/hosting.md") {
		for _, found := range regexp.MustCompile(`(SPADES_\w+)[=:]`).FindAllStringSubmatch(read(t, file), -1) {
			name := found[1]
			if !strings.Contains(help, "$"+name+")") && name != "SPADES_CONTAINER" { // which has no flag
				t.Errorf("%s sets %s", file, name)
			}
		}
	}
}
