//go:build !linux

package bolt

import "os"

func syncData(file *os.File) error { return file.Sync() }

func mapFile(*os.File, int) []byte { return nil }

func unmap([]byte) error { return nil }
