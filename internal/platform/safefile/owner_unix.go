//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner does what it may: only root can give a file away, but a user can keep a shared group.
func keepOwner(file *os.File, old fs.FileInfo) {
	stat, isUnix := old.Sys().(*syscall.Stat_t)
	if !isUnix {
		return
	}
	if err := file.Chown(int(stat.Uid), int(stat.Gid)); err != nil {
		const sameOwner = -1
		_ = file.Chown(sameOwner, int(stat.Gid))
	}
}
