package bolt

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strings"
)

// A bucket is a sorted set of rows in the main file.
type bucket string

const (
	metaBucket  bucket = "meta"  // formatKey and checkpointKey
	headsBucket bucket = "heads" // table → its head and deadline
	logsBucket  bucket = "logs"  // table, 0, last seq → first seq, a run of entries
	dueBucket   bucket = "due"   // deadline, table → nothing
	itemsBucket bucket = "facts" // keyspace, key → value
)

// buckets has the meta bucket first, which says how to read the others.
var buckets = []bucket{metaBucket, headsBucket, logsBucket, dueBucket, itemsBucket}

// A row is a key and a value whose checksums have been verified.
type row struct {
	key, value []byte
	// damaged is true if only the key is sound. The value is then nil.
	damaged bool
}

// A stored value begins with two checksums: one of the bucket and the key, and one of those and the value.
// So a spoiled value is known to be the loss of its own key alone.
const checksumsSize = 8

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

var (
	errChecksum = errors.New("it fails its checksum")
	errBadKey   = errors.New("a key fails its checksum")
)

// bucketSums begin the checksums of each bucket's rows.
var bucketSums = func() map[bucket]uint32 {
	sums := map[bucket]uint32{}
	for _, b := range buckets {
		sums[b] = crc32.Checksum([]byte(b), castagnoli)
	}
	return sums
}()

// appendStored appends a value as it is stored.
func (b bucket) appendStored(stored, key, value []byte) []byte {
	keySum := crc32.Update(bucketSums[b], castagnoli, key)
	stored = binary.BigEndian.AppendUint32(stored, keySum)
	stored = binary.BigEndian.AppendUint32(stored, crc32.Update(keySum, castagnoli, value))
	return append(stored, value...)
}

// verify returns errBadKey if not even the key can be trusted.
func (b bucket) verify(key, stored []byte) (row, error) {
	if len(stored) < checksumsSize {
		return row{}, errBadKey
	}
	keySum := crc32.Update(bucketSums[b], castagnoli, key)
	value := stored[checksumsSize:]
	switch {
	case binary.BigEndian.Uint32(stored[4:]) == crc32.Update(keySum, castagnoli, value):
		return row{key: key, value: value}, nil
	case binary.BigEndian.Uint32(stored) == keySum:
		return row{key: key, damaged: true}, nil
	default:
		return row{}, errBadKey
	}
}

// describe names what a row is part of, for people.
func (b bucket) describe(key []byte) string {
	if b == headsBucket || b == logsBucket {
		return "table " + untilZero(key)
	}
	if b != itemsBucket || len(key) == 0 {
		return mainName
	}
	name := untilZero(key[1:])
	switch keyspace(key[:1]) {
	case indexes:
		return "table " + name
	case players, histories:
		return "player " + name
	case claims:
		return "the claim " + name
	default:
		return "an index in " + mainName
	}
}

func untilZero(key []byte) string {
	name, _, _ := strings.Cut(string(key), "\x00")
	return name
}
