package load

import (
	"maps"
	"math"
	"sync"
	"time"
)

// A Report is what a run has measured. Moves are people's; those of bots come on top.
type Report struct {
	Seconds        float64 `json:"seconds"`
	Sockets        int     `json:"sockets"`
	Moves          int     `json:"moves"`
	MovesPerSecond float64 `json:"movesPerSecond"`
	// ShareOfOfferedLoad would be 1 if answers took no time. Well below that, the server or this program is saturated.
	ShareOfOfferedLoad float64 `json:"shareOfOfferedLoad"`
	// Answer, Arrival and Watcher are from sending a move until its answer, its arrival at another seat, and at a watcher.
	Answer  Percentiles `json:"answerMillis"`
	Arrival Percentiles `json:"arrivalMillis"`
	Watcher Percentiles `json:"watcherMillis"`
	// Requests are those of home pages and readers, by kind: list, me, record, replay and review.
	Requests map[string]Requests `json:"requests"`
	// BotMatches were finished at tables of bots alone.
	BotMatches int `json:"botMatches"`
	// Matches were finished, and their records checked.
	Matches    int `json:"matches"`
	Reconnects int `json:"reconnects"`
	Errors     int `json:"errors"`
	// Causes counts the errors by their text.
	Causes map[string]int `json:"causes"`
}

// Requests are the HTTP requests of one kind.
type Requests struct {
	Served int `json:"served"`
	// Refused were past a limit, or past their share of the server. That is no error.
	Refused int `json:"refused"`
	// Answer is the time that those served took.
	Answer Percentiles `json:"answerMillis"`
}

// Percentiles are in milliseconds, to within 2%. They are zero if nothing was timed.
type Percentiles struct {
	P50 float64 `json:"p50"`
	P90 float64 `json:"p90"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

// A histogram counts times from a microsecond to over an hour, in steps of 2%, so that a long run takes no more memory.
type histogram struct {
	counts [1200]int
	total  int
}

const step = 1.02

func (h *histogram) add(d time.Duration) {
	bucket := math.Ceil(math.Log(float64(max(d.Microseconds(), 1))) / math.Log(step))
	h.counts[min(int(bucket), len(h.counts)-1)]++
	h.total++
}

func (h *histogram) percentiles() Percentiles {
	at := func(share float64) float64 {
		seen := 0
		for bucket, n := range h.counts {
			seen += n
			if n > 0 && float64(seen) >= share*float64(h.total) {
				return math.Round(math.Pow(step, float64(bucket))/10) / 100
			}
		}
		return 0
	}
	return Percentiles{at(.5), at(.9), at(.99), at(1)}
}

// mostCauses bounds the distinct errors that are kept.
const mostCauses = 20

type tally struct {
	mu                          sync.Mutex
	since                       time.Time
	answers, arrivals, watched  histogram
	matches, reconnects, errors int
	botMatches                  int
	causes                      map[string]int
	requests                    map[string]*requestTally
}

type requestTally struct {
	served  histogram
	refused int
}

// begin drops the times so far. Errors count from the very start.
func (t *tally) begin() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.since, t.answers, t.arrivals, t.watched = time.Now(), histogram{}, histogram{}, histogram{}
	clear(t.requests)
}

func (t *tally) served(kind string, after time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.requestsOf(kind).served.add(after)
}

func (t *tally) refused(kind string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.requestsOf(kind).refused++
}

func (t *tally) requestsOf(kind string) *requestTally {
	if t.requests == nil {
		t.requests = map[string]*requestTally{}
	}
	if t.requests[kind] == nil {
		t.requests[kind] = new(requestTally)
	}
	return t.requests[kind]
}

func (t *tally) answered(after time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.answers.add(after)
}

func (t *tally) arrived(after time.Duration, atWatcher bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if atWatcher {
		t.watched.add(after)
	} else {
		t.arrivals.add(after)
	}
}

func (t *tally) count(counter *int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	*counter++
}

func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.errors++
	if t.causes == nil {
		t.causes = map[string]int{}
	}
	if _, known := t.causes[err.Error()]; known || len(t.causes) < mostCauses {
		t.causes[err.Error()]++
	}
}

func (t *tally) report(plan *Plan) Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := Report{
		Seconds: time.Since(t.since).Seconds(), Sockets: plan.Tables*(4-plan.Bots) + plan.Watchers + plan.BotTables, Moves: t.answers.total,
		Answer: t.answers.percentiles(), Arrival: t.arrivals.percentiles(), Watcher: t.watched.percentiles(),
		Matches: t.matches, Reconnects: t.reconnects, Errors: t.errors, Causes: map[string]int{},
		BotMatches: t.botMatches, Requests: map[string]Requests{},
	}
	for kind, requests := range t.requests {
		r.Requests[kind] = Requests{requests.served.total, requests.refused, requests.served.percentiles()}
	}
	maps.Copy(r.Causes, t.causes)
	r.MovesPerSecond = float64(r.Moves) / max(r.Seconds, 1e-9)
	r.ShareOfOfferedLoad = r.MovesPerSecond * plan.Think.Seconds() / float64(plan.Tables)
	return r
}
