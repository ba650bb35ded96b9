package club

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"
)

// A Line is something said in the club's chat.
type Line struct {
	ID     string `json:"id"`
	At     int64  `json:"at"`
	Player string `json:"player"`
	Text   string `json:"text"`
}

// Say adds a member's line, unless they have sent it under that id before. It expects text that has been cleaned.
func (c Club) Say(by, id, text string, now time.Time) (*Fact, error) {
	if err := c.CheckMember(by); err != nil {
		return nil, err
	}
	hash := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", by, id, text))
	line := Line{ID: hex.EncodeToString(hash[:8]), At: now.UnixMilli(), Player: by, Text: text}
	if slices.ContainsFunc(c.Chat, func(said Line) bool { return said.ID == line.ID }) {
		return nil, nil
	}
	return &Fact{By: by, Said: &line}, nil
}

func (c *Club) silence(id string) {
	c.Chat = slices.DeleteFunc(slices.Clone(c.Chat), func(line Line) bool { return line.Player == id })
}
