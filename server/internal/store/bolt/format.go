package bolt

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/spades/spades/server/internal/store"
)

// Format is the version of the main file. Format 1 has no checksums, and Open upgrades it.
// Exports and Redis have a version of their own, store.Format.
const Format = 2

// The keys of the meta bucket.
var (
	formatKey     = []byte("format")
	checkpointKey = []byte("filed") // the number of the last group of the journal that the main file has
)

// encodeFormat puts the number first, where every release looks for it. The checksum
// that follows keeps a spoiled number from passing for another format.
func encodeFormat(format uint64) []byte {
	number := binary.AppendUvarint(nil, format)
	return binary.BigEndian.AppendUint32(number, crc32.Checksum(number, castagnoli))
}

var errNoFormat = errors.New("the number of its format is missing or spoiled")

func decodeFormat(value []byte) (format uint64, err error) {
	format, size := binary.Uvarint(value)
	// Format 1 has the number alone.
	bare := size > 0 && size == len(value) && format != Format
	switch {
	case format == 0 || !bare && !bytes.Equal(value, encodeFormat(format)):
		return 0, errNoFormat
	case format > Format:
		return 0, fmt.Errorf("format %d, where %d is the latest known here: %w", format, Format, store.ErrNewerFormat)
	default:
		return format, nil
	}
}
