package crashlog

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPanicOnAnyGoroutineIsLogged(t *testing.T) {
	crashInto := os.Getenv("CRASH_INTO") // set only in the child
	if crashInto != "" {
		Start(crashInto)
		go panic("on purpose")
		select {}
	}
	dir := t.TempDir()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), "CRASH_INTO="+dir)
	err := child.Run()
	log, _ := os.ReadFile(filepath.Join(dir, fileName))
	if err == nil || !strings.Contains(string(log), "panic: on purpose") {
		t.Errorf("%v\n%s", err, log)
	}
}
