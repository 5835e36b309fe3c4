package main

import (
	"os"
	"strings"
	"testing"
)

func TestAPublishedKitIsAnAssignmentForTest(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	for name, text := range map[string]string{
		"lab.toml": "version = 1\ntests = {seed = 5, random = 0, files = ['own.maze']}",
		"own.maze": "1 3\n1 1\n1 3\n1 2\n",
		"a.c":      "#include <stdio.h>\n" + `int main() { puts("No path"); }`,
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command string
		status  int
		want    string
	}{
		{"publish lab.toml --for students -o kit.zip", statusYes, "samples with answers"},
		{"test a.c --assignment kit.zip --json", statusNo, `{"maze":"own","verdict":"correct"`},
		{"publish lab.toml --for students -o lab.toml", statusFailed, "would be lost"},
		{"publish lab.toml --for students -o kit.zip --minutes 5", statusFailed, "only for --for gradescope"},
		{"publish lab.toml --for gradescope -o site.zip --minutes 0", statusFailed, "from 1 to"},
		{"publish lab.toml --for gradescope -o site.zip --mazecli a.c", statusFailed, "a.c is not mazecli"},
		{"test a.c --assignment site.zip", statusFailed, "site.zip: there is no such file"},
	} {
		var printed strings.Builder
		status := run(t.Context(), strings.Fields(c.command), nil, &printed, &printed)
		if status != c.status || !strings.Contains(printed.String(), c.want) {
			t.Errorf("%s: status %d: %s", c.command, status, printed.String())
		}
	}
}
