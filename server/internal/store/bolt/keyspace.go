package bolt

// An item is a key and a value. Items hold all that is stored but logs and deadlines.
// A keyspace is the prefix that a sorted set of items shares.
type keyspace string

const (
	indexes keyspace = "i" // table → index
	claims  keyspace = "c" // claim → table
	counts  keyspace = "n" // keyspace → how many items it has, for lists and histories
	players keyspace = "p" // id → player
	keys    keyspace = "k" // key → id
	ranks   keyspace = "r" // place → nothing

	// Each of these begins many keyspaces, one for each list or player.
	lists     keyspace = "l"
	histories keyspace = "h"
	credited  keyspace = "t"
)

func listOf(name string) keyspace   { return lists + keyspace(name) + "\x00" }   // place → nothing
func historyOf(id string) keyspace  { return histories + keyspace(id) + "\x00" } // place → credit
func creditedOf(id string) keyspace { return credited + keyspace(id) + "\x00" }  // table → nothing

type itemKey struct {
	in  keyspace
	key string
}

// stored returns the item's key in the main file.
func (k itemKey) stored() []byte { return []byte(string(k.in) + k.key) }
