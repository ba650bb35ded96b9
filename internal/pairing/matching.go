package pairing

import "slices"

const nobody = -1

// match pairs off people and bots, which must be an even number together. Each person gets the nearest one in
// the list whom they have not met, and bots go to the last for whom takesBot is true. It repeats a meeting only if
// there is no way around that. There must be at least as many who take a bot as there are bots.
func match(people []int, bots int, takesBot func(person int) bool, met meetings) []Pair {
	all := slices.Concat(people, make([]int, bots))
	m := matching{mate: slices.Repeat([]int{nobody}, len(all))}
	for mostMeetings := 0; slices.Contains(m.mate, nobody); mostMeetings++ {
		m.allowed = func(i, j int) bool {
			a, b := max(all[i], all[j]), min(all[i], all[j])
			if b == Bot {
				return a != Bot && takesBot(a)
			}
			return a != b && met.of(a, b) <= mostMeetings
		}
		for bot := len(people); bot < len(all); bot++ {
			for i := range slices.Backward(people) {
				m.joinIfFree(i, bot)
			}
		}
		for i := range people {
			for j := i + 1; j < len(people) && m.mate[i] == nobody; j++ {
				m.joinIfFree(i, j)
			}
		}
		for i := range all {
			if m.mate[i] == nobody {
				m.augment(i)
			}
		}
	}
	var pairs []Pair
	for i, j := range m.mate {
		if i < j {
			pairs = append(pairs, Pair{all[i], all[j]})
		}
	}
	return pairs
}

// A matching pairs the vertices of a graph. It grows to the largest there is by Edmonds' blossom algorithm.
type matching struct {
	allowed func(i, j int) bool
	mate    []int

	// The rest belong to one search: its tree, the base of each vertex's blossom, and the vertices to look on from.
	parent, base, queue []int
	queued              []bool
}

func (m *matching) joinIfFree(i, j int) {
	if m.mate[i] == nobody && m.mate[j] == nobody && m.allowed(i, j) {
		m.mate[i], m.mate[j] = j, i
	}
}

// augment finds root a mate, if passing mates along a path can.
func (m *matching) augment(root int) {
	n := len(m.mate)
	m.parent, m.base, m.queued, m.queue = slices.Repeat([]int{nobody}, n), make([]int, n), make([]bool, n), nil
	for i := range m.base {
		m.base[i] = i
	}
	m.enqueue(root)
	for len(m.queue) > 0 {
		from := m.queue[0]
		m.queue = m.queue[1:]
		// Those left over are at the end of the list, so a search from there disturbs the leaders last.
		for to := n - 1; to >= 0; to-- {
			switch {
			case m.base[from] == m.base[to] || m.mate[from] == to || !m.allowed(from, to):
			case m.queued[to]:
				m.contract(from, to)
			case m.parent[to] != nobody:
			case m.mate[to] == nobody:
				m.parent[to] = from
				m.flip(to)
				return
			default:
				m.parent[to] = from
				m.enqueue(m.mate[to])
			}
		}
	}
}

func (m *matching) enqueue(i int) {
	if !m.queued[i] {
		m.queued[i] = true
		m.queue = append(m.queue, i)
	}
}

// flip swaps the matched and unmatched edges on the path from end to the root.
func (m *matching) flip(end int) {
	for end != nobody {
		parent := m.parent[end]
		next := m.mate[parent]
		m.mate[end], m.mate[parent] = parent, end
		end = next
	}
}

// contract makes one vertex of the odd cycle that the edge from a to b closes.
func (m *matching) contract(a, b int) {
	base := m.commonBase(a, b)
	inBlossom := make([]bool, len(m.mate))
	for _, edge := range []Pair{{a, b}, {b, a}} {
		at, child := edge[0], edge[1]
		for m.base[at] != base {
			inBlossom[m.base[at]], inBlossom[m.base[m.mate[at]]] = true, true
			m.parent[at] = child
			child = m.mate[at]
			at = m.parent[child]
		}
	}
	for i := range m.base {
		if inBlossom[m.base[i]] {
			m.base[i] = base
			m.enqueue(i)
		}
	}
}

// commonBase returns where the paths from a and b to the root meet.
func (m *matching) commonBase(a, b int) int {
	onPath := make([]bool, len(m.mate))
	a, b = m.base[a], m.base[b]
	onPath[a] = true
	for m.mate[a] != nobody {
		a = m.base[m.parent[m.mate[a]]]
		onPath[a] = true
	}
	for !onPath[b] {
		b = m.base[m.parent[m.mate[b]]]
	}
	return b
}
