package main

import (
	"context"
	"os"

	"github.com/spades/spades/server"
)

type importCommand struct {
	File string `arg:"" help:"A file that spades export wrote; - is standard input."`
	storageFlags
}

func (c *importCommand) Run(ctx context.Context) (err error) {
	file := os.Stdin
	if c.File != "-" {
		file, err = os.Open(c.File)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
	}
	return withProgress("imported", func(report func(server.Progress)) error {
		return server.Admin{Storage: c.storage()}.Import(ctx, file, report)
	})
}
