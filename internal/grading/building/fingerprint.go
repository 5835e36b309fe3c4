package building

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Fingerprint changes when a source of the program is saved, added or removed. It opens no file: it goes by their
// names, sizes and times, so it is cheap enough to ask for several times a second.
func Fingerprint(program string) uint64 {
	files := os.DirFS(program)
	names, err := listFiles(files)
	if err != nil { // it is a single file, or is missing for now
		entry := filepath.Base(program)
		files = os.DirFS(filepath.Dir(program))
		names = append(siblingsOf(files, entry), entry)
	} else if slices.ContainsFunc(names, isSource) {
		names = slices.DeleteFunc(names, func(name string) bool { return !isSource(name) })
	}

	hash := fnv.New64a()
	for _, name := range names {
		info, err := fs.Stat(files, name)
		if err == nil {
			_, _ = fmt.Fprintln(hash, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return hash.Sum64()
}

func isSource(name string) bool { return languageOf(name) != nil || isMakefile(path.Base(name)) }
