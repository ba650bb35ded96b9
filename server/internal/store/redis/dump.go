package redis

import (
	"context"
	"encoding/json"
	"slices"

	goredis "github.com/redis/go-redis/v9"

	"github.com/spades/spades/server/internal/store"
)

// bulk is how many tables or players an export or import moves in one pipeline.
const bulk = 64

// Dump implements store.Source.
func (s *Store) Dump(ctx context.Context, to store.Sink) error {
	tables, err := s.size(ctx, "tables")
	if err != nil {
		return err
	}
	players, err := s.size(ctx, "players")
	if err != nil {
		return err
	}
	if err := to.Expect(tables, players); err != nil {
		return err
	}
	if err := s.dumpEach(ctx, to, "table", dumpTableScript, dumpTable); err != nil {
		return err
	}
	return s.dumpEach(ctx, to, "player", dumpPlayerScript, dumpPlayer)
}

// dumpEach runs script for every "table" or "player", in order, and hands each answer to dump.
func (s *Store) dumpEach(ctx context.Context, to store.Sink, kind string, script *goredis.Script, dump func(to store.Sink, name string, answer []string) error) error {
	for after := ""; ; {
		var names []string
		err := s.roundTrip(ctx, func(ctx context.Context) (err error) {
			names, err = s.client.ZRangeByLex(ctx, s.prefix+kind+"s", &goredis.ZRangeBy{Min: "(" + after, Max: "+", Count: bulk}).Result()
			return err
		})
		if err != nil || len(names) == 0 {
			return err
		}
		calls := make([]*call, len(names))
		for i, name := range names {
			calls[i] = s.call(script, name)
		}
		if err := s.send(ctx, calls, 0); err != nil {
			return err
		}
		for i, name := range names {
			answer, err := calls[i].answer.StringSlice()
			switch {
			case isDamage(err):
				err = leaveOut(to, kind+" "+name)
			case err != nil:
				err = s.failed(err)
			case len(answer) > 0: // or else it was deleted a moment ago
				err = dump(to, name, answer)
			}
			if err != nil {
				return err
			}
		}
		after = names[len(names)-1]
	}
}

func leaveOut(to store.Sink, what string) error {
	return store.Report(to, store.Fault{What: what, Why: "its keys in Redis are missing, or hold what spades did not write; it is left out"})
}

func dumpTable(to store.Sink, code string, answer []string) error {
	deadline, indexText, summary := answer[0], answer[1], answer[2]
	entries, last, err := decodeEntries(answer[3:])
	if err != nil {
		return leaveOut(to, "table "+code)
	}
	table := store.WholeTable{
		Table:    code,
		First:    last.Seq - len(entries) + 1,
		Entries:  entries,
		Deadline: store.DeadlineAt(parseScore(deadline)),
	}
	var index storedIndex
	switch {
	case indexText == "":
	case json.Unmarshal([]byte(indexText), &index) == nil:
		table.Index = &store.Index{Created: store.NumberAt(index.Place), Summary: []byte(summary), Lists: index.Lists, Claims: index.Claims}
	default:
		fault := store.Fault{What: "table " + code, Why: "its index cannot be read; its log is kept, but it is in no list"}
		if err := store.Report(to, fault); err != nil {
			return err
		}
	}
	return to.Table(table)
}

func dumpPlayer(to store.Sink, id string, answer []string) error {
	player, err := decodePlayer(answer[:playerFields])
	if err != nil {
		return leaveOut(to, "player "+id)
	}
	credits := answer[playerFields:]
	if slices.Contains(credits, unreadable) {
		fault := store.Fault{What: "player " + id, Why: "some matches of their history cannot be read; those are left out"}
		if err := store.Report(to, fault); err != nil {
			return err
		}
	}
	return to.Player(store.WholePlayer{Player: player, History: decodeCredits(credits)})
}
