package runner

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/spades/spades/server/internal/store"
)

// A poll is a whole kind of log: it counts votes until it closes.
type poll struct {
	Votes    int   `json:"votes"`
	ClosesAt int64 `json:"closesAt"` // 0 once it has
}

type pollFact struct {
	Opened *poll `json:"opened,omitempty"`
	Voted  bool  `json:"voted,omitempty"`
	Closed bool  `json:"closed,omitempty"`
}

var (
	errNoPoll     = errors.New("there is no such poll")
	errPollClosed = errors.New("the poll has closed")
)

func (p poll) Apply(fact pollFact, _ time.Time) (poll, error) {
	switch {
	case fact.Opened != nil:
		p = *fact.Opened
	case fact.Closed:
		p.ClosesAt = 0
	case p.ClosesAt == 0:
		return p, errPollClosed
	case fact.Voted:
		p.Votes++
	}
	return p, nil
}

func (p poll) Deadline() time.Time { return store.DeadlineAt(p.ClosesAt) }

func (p poll) Index() *store.Index {
	index := &store.Index{Summary: []byte("{}")}
	if p.ClosesAt != 0 {
		index.Lists = []string{"polls/open"}
	}
	return index
}

func (p poll) Summary() pollFact { return pollFact{Opened: &p} }

// polls is one server's polls.
type polls struct {
	*Simple[poll, pollFact]
	store  store.Store
	logged *logBuffer
	closed chan string
}

func servePolls(t *testing.T, kept store.Store) *polls {
	r, logged := newRunner(t, kept)
	p := &polls{store: kept, logged: logged, closed: make(chan string, 16)}
	p.Simple = NewSimple(r, "poll", errNoPoll, func(ctx context.Context, code string, _ poll) error {
		_, err := p.add(ctx, code, pollFact{Closed: true})
		if err == nil {
			p.closed <- code
		}
		return err
	})
	r.Start()
	return p
}

func (p *polls) add(ctx context.Context, code string, fact pollFact) (poll, error) {
	return p.Change(ctx, code, func(poll, time.Time) (*pollFact, error) { return &fact, nil })
}

func (p *polls) open(ctx context.Context, code string, lasts time.Duration) error {
	return p.Create(ctx, code, pollFact{Opened: &poll{ClosesAt: p.store.Now().Add(lasts).UnixMilli()}})
}

// stores return a way to connect to a fresh store. The build tag full adds Redis.
var stores = map[string]func(*testing.T) (connect func() store.Store){
	"embedded": func(t *testing.T) func() store.Store {
		kept := embedded(t)
		return func() store.Store { return kept }
	},
}

func onEachStore(t *testing.T, test func(t *testing.T, one, other *polls)) {
	t.Parallel()
	for name, start := range stores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			connect := start(t)
			test(t, servePolls(t, connect()), servePolls(t, connect()))
		})
	}
}

func TestTwoServersLoseNoFactAndALongLogIsSummarized(t *testing.T) {
	onEachStore(t, func(t *testing.T, one, other *polls) {
		ctx := t.Context()
		check(t, one.open(ctx, "A", time.Hour))
		if err := other.open(ctx, "A", time.Hour); !errors.Is(err, store.ErrConflict) {
			t.Errorf("opening it again gave %v", err)
		}
		const votes = summaryEvery/2 + 5
		var voting sync.WaitGroup
		for _, server := range []*polls{one, other} {
			voting.Go(func() {
				for cast := 0; cast < votes; {
					_, err := server.add(ctx, "A", pollFact{Voted: true})
					if err == nil {
						cast++
					} else if !errors.Is(err, ErrBusy) {
						t.Error(err)
						return
					}
				}
			})
		}
		voting.Wait()
		for _, server := range []*polls{one, other} {
			state, err := server.Read(ctx, "A")
			head := must(one.store.Read(ctx, "poll/A", store.Head{})).Head
			if err != nil || state.Votes != 2*votes || head.Seq != 2*votes+1 {
				t.Errorf("got %d votes at entry %d (%v), want %d", state.Votes, head.Seq, err, 2*votes)
			}
		}
		if kept := len(must(one.store.Read(ctx, "poll/A", store.Head{})).Entries); kept != 2*votes+1-summaryEvery {
			t.Errorf("the log holds %d entries", kept)
		}
	})
}

