package store

import "context"

// A Topic names a part of the store that can change. Redis's scripts write these names too.
type Topic string

// TableTopic changes with a table's index, so not with a move, and when the table is deleted.
func TableTopic(code string) Topic { return Topic("table:" + code) }

// ListTopic changes when a table is given an index that names the list. A table that leaves changes only its own topic.
func ListTopic(name string) Topic { return Topic("list:" + name) }

// PlayerTopic changes when a player is saved or deleted.
func PlayerTopic(id string) Topic { return Topic("player:" + id) }

// LeadersTopic changes when a player with a rank is saved.
const LeadersTopic Topic = "leaders"

// A ChangeFeed is a Store that other processes write to as well. It tells what
// they have changed, so that a server knows which of its cached answers still hold.
type ChangeFeed interface {
	// Changes returns what has changed since the call that gave cursor, which is empty the first time.
	// It covers every write that had been acknowledged, through any Store, when it was called.
	Changes(ctx context.Context, cursor string) (Changes, error)
}

// Changes is a stretch of a ChangeFeed.
type Changes struct {
	Topics []Topic
	// Missed means that the feed does not reach back to the cursor, so that anything may have changed.
	Missed bool
	Cursor string
}
