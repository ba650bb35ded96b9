package table

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"strconv"
)

// A receipt is how a stored command is known if it is sent again. It is stored as [sender, content].
type receipt struct {
	sender  uint32 // a hash of the player's id
	content uint32 // a hash of what the command said
}

func (r receipt) appendJSON(data []byte) []byte {
	data = append(data, '[')
	data = strconv.AppendUint(data, uint64(r.sender), 10)
	data = append(data, ',')
	data = strconv.AppendUint(data, uint64(r.content), 10)
	return append(data, ']')
}

func (r receipt) MarshalJSON() ([]byte, error) { return r.appendJSON(nil), nil }

func (r *receipt) UnmarshalJSON(data []byte) error {
	var pair [2]uint32
	err := json.Unmarshal(data, &pair)
	r.sender, r.content = pair[0], pair[1]
	return err
}

func receiptOf(r *Request) receipt {
	content := make([]byte, 0, 128)
	content = append(content, r.ID...)
	content = append(content, r.Type...)
	for _, n := range [...]int{orNone(r.Turn), orNone(r.Tricks), orNone(r.Card), orNone(r.Seat)} {
		content = strconv.AppendInt(append(content, ' '), int64(n), 10)
	}
	content = strconv.AppendUint(append(content, ' '), uint64(r.Cards), 16)
	content = strconv.AppendBool(content, r.Blind)
	content = append(content, r.Player...)
	content = append(content, r.Level...)
	content = append(content, r.Bytes...)
	if r.Sure != nil {
		content = fmt.Append(content, *r.Sure, orNone(r.Possible))
	}
	if r.Settings != nil {
		settings, _ := json.Marshal(r.Settings)
		content = append(content, settings...)
	}
	return receipt{sender: hash([]byte(r.From.ID)), content: hash(content)}
}

func orNone[N ~int | ~uint8](n *N) int {
	if n == nil {
		return -1
	}
	return int(*n)
}

func hash(data []byte) uint32 {
	h := fnv.New32a()
	_, _ = h.Write(data)
	return h.Sum32()
}

// receipts is a list that only grows, and whose copies are independent without being
// costly: the latest few lie in the value itself, and a full block never changes.
type receipts struct {
	count  int
	latest [receiptsABlock]receipt
	older  *receiptBlock
}

const receiptsABlock = 16

type receiptBlock struct {
	older    *receiptBlock
	receipts [receiptsABlock]receipt
}

func (all *receipts) add(r receipt) {
	all.latest[all.count%receiptsABlock] = r
	all.count++
	if all.count%receiptsABlock == 0 {
		all.older = &receiptBlock{all.older, all.latest}
	}
}

func (all *receipts) newestFirst() iter.Seq[receipt] {
	return func(yield func(receipt) bool) {
		block, older := all.latest[:all.count%receiptsABlock], all.older
		for {
			for _, r := range slices.Backward(block) {
				if !yield(r) {
					return
				}
			}
			if older == nil {
				return
			}
			block, older = older.receipts[:], older.older
		}
	}
}

// last returns up to n of the newest, oldest first.
func (all *receipts) last(n int) []receipt {
	var found []receipt
	for r := range all.newestFirst() {
		if len(found) == n {
			break
		}
		found = append(found, r)
	}
	slices.Reverse(found)
	return found
}

func (c *Change) keepReceipt(r receipt) {
	if r != (receipt{}) {
		c.receipt = r
		c.receipts.add(r)
	}
}

// repeats reports whether r is that of a stored command. A move names its turn, so it
// is known however old it is. Any other must be the sender's latest, since clients reuse ids.
func (t *Table) repeats(r receipt, move bool) bool {
	for kept := range t.receipts.newestFirst() {
		if kept == r {
			return true
		}
		if kept.sender == r.sender && !move {
			return false
		}
	}
	return false
}
