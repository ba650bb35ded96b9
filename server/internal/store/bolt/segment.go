package bolt

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
)

const (
	// A frame is a checksum of the rest (4 bytes), the group's length (4) and number (8), and the group.
	frameHeader = 16
	// A segment grows by writing zeros, so that most syncs need not change the file's size or find it blocks.
	segmentStep = 256 << 10
	// numberLimit is more groups than a server writes in a lifetime. It spares the checksum of most bytes that are no frame.
	numberLimit = 1 << 48
)

type frame struct {
	number uint64
	group  []byte
}

func appendFrame(b []byte, f frame) []byte {
	start := len(b)
	b = append(b, 0, 0, 0, 0)
	b = binary.BigEndian.AppendUint32(b, uint32(len(f.group)))
	b = binary.BigEndian.AppendUint64(b, f.number)
	b = append(b, f.group...)
	binary.BigEndian.PutUint32(b[start:], crc32.Checksum(b[start+4:], castagnoli))
	return b
}

// cutFrame returns the frame that b begins with, if there is a whole one.
func cutFrame(b []byte) (f frame, whole bool) {
	if len(b) < frameHeader {
		return f, false
	}
	length := uint64(binary.BigEndian.Uint32(b[4:]))
	f.number = binary.BigEndian.Uint64(b[8:])
	if length > uint64(len(b)-frameHeader) || f.number >= numberLimit || length+f.number == 0 {
		return f, false
	}
	f.group = b[frameHeader : frameHeader+length]
	return f, binary.BigEndian.Uint32(b) == crc32.Checksum(b[4:frameHeader+length], castagnoli)
}

// A segment is one file of the journal: frames with consecutive numbers, and then whatever was
// there before, which is zeros, frames from before the checkpoint, or a write that never finished.
type segment struct {
	file        *os.File
	first, last uint64
	end, size   int
	buffer      []byte
}

func (s *segment) open(path string) (err error) {
	s.file, err = os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	// A killed server may have left a frame that only the system's cache has.
	return syncData(s.file)
}

// scan finds the segment's end in its content, and returns the frames after the checkpoint.
// It looks for a frame at every byte that none covers, so that damage hides nothing that follows it.
func (s *segment) scan(content []byte, checkpoint uint64) (frames []frame) {
	s.size = len(content)
	written := len(bytes.TrimRight(content, "\x00"))
	for at := 0; at < written; {
		f, whole := cutFrame(content[at:])
		if !whole {
			at++
			continue
		}
		at += frameHeader + len(f.group)
		if f.number > s.last {
			s.advance(f.number, at)
		}
		if f.number > checkpoint {
			frames = append(frames, frame{f.number, bytes.Clone(f.group)})
		}
	}
	return frames
}

func (s *segment) write(f frame) error {
	s.buffer = appendFrame(s.buffer[:0], f)
	end := s.end + len(s.buffer)
	// Growing comes first, so that a full disk leaves no frame behind.
	if end > s.size {
		if _, err := s.file.WriteAt(make([]byte, end+segmentStep-s.size), int64(s.size)); err != nil {
			return err
		}
		s.size = end + segmentStep
	}
	if _, err := s.file.WriteAt(s.buffer, int64(s.end)); err != nil {
		return err
	}
	if err := syncData(s.file); err != nil {
		return err
	}
	s.advance(f.number, end)
	return nil
}

func (s *segment) advance(number uint64, end int) {
	if s.end == 0 {
		s.first = number
	}
	s.last = number
	s.end = end
}
