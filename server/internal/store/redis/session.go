package redis

import (
	"context"
	"fmt"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

const (
	// A connection that leaves a ping unanswered is replaced.
	pingEvery      = time.Second
	reconnectAfter = 200 * time.Millisecond
)

// start makes the first connection, and replaces each one that fails until close.
func (l *listener) start(ctx context.Context) error {
	conn, err := l.connect(ctx, 0)
	if err != nil {
		return l.explain(err)
	}
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	l.running.Go(func() {
		for n := 1; ; n++ {
			if conn != nil {
				l.maintain(ctx, conn)
				l.broken()
			}
			if !pause(ctx, reconnectAfter) {
				return
			}
			conn, _ = l.connect(ctx, n)
		}
	})
	return nil
}

// connect makes the nth connection, on which every subscription has yet to be made.
func (l *listener) connect(ctx context.Context, n int) (*goredis.PubSub, error) {
	session := fmt.Sprint(l.channels, "server:", l.origin, ":", n)
	conn := l.client.Subscribe(ctx)
	err := conn.Subscribe(ctx, l.serversChannel(), session)
	if err == nil {
		_, err = conn.ReceiveTimeout(ctx, answerTimeout)
	}
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.session = session
	clear(l.changed)
	for table, sub := range l.subscribers {
		sub.confirmed = false
		l.change(table)
	}
	return conn, nil
}

// maintain keeps conn subscribed to what is wanted, until it fails or ctx ends.
func (l *listener) maintain(ctx context.Context, conn *goredis.PubSub) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	l.mu.Lock()
	l.hangUp = hangUp
	l.mu.Unlock()

	deaf := make(chan struct{})
	go func() {
		defer close(deaf)
		l.receive(ctx, conn)
	}()
	defer func() {
		_ = conn.Close()
		<-deaf
	}()
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	var err error
	for err == nil {
		select {
		case <-ctx.Done():
			return
		case <-deaf:
			return
		case <-ping.C:
			err = conn.Ping(ctx)
		case <-l.wake:
			err = l.sendChanges(ctx, conn)
		}
	}
}

func (l *listener) sessionChannel() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.session
}

// abandon replaces the connection that listens to session, unless that has happened already.
func (l *listener) abandon(session string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.session == session {
		l.hangUp()
	}
}

func (l *listener) sendChanges(ctx context.Context, conn *goredis.PubSub) error {
	var wanted, unwanted []string
	l.mu.Lock()
	for table := range l.changed {
		if l.subscribers[table] != nil {
			wanted = append(wanted, l.tableChannels()+table)
		} else {
			unwanted = append(unwanted, l.tableChannels()+table)
		}
	}
	clear(l.changed)
	l.mu.Unlock()

	if len(wanted) > 0 {
		if err := conn.Subscribe(ctx, wanted...); err != nil {
			return err
		}
	}
	if len(unwanted) > 0 {
		return conn.Unsubscribe(ctx, unwanted...)
	}
	return nil
}

func (l *listener) receive(ctx context.Context, conn *goredis.PubSub) {
	for {
		received, err := conn.ReceiveTimeout(ctx, pingEvery+answerTimeout)
		if err != nil {
			return
		}
		switch m := received.(type) {
		case *goredis.Subscription:
			l.confirm(m.Channel, m.Kind == "subscribe")
		case *goredis.Message:
			l.deliver(m.Channel, m.Payload)
		}
	}
}
