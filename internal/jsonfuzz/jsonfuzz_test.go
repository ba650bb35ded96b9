package jsonfuzz

import (
	"slices"
	"testing"
)

func TestEveryValueAndNoKeyIsSwapped(t *testing.T) {
	var got []string
	for at := range 5 {
		got = append(got, string(swapped([]byte(`{"a": [1, "b"]}`+"\n7"), at, 0)))
	}
	want := []string{`{"a": [null, "b"]}` + "\n7", `{"a": [1, null]}` + "\n7", `{"a": null}` + "\n7", "null\n7", `{"a": [1, "b"]}` + "\nnull"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
