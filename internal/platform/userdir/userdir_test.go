package userdir

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"findapath/internal/platform/appinfo"
)

func TestAHomeThatCannotBeWrittenFallsBackToTemporaryFiles(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it sets Linux's variables")
	}
	config, temporary := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("XDG_CONFIG_HOME", config)
	got := Find()
	if got != filepath.Join(config, appinfo.ID) {
		t.Error(got)
	}
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(os.DevNull, "config"))
	got = Find()
	if !strings.HasPrefix(got, filepath.Join(temporary, appinfo.ID)) {
		t.Error(got)
	}
}
