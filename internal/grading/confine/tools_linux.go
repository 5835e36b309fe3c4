package confine

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var usualTools = strings.Fields("python3 python javac java gcc g++ cc c++ clang clang++ make")

// installedParts are what a tool needs of the folder that it is installed in. The rest may be private.
var installedParts = strings.Fields("bin lib lib64 libexec include conf release pyvenv.cfg *-linux-gnu Cellar opt")

// toolSet is what a cell needs for tools that are not among the system's files.
type toolSet struct {
	folders []string        // for the PATH
	shown   []string        // files and folders
	links   map[string]bool // those of shown that are to be copied as links
}

var foundTools = struct {
	sync.Mutex
	sets map[string]toolSet
}{sets: map[string]toolSet{}}

// findTools remembers its answers, as asking a shim takes as long as marking a student.
func findTools(extra []string) toolSet {
	key := strings.Join(append([]string{os.Getenv("PATH"), homeFolder()}, extra...), "\x00")
	foundTools.Lock()
	defer foundTools.Unlock()
	set, isFound := foundTools.sets[key]
	if isFound {
		return set
	}
	set = toolSet{links: map[string]bool{}}
	for _, name := range slices.Concat(extra, usualTools) {
		path, err := exec.LookPath(name)
		if err == nil && filepath.IsAbs(path) {
			set.add(behindShim(path))
		}
	}
	foundTools.sets[key] = set
	return set
}

func (t *toolSet) path() string {
	return strings.Join(slices.Concat(t.folders, []string{"/usr/local/bin", "/usr/bin", "/bin"}), ":")
}

// add shows a tool, and each link on the way to it.
func (t *toolSet) add(path string) {
	const mostLinks = 10
	folder := filepath.Dir(path)
	isUsual := folder == "/usr/local/bin" || folder == "/usr/bin" || folder == "/bin"
	if !isUsual && !slices.Contains(t.folders, folder) {
		t.folders = append(t.folders, folder)
	}
	for range mostLinks {
		target, err := os.Readlink(path)
		if !isSystem(path) {
			t.showInstallation(path, err == nil)
		}
		if err != nil {
			return
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
}

// showInstallation shows only the tool itself if its folder is the user's own, or is not a bin.
func (t *toolSet) showInstallation(tool string, isLink bool) {
	folder := filepath.Dir(tool)
	top := filepath.Dir(folder)
	home := realPath(homeFolder())
	parts := installedParts
	switch {
	case filepath.Base(folder) != "bin" || isInside(home, realPath(top)):
		parts = nil
	case realPath(top) == filepath.Join(home, ".local"):
		parts = []string{"lib", "libexec", "include"}
	}
	entries, _ := os.ReadDir(top)
	for _, entry := range entries {
		isPart := func(pattern string) bool {
			matches, _ := filepath.Match(pattern, entry.Name())
			return matches
		}
		if slices.ContainsFunc(parts, isPart) {
			t.show(filepath.Join(top, entry.Name()))
		}
	}
	t.show(tool)
	t.links[tool] = isLink
}

func (t *toolSet) show(path string) {
	_, err := os.Stat(path)
	isShown := slices.ContainsFunc(t.shown, func(folder string) bool { return isInside(path, folder) })
	if err == nil && !isShown {
		t.shown = append(t.shown, path)
	}
}

var javaHome = regexp.MustCompile(`java\.home = (.*)`)

// behindShim asks a shim of pyenv, asdf and the like which tool it stands for. A shim would not work in a cell, as it
// reads the user's settings.
func behindShim(path string) string {
	folder, name := filepath.Split(path)
	if filepath.Base(folder) != "shims" {
		return path
	}
	ctx, cancel := context.WithTimeout(context.Background(), closingTime)
	defer cancel()
	switch {
	case strings.HasPrefix(name, "python"):
		printed, err := exec.CommandContext(ctx, path, "-I", "-c", "import sys; print(sys.executable)").Output()
		if err == nil {
			return strings.TrimSpace(string(printed))
		}
	case strings.HasPrefix(name, "java"):
		printed, _ := exec.CommandContext(ctx, folder+"java", "-XshowSettings:properties", "-version").CombinedOutput()
		found := javaHome.FindSubmatch(printed)
		if found != nil {
			return filepath.Join(string(found[1]), "bin", name)
		}
	}
	return path
}
