package bolt

import (
	"bytes"
	"errors"

	"go.etcd.io/bbolt"

	"github.com/spades/spades/server/internal/store"
)

var errOutOfOrder = errors.New("keys are out of order")

// A readTx reads verified rows from the main file. Their bytes last until it ends.
type readTx struct {
	file *mainFile
	// tx begins when it is first needed, which for a group of moves is seldom.
	tx *bbolt.Tx
}

func (t *readTx) end() {
	if t.tx != nil {
		_ = t.tx.Rollback()
		t.tx = nil
	}
}

// A cursor moves over a bucket. Past either end it gives a row with a nil key.
type cursor struct {
	bolt   *bbolt.Cursor
	bucket bucket
	// from names what is being read, if that fails.
	from []byte
}

// seek returns a cursor on the first row from key on.
func (t *readTx) seek(in bucket, key []byte) (c cursor, found row, err error) {
	if t.tx == nil {
		t.tx, err = t.file.begin(false)
		if err != nil {
			return c, found, err
		}
	}
	c = cursor{bucket: in, from: key}
	found, err = c.move(func() ([]byte, []byte) {
		c.bolt = t.tx.Bucket([]byte(in)).Cursor()
		return c.bolt.Seek(key)
	})
	if err == nil && found.key != nil && bytes.Compare(found.key, key) < 0 {
		err = c.damaged(errOutOfOrder)
	}
	return c, found, err
}

// previous moves to the row before found, which seek returned.
func (c *cursor) previous(found row) (row, error) {
	step := c.bolt.Prev
	if found.key == nil {
		step = c.bolt.Last
	}
	before, err := c.move(step)
	if err == nil && before.key != nil && bytes.Compare(before.key, c.from) >= 0 {
		err = c.damaged(errOutOfOrder)
	}
	return before, err
}

func (c *cursor) move(step func() (key, stored []byte)) (found row, err error) {
	pageErr := guard(func() {
		key, stored := step()
		if key != nil {
			found, err = c.bucket.verify(key, stored)
		}
	})
	if pageErr != nil || err != nil {
		return row{}, c.damaged(errors.Join(pageErr, err))
	}
	return found, nil
}

func (c *cursor) damaged(cause error) error { return store.Damaged(c.bucket.describe(c.from), cause) }

// find implements rowSource.
func (t *readTx) find(in bucket, key []byte) (row, error) {
	c, found, err := t.seek(in, key)
	if err != nil || bytes.Equal(found.key, key) {
		return found, err
	}
	// A key is surely absent only if both of its neighbours are sound. Else one of them may be the key, spoiled.
	_, err = c.previous(found)
	return row{}, err
}

// ascend implements rowSource.
func (t *readTx) ascend(in bucket, from []byte, yield func(row) bool) error {
	c, found, err := t.seek(in, from)
	if err == nil && !bytes.Equal(found.key, from) {
		_, err = t.find(in, from)
	}
	for err == nil && found.key != nil && yield(found) {
		found, err = c.move(c.bolt.Next)
	}
	return err
}

// descend yields the rows whose keys are less than below, greatest first.
func (t *readTx) descend(in bucket, below []byte, yield func(row) bool) error {
	c, found, err := t.seek(in, below)
	if err == nil {
		found, err = c.previous(found)
	}
	for err == nil && found.key != nil && yield(found) {
		found, err = c.move(c.bolt.Prev)
	}
	return err
}
