package readcache

import (
	"container/list"
	"time"
)

// An lru keeps entries up to a total size, and drops those least recently used first.
type lru struct {
	bytes, mostBytes int
	byKey            map[string]*list.Element
	recentFirst      *list.List
}

func newLRU(mostBytes int) lru {
	return lru{mostBytes: mostBytes, byKey: map[string]*list.Element{}, recentFirst: list.New()}
}

// entryOverhead is about what an entry's own fields, and its places in the map and the list, take.
const entryOverhead = 400

func (e *entry) size() int     { return entryOverhead + len(e.key) + 2*cap(e.inputs) + e.bytes }
func (e *entry) expired() bool { return !time.Now().Before(e.expires) }

// get returns nil for an entry that is missing or has expired.
func (l *lru) get(key string) *entry {
	element := l.byKey[key]
	if element == nil || element.Value.(*entry).expired() {
		return nil
	}
	l.recentFirst.MoveToFront(element)
	return element.Value.(*entry)
}

func (l *lru) put(e *entry) {
	old := l.byKey[e.key]
	if old != nil {
		l.remove(old)
	}
	if e.expired() || e.size() > l.mostBytes {
		return
	}
	l.byKey[e.key] = l.recentFirst.PushFront(e)
	l.bytes += e.size()
	for last := l.recentFirst.Back(); last != nil; last = l.recentFirst.Back() {
		if l.bytes <= l.mostBytes && !last.Value.(*entry).expired() {
			return
		}
		l.remove(last)
	}
}

func (l *lru) remove(element *list.Element) {
	e := l.recentFirst.Remove(element).(*entry)
	delete(l.byKey, e.key)
	l.bytes -= e.size()
}
