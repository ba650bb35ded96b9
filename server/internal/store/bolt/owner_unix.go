//go:build unix

package bolt

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// handToOwner gives the store's files to the folder's owner. Else a command that root
// runs, such as an import, would leave files that the service cannot open.
func (f *folder) handToOwner() error {
	if os.Geteuid() != 0 {
		return nil
	}
	info, err := os.Stat(f.dir)
	if err != nil {
		return nil // the folder has been removed, and there is nothing to hand over
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	for _, name := range []string{mainName, segmentNames[0], segmentNames[1], markName, lockName} {
		err := os.Lchown(f.path(name), int(owner.Uid), int(owner.Gid))
		// A container's root may lack the right to give files away. It is then the service itself.
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, syscall.EROFS) {
			return err
		}
	}
	return nil
}
