package bolt

import (
	"os"
	"syscall"
)

// syncData leaves out the file's time of change, which would cost the file system a commit of its own.
func syncData(file *os.File) error {
	return os.NewSyscallError("fdatasync", syscall.Fdatasync(int(file.Fd())))
}

// mapFile returns nil if it cannot map the file.
func mapFile(file *os.File, size int) []byte {
	mapped, _ := syscall.Mmap(int(file.Fd()), 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	return mapped
}

func unmap(mapped []byte) error {
	if mapped == nil {
		return nil
	}
	return syscall.Munmap(mapped)
}
