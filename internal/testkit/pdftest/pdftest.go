// Package pdftest reads a PDF back with Poppler, which shares no code with what wrote it.
package pdftest

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

// Pages returns the text of each page, with one space between words. It skips the test if Poppler is missing.
func Pages(t *testing.T, file []byte) []string {
	t.Helper()
	_, err := exec.LookPath("pdftotext")
	if err != nil {
		t.Skip("pdftotext is not installed")
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-enc", "UTF-8", "-", "-")
	command.Stdin = bytes.NewReader(file)
	command.Stderr = &complaints
	text, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("the PDF is not sound: %v %s", err, &complaints)
	}
	var pages []string
	for page := range strings.SplitSeq(strings.TrimSuffix(string(text), "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(page), " "))
	}
	return pages
}
