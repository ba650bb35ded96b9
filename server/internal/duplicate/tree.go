package duplicate

import (
	"hash/maphash"
	"iter"
)

// An ordered key compares itself with another, as [cmp.Compare] does.
type ordered[K any] interface {
	comparable
	compare(other K) int
}

// A tree is a sorted map that is never changed: adding or removing a key copies only the path to it. It
// knows each key's place. It is a treap, whose shape follows from hashes of its keys. The empty tree is nil.
type tree[K ordered[K], V any] struct {
	key         K
	value       V
	priority    uint64
	size        int
	left, right *tree[K, V]
}

// priorities decide only how a tree is balanced, and nothing that can be seen from outside.
var priorities = maphash.MakeSeed()

func (t *tree[K, V]) len() int {
	if t == nil {
		return 0
	}
	return t.size
}

func (t *tree[K, V]) get(key K) (value V) {
	for t != nil && t.key != key {
		if key.compare(t.key) < 0 {
			t = t.left
		} else {
			t = t.right
		}
	}
	if t == nil {
		return value
	}
	return t.value
}

// before counts the keys that are less than key.
func (t *tree[K, V]) before(key K) (count int) {
	for t != nil {
		if key.compare(t.key) <= 0 {
			t = t.left
			continue
		}
		count += t.left.len() + 1
		t = t.right
	}
	return count
}

func (t *tree[K, V]) withChildren(left, right *tree[K, V]) *tree[K, V] {
	return &tree[K, V]{t.key, t.value, t.priority, left.len() + 1 + right.len(), left, right}
}

func (t *tree[K, V]) with(key K, value V) *tree[K, V] {
	return t.insert(&tree[K, V]{key: key, value: value, priority: maphash.Comparable(priorities, key)})
}

// insert puts a node as deep as its priority says, in the place of any with the same key.
func (t *tree[K, V]) insert(node *tree[K, V]) *tree[K, V] {
	switch {
	case t == nil || node.priority >= t.priority:
		return node.withChildren(t.split(node.key))
	case node.key.compare(t.key) < 0:
		return t.withChildren(t.left.insert(node), t.right)
	default:
		return t.withChildren(t.left, t.right.insert(node))
	}
}

func (t *tree[K, V]) without(key K) *tree[K, V] {
	less, more := t.split(key)
	return less.join(more)
}

// split returns the keys below key, and those above it.
func (t *tree[K, V]) split(key K) (less, more *tree[K, V]) {
	switch {
	case t == nil:
		return nil, nil
	case key == t.key:
		return t.left, t.right
	case key.compare(t.key) < 0:
		less, more = t.left.split(key)
		return less, t.withChildren(more, t.right)
	default:
		less, more = t.right.split(key)
		return t.withChildren(t.left, less), more
	}
}

// join needs every key of more to be above those of t.
func (t *tree[K, V]) join(more *tree[K, V]) *tree[K, V] {
	switch {
	case t == nil:
		return more
	case more == nil:
		return t
	case t.priority > more.priority:
		return t.withChildren(t.left, t.right.join(more))
	default:
		return more.withChildren(t.join(more.left), more.right)
	}
}

// from yields the keys in order, without the first skip of them.
func (t *tree[K, V]) from(skip int) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) { t.walk(skip, yield) }
}

func (t *tree[K, V]) walk(skip int, yield func(K, V) bool) (goOn bool) {
	if t == nil || skip >= t.size {
		return true
	}
	if !t.left.walk(skip, yield) {
		return false
	}
	skip -= t.left.len()
	if skip <= 0 && !yield(t.key, t.value) {
		return false
	}
	return t.right.walk(skip-1, yield)
}
