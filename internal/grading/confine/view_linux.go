package confine

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Places in a cell.
const (
	keeperPath = "/find-a-path"
	cellFolder = "/sandbox"
)

// librarySymbols are hidden for speed: AddressSanitizer would unpack them to describe lines that no report shows.
const librarySymbols = "/usr/lib/debug"

// systemPatterns are the parts of the system that compilers and their programs need. The rest of /etc is left out.
var systemPatterns = strings.Fields("/usr /bin /sbin /lib /lib32 /lib64 /nix/store " +
	"/etc/alternatives /etc/ld.so.cache /etc/java* /etc/crypto-policies /etc/clang")

var systemPaths = sync.OnceValue(func() []string {
	var paths []string
	for _, pattern := range systemPatterns {
		found, _ := filepath.Glob(pattern)
		paths = append(paths, found...)
	}
	return paths
})

// mount is the arguments of bubblewrap that put something at a path.
type mount struct {
	path      string
	arguments []string
}

// view is bubblewrap's arguments for the files that a cell sees. Nothing is there unless it is named here.
func view(self string, tools toolSet, options Options) []string {
	hidden := realPaths(append([]string{homeFolder(), os.TempDir(), librarySymbols}, options.Hidden...))
	var mounts []mount
	var readOnly []string
	for _, path := range slices.Concat(systemPaths(), tools.shown) {
		target, err := os.Readlink(path)
		if err == nil && (tools.links[path] || isSystem(path) && isSystem(realPath(path))) {
			mounts = append(mounts, mount{path, []string{"--symlink", target, path}})
			continue
		}
		mounts = append(mounts, mount{path, []string{"--ro-bind", path, path}})
		for _, cover := range coversIn(path, hidden) {
			mounts = append(mounts, cover)
			readOnly = append(readOnly, "--remount-ro", cover.path)
		}
	}
	// A compiler that lives in /tmp keeps that from being the program's. TMPDIR still is.
	if !slices.ContainsFunc(tools.shown, func(path string) bool { return isInside(path, "/tmp") }) {
		mounts = append(mounts, mount{"/tmp", []string{"--symlink", cellFolder + "/tmp", "/tmp"}})
	}
	slices.SortStableFunc(mounts, func(a, b mount) int { return cmp.Compare(len(a.path), len(b.path)) })

	arguments := []string{"--proc", "/proc", "--dev", "/dev", "--ro-bind", self, keeperPath}
	arguments = append(arguments, scratch(cellFolder, options.diskBytes)...)
	arguments = append(arguments, scratch("/dev/shm", options.diskBytes/16)...)
	for _, m := range mounts {
		arguments = append(arguments, "--dir", filepath.Dir(m.path)) // left to itself, bwrap lets only root enter
		arguments = append(arguments, m.arguments...)
	}
	return slices.Concat(arguments, readOnly, []string{"--remount-ro", "/dev", "--remount-ro", "/"})
}

// coversIn puts something empty over each hidden path inside one that is shown.
func coversIn(shown string, hidden []string) []mount {
	var covers []mount
	source := realPath(shown)
	for _, path := range hidden {
		isCovered := slices.ContainsFunc(hidden, func(other string) bool {
			return other != path && isInside(path, other) && isInside(other, source)
		})
		info, err := os.Stat(path)
		if err != nil || isCovered || !isInside(path, source) {
			continue
		}
		inCell := shown + strings.TrimPrefix(path, source)
		if info.IsDir() {
			covers = append(covers, mount{inCell, []string{"--tmpfs", inCell}})
		} else {
			covers = append(covers, mount{inCell, []string{"--ro-bind", "/dev/null", inCell}})
		}
	}
	return covers
}

// canFixSize is false of bubblewrap before 0.7.
var canFixSize = sync.OnceValue(func() bool {
	help, err := exec.Command("bwrap", "--help").Output()
	return err != nil || strings.Contains(string(help), "--size")
})

// scratch is a folder in memory. What it holds also counts towards the limit on memory.
func scratch(path string, bytes int64) []string {
	arguments := []string{"--perms", "1777", "--tmpfs", path}
	if canFixSize() {
		return append([]string{"--size", strconv.FormatInt(bytes, 10)}, arguments...)
	}
	return arguments
}

func isInside(path, folder string) bool {
	return path == folder || strings.HasPrefix(path, strings.TrimSuffix(folder, "/")+"/")
}

func isSystem(path string) bool {
	isInSystem := slices.ContainsFunc(systemPaths(), func(folder string) bool { return isInside(path, folder) })
	home := homeFolder()
	return isInSystem && (home == "/" || !isInside(path, home))
}

func homeFolder() string { return filepath.Clean("/" + os.Getenv("HOME")) }

// realPath is whole and has no links, if the file exists.
func realPath(path string) string {
	whole, _ := filepath.Abs(path)
	resolved, err := filepath.EvalSymlinks(whole)
	if err != nil {
		return whole
	}
	return resolved
}

func realPaths(paths []string) []string {
	var resolved []string
	for _, path := range paths {
		if path != "" {
			resolved = append(resolved, realPath(path))
		}
	}
	slices.Sort(resolved)
	return slices.Compact(resolved)
}