func TestAnotherServerMeetsTheDeadlineOfOneThatHasGone(t *testing.T) {
	onEachStore(t, func(t *testing.T, one, other *polls) {
		ctx := t.Context()
		check(t, one.open(ctx, "A", time.Hour))
		listed := must(one.store.Count(ctx, "polls/open"))
		one.runner.Close()
		// This is the last append of the server that has gone, whose timer went with it.
		_, draft, err := draftFact(poll{}, pollFact{Opened: &poll{ClosesAt: one.store.Now().UnixMilli()}}, time.Now(), false)
		check(t, err)
		check(t, one.store.Append(ctx, draft.appendTo("poll/A", must(one.store.Read(ctx, "poll/A", store.Head{})).Head)))

		<-other.closed
		if _, err := other.add(ctx, "A", pollFact{Voted: true}); !errors.Is(err, errPollClosed) {
			t.Errorf("a late vote gave %v", err)
		}
		if left := must(other.store.Count(ctx, "polls/open")); listed != 1 || left != 0 {
			t.Errorf("%d polls were listed, and then %d", listed, left)
		}
	})
}

func TestADeletedLogIsGoneForEveryServer(t *testing.T) {
	onEachStore(t, func(t *testing.T, one, other *polls) {
		ctx := t.Context()
		check(t, one.open(ctx, "A", time.Hour))
		check(t, other.Delete(ctx, "A", func(p poll) bool { return p.Votes > 0 }))
		must(one.add(ctx, "A", pollFact{Voted: true}))
		check(t, other.Delete(ctx, "A", func(p poll) bool { return p.Votes > 0 }))
		if _, err := one.add(ctx, "A", pollFact{Voted: true}); !errors.Is(err, errNoPoll) {
			t.Errorf("got %v", err)
		}
	})
}

func TestALogThatCannotBeReadIsNamedLeftAloneAndTakesNoOtherWithIt(t *testing.T) {
	onEachStore(t, func(t *testing.T, one, _ *polls) {
		ctx := t.Context()
		for code, entry := range map[string]struct {
			data string
			want error
		}{
			"VERSION": {`{"v":3,"fact":7}`, ErrNewer},
			"KEY":     {`{"v":2,"fact":{"vetoed":true}}`, ErrNewer},
			"SPOILT":  {`{"v":2,"fact":7}`, store.ErrDamaged},
		} {
			check(t, one.runner.Create(ctx, &one.kind, code, Draft{Entry: []byte(entry.data)}))
			_, err := one.add(ctx, code, pollFact{Closed: true})
			entries := must(one.store.Read(ctx, "poll/"+code, store.Head{})).Entries
			if !errors.Is(err, entry.want) || len(entries) != 1 {
				t.Errorf("%s: got %v and %d entries", entry.data, err, len(entries))
			}
		}
		check(t, one.open(ctx, "SOUND", time.Hour))
		must(one.add(ctx, "SOUND", pollFact{Voted: true}))
		if one.logged.count("poll SPOILT is damaged") != 1 || one.logged.count("level=ERROR") != 1 {
			t.Errorf("the log is %s", &one.logged.text)
		}
	})
}

// The first release takes every overdue log for a table, and leaves it alone if an entry's "v" is above 1.
func TestTheFirstReleaseFindsEveryEntryNewer(t *testing.T) {
	for _, summarize := range []bool{false, true} {
		_, draft, err := draftFact(poll{ClosesAt: 1}, pollFact{Voted: true}, time.Now(), summarize)
		check(t, err)
		var entry struct{ V int }
		check(t, json.Unmarshal(draft.Entry, &entry))
		if entry.V <= 1 {
			t.Errorf("the entry is %s", draft.Entry)
		}
	}
}

func TestTheSweepLeavesALogOfAnUnknownKindAlone(t *testing.T) {
	onBench(t, func(b *bench) {
		check(b.T, b.runner.Create(b.Context(), &Kind{Name: "league"}, "A", alarmDraft(time.Now())))
		rings := b.ringsAfter(10 * time.Second)
		entries := must(b.runner.store.Read(b.Context(), "league/A", store.Head{})).Entries
		if len(rings) != 0 || len(entries) != 1 || b.logged.count("newer version") != 1 {
			b.Errorf("%d rings, %d entries, and the log is %s", len(rings), len(entries), &b.logged.text)
		}
	})
}
