package main

import (
	"strings"
	"testing"
)

func TestHelpAndVersionMayBeAskedForAsWords(t *testing.T) {
	for typed, want := range map[string]string{
		"help": "--help", "help admin ban": "admin ban --help", "version": "--version", "score help": "score help", "": "",
	} {
		got := strings.Join(withFlagsForWords(strings.Fields(typed)), " ")
		if got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}
