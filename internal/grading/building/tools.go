package building

import (
	"os/exec"
	"runtime"
)

// MissingTool is a compiler or the like that this machine lacks. It is no fault of the program.
type MissingTool struct {
	Name   string
	Advice string // how to get it on this system, if we know
}

func (m *MissingTool) Error() string {
	if m.Advice == "" {
		return m.Name + " is needed, but is not installed or is not on the PATH"
	}
	return m.Name + " is needed, but is not installed or is not on the PATH; " + m.Advice
}

// findTool returns the first of some names that is on the PATH.
func findTool(names ...string) (string, error) {
	for _, name := range names {
		if isOnPath(name) {
			return name, nil
		}
	}
	return "", &MissingTool{Name: names[0], Advice: adviceFor(names[0], installer())}
}

func isOnPath(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

// installer names the way in which this system gets its programs.
func installer() string {
	if runtime.GOOS != "linux" {
		return runtime.GOOS
	}
	for _, name := range []string{"dnf", "pacman"} {
		if isOnPath(name) {
			return name
		}
	}
	return "apt"
}

var (
	getCompilers = map[string]string{
		"apt":     "sudo apt install build-essential",
		"dnf":     "sudo dnf install gcc gcc-c++ make",
		"pacman":  "sudo pacman -S base-devel",
		"darwin":  "xcode-select --install",
		"windows": "MSYS2 (msys2.org), and put the folder that has it on the PATH",
	}
	getJava = map[string]string{
		"apt":     "sudo apt install default-jdk",
		"dnf":     "sudo dnf install java-latest-openjdk-devel",
		"pacman":  "sudo pacman -S jdk-openjdk",
		"darwin":  "the JDK installer from adoptium.net",
		"windows": "the JDK installer from adoptium.net",
	}
	getPython = map[string]string{
		"apt":     "sudo apt install python3",
		"dnf":     "sudo dnf install python3",
		"pacman":  "sudo pacman -S python",
		"darwin":  "xcode-select --install",
		"windows": "the installer from python.org",
	}
)

func adviceFor(tool, installer string) string {
	var way string
	switch tool {
	case "gcc", "g++", "cc", "c++", "make":
		way = getCompilers[installer]
	case "javac", "java":
		way = getJava[installer]
	case "python3", "python", "py":
		way = getPython[installer]
	}
	if way == "" {
		return ""
	}
	return "get it with " + way
}
