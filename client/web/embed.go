// Package web holds the built browser client, so that Go alone builds the whole
// product. It serves nothing itself, and its files load nothing from another host.
package web

import (
	"embed"
	"io/fs"
)

//go:generate go run ./internal/tstypes
//go:generate go run ../../server/internal/firstdeal

//go:embed dist
var built embed.FS

// Files returns the client: index.html, icons, and assets/, whose names change with their content.
func Files() fs.FS {
	files, err := fs.Sub(built, "dist")
	if err != nil {
		panic(err) // only for a malformed folder name
	}
	return files
}
