package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/internal/player"
	"github.com/spades/spades/server/protocol"
)

func badMessage(format string, args ...any) error {
	return protocol.Refuse(protocol.BadMessage, "", format, args...)
}

// read decodes the call's body. An empty one is taken for {}, and an unknown key for a mistake.
func (c *call) read(into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, largestBody))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return badMessage("the body is larger than %d bytes", largestBody)
	} else if err != nil {
		return badMessage("the body did not arrive whole")
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	if err := decode(body, into); err != nil {
		return err
	}
	strict := json.NewDecoder(bytes.NewReader(body))
	strict.DisallowUnknownFields()
	return explain(strict.Decode(into))
}

// decodeCommand returns the command, with its id if that could be read, also when it refuses.
func decodeCommand(frame []byte) (*protocol.Command, error) {
	cmd := new(protocol.Command)
	err := decode(frame, cmd)
	if err != nil {
		var named struct{ ID string }
		_ = json.Unmarshal(frame, &named)
		cmd = &protocol.Command{ID: named.ID}
	}
	switch {
	case len(cmd.ID) > longestID:
		return cmd, badMessage(`the "id" is longer than %d bytes`, longestID)
	case err != nil:
		return cmd, err
	case cmd.Type == "":
		return cmd, badMessage(`the message has no "type"`)
	case cmd.ID == "" && cmd.Type != protocol.Hello && cmd.Type != protocol.Ping:
		return cmd, badMessage(`a command needs an "id"`)
	case cmd.Text == "":
		return cmd, nil
	}
	cmd.Text, err = cleanText("text", cmd.Text, longestChat)
	return cmd, err
}

// cleanText returns what a player has typed under a key, as it is kept and shown.
func cleanText(key, typed string, longest int) (string, error) {
	text := player.Clean(typed)
	if utf8.RuneCountInString(text) > longest {
		return "", badMessage("the %s is longer than %d characters", key, longest)
	}
	return text, nil
}

// spokenText is cleanText for what is said to a club or an event, which cannot be empty.
func spokenText(typed string) (string, error) {
	text, err := cleanText("text", typed, longestChat)
	if err == nil && text == "" {
		return "", badMessage(`this needs some "text"`)
	}
	return text, err
}

func decode(data []byte, into any) error {
	if depthOf(data) > deepestJSON {
		return badMessage("the JSON is nested deeper than %d levels", deepestJSON)
	}
	return explain(json.Unmarshal(data, into))
}

func depthOf(data []byte) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		c := data[i]
		switch {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}

// explain puts a decoder's error in the words of the protocol, not of Go.
func explain(err error) error {
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return badMessage("a JSON object is needed, not %.40s", wrong.Value)
		}
		return badMessage("%q cannot be %.40s", wrong.Field, wrong.Value)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return badMessage("this is not JSON: %v", err)
	}
	if clash, ok := errors.AsType[*engine.Clash](err); ok {
		return protocol.Refuse(protocol.BadMessage, protocol.RulesClash, "%v", clash)
	}
	return badMessage("%.400s", strings.NewReplacer("json: unknown field", "there is no key", "\n", "; ").Replace(err.Error()))
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}
