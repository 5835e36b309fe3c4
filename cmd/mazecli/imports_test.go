package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestOnlyTheWindowImportsFyne(t *testing.T) {
	const format = "{{.ImportPath}} {{.Deps}} {{.TestImports}} {{.XTestImports}}"
	out, err := exec.CommandContext(t.Context(), "go", "list", "-tags", "ci", "-f", format, "findapath/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	var users []string
	for line := range strings.Lines(string(out)) {
		importPath := strings.Fields(line)[0]
		isPartOfGUI := strings.HasPrefix(importPath, "findapath/gui/internal/")
		if strings.Contains(line, "fyne.io/") && !isPartOfGUI {
			users = append(users, importPath)
		}
	}
	got := strings.Join(users, " ")
	if got != "findapath/cmd/mazeapp findapath/gui" {
		t.Error(got)
	}
}
