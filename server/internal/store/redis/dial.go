package redis

import (
	"context"
	"crypto/tls"
	"net"
	"syscall"
	"time"
)

type dialer = func(ctx context.Context, network, address string) (net.Conn, error)

// newDialer returns a dialer, with TLS if config is not nil.
func newDialer(config *tls.Config) dialer {
	plain := &net.Dialer{
		Timeout:         dialTimeout,
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 30 * time.Second, Interval: 5 * time.Second, Count: 3},
	}
	if config == nil {
		return plain.DialContext
	}
	secure := &tls.Dialer{NetDialer: plain, Config: config}
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := secure.DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return peekableTLS{conn.(*tls.Conn)}, nil
	}
}

// peekableTLS shows go-redis the socket under a TLS connection. Before go-redis reuses an idle
// connection it peeks at the socket, if it can, and dials again if Redis has hung up.
// This is safe only in protocol 2: in 3 it would try to read what it saw as a push message.
type peekableTLS struct{ *tls.Conn }

func (c peekableTLS) SyscallConn() (syscall.RawConn, error) {
	return c.NetConn().(syscall.Conn).SyscallConn()
}
