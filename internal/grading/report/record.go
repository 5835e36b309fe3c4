package report

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
)

const (
	recordName    = ".find-a-path-report.json"
	recordVersion = 1
)

// record says what was written, so that the next marking can tell what has been changed since.
type record struct {
	Version int               `json:"version"`
	Hashes  map[string]string `json:"sha256"` // by path in the report, with a slash
}

// readRecord gives an empty record for one that is missing or broken. Every file then counts as changed.
func readRecord(folder string) record {
	var r record
	content, _ := os.ReadFile(filepath.Join(folder, recordName))
	if err := json.Unmarshal(content, &r); err != nil || r.Version != recordVersion {
		return record{}
	}
	return r
}

// hashOfFile is empty for a file that cannot be read.
func hashOfFile(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// ourHead is how every page of version 1.0.0 begins, which left no record.
var ourHead = regexp.MustCompile(`(?s)^<!doctype html>.*content="default-src 'none'; style-src 'unsafe-inline'">\s*` +
	`<title>(.*?)</title>\s*<style>\s*body \{ font: 16px/1\.5 system-ui, sans-serif; color: #1b2330;`)

// isOurPage reports whether a file is a page of a report, with the given title.
func isOurPage(path, title string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head, _ := io.ReadAll(io.LimitReader(file, 4096))
	match := ourHead.FindSubmatch(head)
	return match != nil && html.UnescapeString(string(match[1])) == title
}

// IsIn reports whether a report has been written to a folder.
func IsIn(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, recordName))
	return err == nil || isOurPage(filepath.Join(folder, SummaryName), "Class summary")
}

var partName = regexp.MustCompile(`^(marks|index|students|grades|gradebook|overrides)` +
	`(-\d{4}-\d\d-\d\d-[\d-]+)?(\.csv|\.html)?$`)

// IsPartName reports whether a name is that of a part of a report, or of a kept copy of one.
func IsPartName(name string) bool { return partName.MatchString(name) }
