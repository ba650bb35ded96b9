package runner

import (
	"sync"
	"time"
)

const (
	sweepEvery = 500 * time.Millisecond
	// sweepGrace leaves a deadline to the server that set it, unless that one is this late.
	sweepGrace = time.Second
	sweepBatch = 64
)

// sweep meets the deadlines that no server keeps a timer for. One that fails is claimed again later.
func (r *Runner) sweep() {
	for {
		overdue, err := r.store.Overdue(r.ctx, sweepGrace, sweepBatch)
		if r.unexpected(err) && r.reported.allow("sweep") {
			r.logger.Error("overdue deadlines cannot be looked up", "error", err)
		}
		var batch sync.WaitGroup
		for _, due := range overdue {
			batch.Go(func() { r.sweepOne(due.Table) })
		}
		batch.Wait()
		if err != nil || len(overdue) < sweepBatch {
			return
		}
	}
}

func (r *Runner) sweepOne(key string) {
	kind, code := r.KindOf(key)
	if kind == nil {
		r.reportNewer()
		return
	}
	r.Report(kind, code, r.Call(r.ctx, kind, code, (*Log).takeOverdue))
}
