// Spades is the game server, and the tools that go with it. Run it with --help.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set by the linker in a release build.
var version string

type commands struct {
	Version kong.VersionFlag `help:"Print the build, and exit."`

	Serve  serveCommand  `cmd:"" default:"withargs" help:"Run the game server. This is the default."`
	Score  scoreCommand  `cmd:"" help:"Check and score match records."`
	Bot    botCommand    `cmd:"" help:"Play as a bot on standard input and output."`
	Arena  arenaCommand  `cmd:"" help:"Rank two bots by duplicate matches."`
	Load   loadCommand   `cmd:"" help:"Play real matches against a server, and report how it keeps up."`
	Export exportCommand `cmd:"" help:"Write a whole store to one file, also while servers run on it."`
	Import importCommand `cmd:"" help:"Fill an empty store from an export."`
	Admin  adminCommand  `cmd:"" help:"Check the store for damage; list and close tables, clubs and events; rename and ban players."`
	Health healthCommand `cmd:"" help:"Exit with 0 if the server on this machine is ready."`
}

// A usageError is a mistake in the command line that only a command's Run can see.
type usageError struct{ error }

const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	err := run()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "spades:", err)
	if _, wrong := errors.AsType[usageError](err); wrong {
		os.Exit(exitUsage)
	}
	os.Exit(exitFailed)
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal asks for a clean stop. A second one is not caught.
	context.AfterFunc(ctx, stop)

	parser := kong.Must(new(commands),
		kong.Name("spades"),
		kong.Description("Spades online that anyone can host. With no command it serves: see `spades serve --help`."),
		kong.Vars{"version": "spades " + build()},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
	)
	chosen, err := parser.Parse(withFlagsForWords(os.Args[1:]))
	if err != nil {
		return usageError{fmt.Errorf("%w (see spades --help)", err)}
	}
	return chosen.Run()
}

// withFlagsForWords reads `spades help serve` and `spades version` as the flags that they mean.
func withFlagsForWords(args []string) []string {
	switch {
	case slices.Equal(args, []string{"version"}):
		return []string{"--version"}
	case len(args) > 0 && args[0] == "help":
		return slices.Concat(args[1:], []string{"--help"})
	default:
		return args
	}
}

// build names the release, or else what the Go toolchain knows of the source.
func build() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(development build)"
}
