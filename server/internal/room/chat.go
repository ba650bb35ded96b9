package room

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spades/spades/server/internal/runner"
	"github.com/spades/spades/server/internal/table"
	"github.com/spades/spades/server/protocol"
)

var phrases = []protocol.Phrase{
	protocol.PhraseHello, protocol.PhraseGoodLuck, protocol.PhraseWellPlayed, protocol.PhraseNiceNil,
	protocol.PhraseThanks, protocol.PhraseSorry, protocol.PhraseOneMoment, protocol.PhraseGoodGame,
}

// Chat is the Handler of that command. It expects text that has been cleaned.
func (v *Visit) Chat(ctx context.Context, request *table.Request) error {
	r := v.room
	line, err := v.lineOf(ctx, request)
	if err != nil {
		return err
	}
	recent, err := r.rooms.recentLines(ctx, r.log.Code())
	if err != nil {
		return err
	}
	// A client that lost its socket before the answer sends the line again.
	repeat := hasLine(recent, line)
	if !repeat {
		if err := r.rooms.noteSpeakers(ctx, r.log.Code(), recent, &line); err != nil {
			return err
		}
		if err := r.rooms.tell(ctx, r.log.Code(), notice{Line: &line}); err != nil {
			return err
		}
	}
	// At this priority the answer follows the line, if the store has passed that on already.
	return r.log.Call(ctx, runner.Normal, func() error {
		r.acknowledge(v.answerTo(request))
		return nil
	})
}

func (v *Visit) lineOf(ctx context.Context, request *table.Request) (protocol.ChatLine, error) {
	isText := request.Text != "" && request.Phrase == ""
	isPhrase := request.Text == "" && slices.Contains(phrases, request.Phrase)
	if !isText && !isPhrase {
		return protocol.ChatLine{}, protocol.Refuse(protocol.BadMessage, "", `chat needs either some "text", or a "phrase" out of %v`, phrases)
	}
	t, err := v.Table(ctx)
	if err != nil {
		return protocol.ChatLine{}, err
	}
	if t.Public() && isText {
		return protocol.ChatLine{}, protocol.Refuse(protocol.Forbidden, protocol.PhrasesOnly, "a public table chats in set phrases")
	}
	id := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", v.player, request.ID, request.Text, request.Phrase))
	line := protocol.ChatLine{
		ID: hex.EncodeToString(id[:8]), At: v.room.log.Now().UnixMilli(), Player: v.player, Text: request.Text, Phrase: request.Phrase,
	}
	if seat, seated := t.SeatOf(v.player); seated {
		line.Seat = &seat
	} else {
		line.ToAll = t.HearsVisitors()
	}
	return line, nil
}

// recentLines returns the lines that the store keeps, without names.
func (rooms *Registry) recentLines(ctx context.Context, code string) (lines []protocol.ChatLine, err error) {
	kept, err := rooms.config.Store.Recent(ctx, code)
	for _, data := range kept {
		var told notice
		if json.Unmarshal(data, &told) == nil && told.Line != nil {
			lines = append(lines, *told.Line)
		}
	}
	return lines, err
}

// sendRecentChat lets a failure pass: a table is of use without its chat.
func (v *Visit) sendRecentChat(ctx context.Context) {
	r := v.room
	lines, err := r.rooms.recentLines(ctx, r.log.Code())
	r.log.Report(err)
	lines = r.withNames(ctx, lines)
	// Until this job has run the socket gets no chat, so it waits for a busy room.
	r.log.Report(r.log.Post(context.WithoutCancel(ctx), runner.Normal, func() {
		if r.table.Public() {
			// These were typed while the table was private.
			lines = slices.DeleteFunc(lines, func(line protocol.ChatLine) bool { return line.Text != "" })
		}
		lines = v.chat.begin(lines)
		if len(lines) > 0 {
			r.sendLines(lines, []*Visit{v})
			v.socket.Flush()
		}
	}))
}

// sendNewLine passes on a line from the side channel.
func (r *room) sendNewLine(line protocol.ChatLine) {
	for _, named := range r.withNames(r.context(), []protocol.ChatLine{line}) {
		var to []*Visit
		for _, v := range r.viewers.all() {
			if v.chat.wants(named) {
				to = append(to, v)
			}
		}
		r.sendLines([]protocol.ChatLine{named}, to)
	}
	r.flusher.flush(r.viewers.watchers, r.config.Runner)
}

// withNames adds the speakers' names, and drops the lines of those who have been deleted. It may be called outside a job.
func (r *room) withNames(ctx context.Context, lines []protocol.ChatLine) []protocol.ChatLine {
	if len(lines) == 0 {
		return nil
	}
	speakers := make([]string, len(lines))
	for i, line := range lines {
		speakers[i] = line.Player
	}
	slices.Sort(speakers)
	names, err := r.config.Players.Names(ctx, slices.Compact(speakers)...)
	r.log.Report(err)
	for i := range lines {
		lines[i].Name = names[lines[i].Player]
	}
	return slices.DeleteFunc(lines, func(line protocol.ChatLine) bool { return line.Name == "" })
}

// sendLines keeps watchers' talk from the players, unless it is to all. Watchers' sockets are left to be flushed.
func (r *room) sendLines(lines []protocol.ChatLine, to []*Visit) {
	amongWatchers := func(line protocol.ChatLine) bool { return line.Seat == nil && !line.ToAll }
	forPlayers := chatFrame(slices.DeleteFunc(slices.Clone(lines), amongWatchers))
	forWatchers := chatFrame(lines)
	for _, v := range to {
		switch {
		case !v.inside:
		case v.viewpoint.Seated && forPlayers != nil:
			v.socket.Queue(forPlayers)
			v.socket.Flush()
		case !v.viewpoint.Seated && forWatchers != nil:
			v.socket.Queue(forWatchers)
		}
	}
}

// chatFrame returns nil for no lines.
func chatFrame(lines []protocol.ChatLine) []byte {
	if len(lines) == 0 {
		return nil
	}
	message, _ := json.Marshal(protocol.Message{Type: protocol.ChatMessage, Lines: lines}) // the type has nothing that can fail
	return message
}
