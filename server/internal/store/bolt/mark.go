package bolt

import (
	"errors"
	"os"
)

// A mark is a file with the number of the last group that was synced, as an empty frame. Without it, a
// journal that has lost its end would look like one that ends there. It is never synced itself: a
// kill leaves it exact, and a power cut may leave it behind, but never ahead.
type mark struct {
	file *os.File
	// mapped is the file as memory, where the system allows that. It spares each group a system call.
	mapped []byte
	buffer []byte
}

func openMark(f *folder, number uint64) (*mark, error) {
	file, err := os.OpenFile(f.path(markName), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	m := &mark{file: file}
	m.set(number)
	m.mapped = mapFile(file, frameHeader)
	return m, nil
}

// set may fail without harm: the mark then lags, as after a power cut.
func (m *mark) set(number uint64) {
	m.buffer = appendFrame(m.buffer[:0], frame{number: number})
	if m.mapped == nil || guard(func() { copy(m.mapped, m.buffer) }) != nil {
		_, _ = m.file.WriteAt(m.buffer, 0)
	}
}

func (m *mark) close() error { return errors.Join(unmap(m.mapped), m.file.Close()) }

func readMark(f *folder) (number uint64, ok bool) {
	// A mark that cannot be read holds nothing that was stored, and the next start writes it anew.
	content, _ := os.ReadFile(f.path(markName))
	last, whole := cutFrame(content)
	return last.number, whole
}
