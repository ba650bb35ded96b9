package shuffle

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/spades/spades/engine"
)

// A stream is the bytes of SHA-256(label, seed, entropy, counter), for the counter 0, 1, 2 and so on.
type stream struct {
	prefix  []byte
	counter uint32
	unread  []byte
}

func newStream(label string, seed Hash, entropy engine.BySeat[Entropy]) *stream {
	prefix := append([]byte(label), seed[:]...)
	for _, bytes := range entropy {
		prefix = append(prefix, bytes[:]...)
	}
	return &stream{prefix: prefix}
}

func (s *stream) next() int {
	if len(s.unread) == 0 {
		block := sha256.Sum256(binary.BigEndian.AppendUint32(s.prefix, s.counter))
		s.unread = block[:]
		s.counter++
	}
	b := s.unread[0]
	s.unread = s.unread[1:]
	return int(b)
}

// below draws a number from 0 to n-1. It passes over the top bytes, which would favour low numbers.
func (s *stream) below(n int) int {
	for {
		b := s.next()
		if b < 256-256%n {
			return b % n
		}
	}
}
