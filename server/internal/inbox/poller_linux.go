package inbox

import (
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"
)

// A Poller waits for many connections on one goroutine, with epoll.
type Poller struct {
	fd      int
	file    *os.File // fd, so that Go's own poller waits for it and no thread has to
	stopped chan struct{}
	lastID  atomic.Uint64

	mu sync.Mutex
	// waiting is by a watch's id, since a descriptor's number may be another connection's by the time its event is read.
	waiting map[uint64]func()
}

// NewPoller starts a Poller.
func NewPoller() (*Poller, error) {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		return nil, errors.Join(os.NewSyscallError("fcntl", err), unix.Close(fd))
	}
	p := &Poller{fd: fd, file: os.NewFile(uintptr(fd), "epoll"), stopped: make(chan struct{}), waiting: map[uint64]func(){}}
	raw, err := p.file.SyscallConn()
	if err != nil {
		return nil, errors.Join(err, p.file.Close())
	}
	go p.run(raw)
	return p, nil
}

// Close ends the poller's goroutine. Its inboxes must have ended before.
func (p *Poller) Close() {
	_ = p.file.Close()
	<-p.stopped
}

func (p *Poller) run(raw syscall.RawConn) {
	defer close(p.stopped)
	events := make([]unix.EpollEvent, 128)
	// Read calls this function whenever there are new events, until the file is closed.
	_ = raw.Read(func(uintptr) (done bool) {
		for {
			n, err := unix.EpollWait(p.fd, events, 0)
			if errors.Is(err, unix.EINTR) {
				continue
			}
			for _, event := range events[:max(n, 0)] {
				p.wake(idOf(event))
			}
			if n < len(events) {
				return false
			}
		}
	})
}

func (p *Poller) add(id uint64, ready func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting[id] = ready
}

// take removes and returns what waits under id, or nil. So it runs once, however many try to wake it.
func (p *Poller) take(id uint64) func() {
	p.mu.Lock()
	defer p.mu.Unlock()
	ready := p.waiting[id]
	delete(p.waiting, id)
	return ready
}

func (p *Poller) wake(id uint64) {
	ready := p.take(id)
	if ready != nil {
		ready()
	}
}

// eventFor asks for one event, when there is something to read. The id goes in the 64 bits that the kernel hands back.
func eventFor(id uint64) unix.EpollEvent {
	return unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT, Fd: int32(id), Pad: int32(id >> 32)}
}

func idOf(event unix.EpollEvent) uint64 {
	return uint64(uint32(event.Pad))<<32 | uint64(uint32(event.Fd))
}

// A watch is one connection's place in a poller. Closing the connection takes it out of the kernel's set.
type watch struct {
	poller *Poller // nil if the connection has no descriptor
	conn   syscall.RawConn
	id     uint64
	added  bool
}

func (p *Poller) watch(conn syscall.Conn) watch {
	raw, err := conn.SyscallConn()
	if err != nil {
		return watch{}
	}
	return watch{poller: p, conn: raw, id: p.lastID.Add(1)}
}

// start has ready called once the connection can be read, or reports that it cannot.
func (w *watch) start(ready func()) bool {
	if w.poller == nil {
		return false
	}
	w.poller.add(w.id, ready)
	if w.arm() == nil {
		return true
	}
	// If it is gone, an event from before an interrupt has called it already.
	return w.poller.take(w.id) == nil
}

func (w *watch) arm() error {
	var refused error
	closed := w.conn.Control(func(fd uintptr) {
		operation := unix.EPOLL_CTL_ADD
		if w.added {
			operation = unix.EPOLL_CTL_MOD
		}
		event := eventFor(w.id)
		refused = unix.EpollCtl(w.poller.fd, operation, int(fd), &event)
		w.added = w.added || refused == nil
	})
	return errors.Join(closed, refused)
}

// interrupt calls what waits, if anything does.
func (w *watch) interrupt() {
	if w.poller != nil {
		w.poller.wake(w.id)
	}
}
