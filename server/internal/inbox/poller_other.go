//go:build !linux

package inbox

import "syscall"

// A Poller does nothing where there is no epoll, and each socket waits on a small goroutine of its own.
type Poller struct{}

// NewPoller returns a Poller.
func NewPoller() (*Poller, error) { return new(Poller), nil }

// Close does nothing.
func (*Poller) Close() {}

type watch struct{}

func (*Poller) watch(syscall.Conn) watch { return watch{} }

func (*watch) start(func()) bool { return false }

func (*watch) interrupt() {}
