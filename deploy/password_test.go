//go:build full

package deploy_test

import (
	"strings"
	"testing"
	"time"

	"github.com/spades/spades/internal/freeport"
)

func TestAPasswordThatComposeHasEmptiedIsRefused(t *testing.T) {
	t.Parallel()
	password, set := compose(t, "SPADES_PASSWORD=$pades2026\n")["spades"].Environment["SPADES_PASSWORD"]
	if !set || password != "" {
		t.Fatalf("Compose gives %q, set: %v", password, set)
	}
	for _, c := range []struct{ env, flags []string }{
		{env: []string{"SPADES_PASSWORD="}},
		{flags: []string{"--password", ""}},
	} {
		var said strings.Builder
		cmd := command(t, c.env, append([]string{spades, "--listen", freeport.Address(t), "--data", t.TempDir()}, c.flags...)...)
		cmd.Stderr = &said
		check(t, cmd.Start())
		giveUp := time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() })
		_ = cmd.Wait()
		giveUp.Stop()
		if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(said.String(), "single quotes") {
			t.Errorf("with %v it ended with %v and %q", c, cmd.ProcessState, &said)
		}
	}
}

func TestThePasswordInTheManualReachesTheServerWhole(t *testing.T) {
	t.Parallel()
	const password = "Ace$ofSpades #1"
	line := "SPADES_PASSWORD='" + password + "'\n"
	if !strings.Contains(read(t, "../docs/hosting.md"), line) {
		t.Errorf("the manual does not show %s", line)
	}
	// Compose doubles each dollar sign when it prints its settings.
	got := strings.ReplaceAll(compose(t, line)["spades"].Environment["SPADES_PASSWORD"], "$$", "$")
	if got != password {
		t.Errorf("the server gets %q", got)
	}
}
