package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAPackedProgramIsSentAsWebAssemblyToAnyClient(t *testing.T) {
	program := strings.Repeat("\x00asm", 100)
	stored := pack([]byte(program))
	for accepted, want := range map[string][3]string{
		"gzip, br": {"application/wasm", "gzip", string(stored)},
		"":         {"application/wasm", "", program},
	} {
		request, answer := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		newFile("assets/abc.wasm.gz", stored).serve(answer, request)
		got := [3]string{answer.Header().Get("Content-Type"), answer.Header().Get("Content-Encoding"), answer.Body.String()}
		if got != want {
			t.Errorf("accepting %q: got %.40q, want %.40q", accepted, got, want)
		}
	}
}
