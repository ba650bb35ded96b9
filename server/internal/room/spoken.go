package room

import (
	"context"
	"slices"
	"time"

	"github.com/spades/spades/server/protocol"
)

// The side channel keeps each table's last lines. So that a player's own can be found, it also
// keeps, under this name, the codes of the tables where they have spoken. Both expire by themselves.
func spokenAt(player string) string { return "spoken/" + player }

// A chat is kept for as long as anyone goes on with it, so its speakers are noted again in each such period that has a line.
const noteSpeakersEvery = 30 * time.Minute

// noteSpeakers makes sure that a new line, and the recent ones before it, can be found from their speakers.
func (rooms *Registry) noteSpeakers(ctx context.Context, code string, recent []protocol.ChatLine, line *protocol.ChatLine) error {
	var speakers []string
	for _, kept := range recent {
		speakers = append(speakers, kept.Player)
	}
	period := noteSpeakersEvery.Milliseconds()
	if len(recent) > 0 && recent[len(recent)-1].At/period == line.At/period {
		if slices.Contains(speakers, line.Player) {
			return nil
		}
		speakers = nil
	}
	for _, player := range distinct(append(speakers, line.Player)) {
		if err := rooms.config.Store.Tell(ctx, spokenAt(player), []byte(code), true); err != nil {
			return err
		}
	}
	return nil
}

// LinesOf returns the player's own lines that are still kept, wherever they are noted to have spoken, and at those tables too.
func (rooms *Registry) LinesOf(ctx context.Context, player string, tables []string) ([]protocol.TableChat, error) {
	noted, err := rooms.config.Store.Recent(ctx, spokenAt(player))
	if err != nil {
		return nil, err
	}
	for _, code := range noted {
		tables = append(tables, string(code))
	}
	chats := []protocol.TableChat{}
	for _, code := range distinct(tables) {
		lines, err := rooms.recentLines(ctx, code)
		if err != nil {
			return nil, err
		}
		lines = slices.DeleteFunc(lines, func(line protocol.ChatLine) bool { return line.Player != player })
		if len(lines) > 0 {
			chats = append(chats, protocol.TableChat{Code: code, Lines: lines})
		}
	}
	return chats, nil
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }
