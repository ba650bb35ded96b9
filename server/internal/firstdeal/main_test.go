package main

import (
	"bytes"
	"os"
	"testing"
)

func TestThePageHasTheViewsThatATableGives(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../../client/web/" + target)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Errorf(`%s is stale: run "go generate ./client/web"`, target)
	}
}
