package load

import (
	"context"
	"net/http"
	"time"

	"github.com/spades/spades/client"
)

const (
	// pollEvery is how long the browser client's home page waits between refreshes.
	pollEvery = 4 * time.Second
	// listedTables are made public when there are home pages, and fill the first page of the list.
	listedTables = 30
)

// keepHomePage leaves a home page open, on a connection of its own, and says on opened how that went.
// Every second page is a known player's, which polls for their own tables as well as for the public ones.
func (r *run) keepHomePage(ctx context.Context, number int, opened chan<- error, begin <-chan struct{}) {
	transport := &http.Transport{}
	defer transport.CloseIdleConnections()
	visitor := r.client(number / 2)
	visitor.HTTP = &http.Client{Transport: transport, Timeout: requestTimeout}
	known := number%2 == 0
	opened <- r.openHomePage(ctx, visitor, known)
	waitFor(ctx, begin)

	var listTag, meTag string
	pause(ctx, pollEvery*time.Duration(number)/time.Duration(r.HomePages)) // the pages' polls are spread evenly
	for ctx.Err() == nil {
		listTag = r.fetch(ctx, visitor, listRequest, "tables", listTag)
		if known {
			meTag = r.fetch(ctx, visitor, meRequest, "me", meTag)
		}
		pause(ctx, pollEvery)
	}
}

func (r *run) openHomePage(ctx context.Context, visitor *client.Client, known bool) error {
	return r.inTurn(ctx, func() error {
		if known {
			return register(ctx, visitor)
		}
		return visitor.Call(ctx, http.MethodGet, "site", nil, nil)
	})
}
