package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spades/spades/server"
)

type exportCommand struct {
	File    string `arg:"" help:"The file to write; - is standard output. It holds every hand in play: keep it private."`
	Salvage bool   `help:"Save all that is sound from a damaged store, and list what is not."`
	storageFlags
}

func (c *exportCommand) Run(ctx context.Context) error {
	admin := server.Admin{Storage: c.storage()}
	var found findings
	err := withProgress("exported", func(report func(server.Progress)) error {
		return writeWhole(c.File, func(file io.Writer) error {
			if c.Salvage {
				return admin.Salvage(ctx, file, found.add, report)
			}
			return admin.Export(ctx, file, report)
		})
	})
	found.print(os.Stderr)
	return err
}

// writeWhole gives a file its name only once it is written and synced, so that a failure leaves the last backup as it was.
func writeWhole(name string, write func(io.Writer) error) error {
	if name == "-" {
		return write(os.Stdout)
	}
	there, err := os.Lstat(name)
	if err == nil && !there.Mode().IsRegular() {
		// A pipe, a device or a link must stay what it is.
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_TRUNC, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(file), file.Close())
	}
	file, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".partial-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(file.Name()) }()
	err = write(file)
	if err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

// withProgress shows how far job has come, and then its totals.
func withProgress(done string, job func(report func(server.Progress)) error) error {
	var last server.Progress
	shown := progress{what: "tables and players"}
	err := job(func(p server.Progress) {
		last = p
		if p.Of > 0 {
			shown.set(p.Tables+p.Players, p.Of)
		}
	})
	shown.end()
	if err == nil {
		fmt.Fprintf(os.Stderr, "%s: tables %d, players %d\n", done, last.Tables, last.Players)
	}
	return err
}
