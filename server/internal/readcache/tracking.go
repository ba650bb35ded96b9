package readcache

import (
	"context"
	"slices"
	"sync"

	"github.com/spades/spades/server/internal/store"
)

// inputs collects what one build has read. It travels in the build's context.
type inputs struct {
	mu   sync.Mutex
	read []slot
}

type inputsKey struct{}

func (in *inputs) slots() []slot {
	in.mu.Lock()
	defer in.mu.Unlock()
	slices.Sort(in.read)
	return slices.Clone(slices.Compact(in.read))
}

// DependOn makes the answer that is being built with ctx last only until the topic changes. Outside a build it does nothing.
// It is for what does not come straight from the store, such as a log that a room has folded.
func DependOn(ctx context.Context, topic store.Topic) {
	if in, building := ctx.Value(inputsKey{}).(*inputs); building {
		in.mu.Lock()
		defer in.mu.Unlock()
		in.read = append(in.read, slotOf(topic))
	}
}

// trackedReads makes a build depend on the lists and players that it reads.
type trackedReads struct{ store.Store }

func (s trackedReads) List(ctx context.Context, page store.Page) ([]store.Row, string, error) {
	rows, next, err := s.Store.List(ctx, page)
	DependOn(ctx, store.ListTopic(page.List))
	for _, row := range rows {
		DependOn(ctx, store.TableTopic(row.Table))
	}
	return rows, next, err
}

func (s trackedReads) Players(ctx context.Context, ids ...string) (map[string]store.Player, error) {
	for _, id := range ids {
		DependOn(ctx, store.PlayerTopic(id))
	}
	return s.Store.Players(ctx, ids...)
}

func (s trackedReads) PlayerByKey(ctx context.Context, key string) (store.Player, error) {
	player, err := s.Store.PlayerByKey(ctx, key)
	DependOn(ctx, store.PlayerTopic(player.ID))
	return player, err
}

func (s trackedReads) History(ctx context.Context, id, after string, limit int) ([]store.Credit, string, error) {
	DependOn(ctx, store.PlayerTopic(id))
	return s.Store.History(ctx, id, after, limit)
}

func (s trackedReads) Leaders(ctx context.Context, limit int) ([]store.Player, error) {
	leaders, err := s.Store.Leaders(ctx, limit)
	DependOn(ctx, store.LeadersTopic)
	for _, leader := range leaders {
		DependOn(ctx, store.PlayerTopic(leader.ID))
	}
	return leaders, err
}

// trackedWrites is the change feed of a store that only this process writes to.
// It notes a write that fails too, since that may have happened all the same.
type trackedWrites struct {
	store.Store
	log *changeLog
}

func (s trackedWrites) changed(topics ...store.Topic) { s.log.note(store.Changes{Topics: topics}) }

func (s trackedWrites) Append(ctx context.Context, a store.Append) error {
	err := s.Store.Append(ctx, a)
	if a.Index != nil {
		topics := []store.Topic{store.TableTopic(a.Table)}
		for _, list := range a.Index.Lists {
			topics = append(topics, store.ListTopic(list))
		}
		s.changed(topics...)
	}
	return err
}

func (s trackedWrites) Delete(ctx context.Context, table string, head store.Head) error {
	defer s.changed(store.TableTopic(table))
	return s.Store.Delete(ctx, table, head)
}

func (s trackedWrites) Discard(ctx context.Context, table string) error {
	defer s.changed(store.TableTopic(table))
	return s.Store.Discard(ctx, table)
}

func (s trackedWrites) SavePlayer(ctx context.Context, p store.Player, credit *store.Credit) error {
	err := s.Store.SavePlayer(ctx, p, credit)
	s.changed(store.PlayerTopic(p.ID))
	if p.Rank > 0 {
		s.changed(store.LeadersTopic)
	}
	return err
}

func (s trackedWrites) DeletePlayer(ctx context.Context, id string) error {
	defer s.changed(store.PlayerTopic(id))
	return s.Store.DeletePlayer(ctx, id)
}
