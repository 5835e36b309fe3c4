package safefile

import (
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"time"

	"findapath/internal/platform/process"
)

// A process that is killed cannot remove its temporary files. So each is named for its machine and its process,
// and a later write to the same folder removes those whose process has gone.

// temporaryName also fits the files of version 1.0.0, which name no machine or process.
var temporaryName = regexp.MustCompile(`^\.saving-(?:([0-9a-f]{8})-([0-9]{1,9})-)?[A-Z2-7]{10}$`)

// longestWrite is the age at which a temporary file is left over, whoever made it.
const longestWrite = 24 * time.Hour

var thisMachine = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(name)))
})

func temporaryPath(folder string) string {
	return filepath.Join(folder, fmt.Sprintf(".saving-%s-%d-%s", thisMachine(), os.Getpid(), rand.Text()[:10]))
}

// sweptFolders keeps a process that writes many files to one folder from listing it for each.
var sweptFolders sync.Map

func sweep(folder string) {
	_, isSwept := sweptFolders.LoadOrStore(folder, true)
	if isSwept {
		return
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if isLeftOver(entry) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func isLeftOver(entry fs.DirEntry) bool {
	parts := temporaryName.FindStringSubmatch(entry.Name())
	if parts == nil || !entry.Type().IsRegular() {
		return false
	}
	machine := parts[1]
	writer, _ := strconv.Atoi(parts[2])
	if machine == thisMachine() && process.HasEnded(writer) {
		return true
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > longestWrite
}
