package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyTheWindowImportsFyne(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-tags", "ci", "-f", "{{.ImportPath}} {{.Deps}} {{.TestImports}} {{.XTestImports}}", "findapath/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	var users []string
	for line := range strings.Lines(string(out)) {
		if strings.Contains(line, "fyne.io/") {
			users = append(users, strings.Fields(line)[0])
		}
	}
	if got := strings.Join(users, " "); got != "findapath/cmd/mazeapp findapath/gui" {
		t.Error(got)
	}
}
