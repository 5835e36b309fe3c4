// Package publish turns an assignment into a zip: a kit for students, or an autograder for Gradescope.
// It also opens a kit.
package publish

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/testset"
	"findapath/internal/platform/safefile"
)

// AssignmentName is the assignment's name at the root of either zip.
const AssignmentName = "assignment.toml"

// Source is what is published.
type Source struct {
	Assignment assignment.Assignment
	Path       string // of the assignment's file; its mazes are found from there
}

func (s Source) folder() string { return filepath.Dir(s.Path) }

// Package is a zip that has been put together, but not yet written.
type Package struct {
	Notes []string // sentences that the instructor should read

	entries []entry
	sources []string // the instructor's files, which it must not replace
}

type entry struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// newPackage also lists the instructor's mazes.
func newPackage(source Source) (p *Package, shown, hidden []string, err error) {
	shown, hidden, err = testset.Files(source.Assignment, source.folder())
	return &Package{sources: slices.Concat([]string{source.Path}, shown, hidden)}, shown, hidden, err
}

func (p *Package) add(name, text string) {
	p.entries = append(p.entries, entry{name: name, mode: 0o644, content: []byte(text)})
}

func (p *Package) addProgram(name string, content []byte) {
	p.entries = append(p.entries, entry{name: name, mode: 0o755, content: content})
}

// addAssignment writes it anew, which leaves out the instructor's comments.
func (p *Package) addAssignment(a assignment.Assignment) error {
	var text bytes.Buffer
	if err := assignment.Write(&text, a); err != nil {
		return err
	}
	p.add(AssignmentName, text.String())
	_, err := assignment.Read(&text)
	return err
}

// addMazes copies files from anywhere, and returns patterns that list them under the same names and in the same order.
// A pattern lists a folder by name, so a file that is out of that order begins another folder.
func (p *Package) addMazes(ctx context.Context, top string, paths []string) ([]string, error) {
	var patterns []string
	var folder, last string
	isTaken := map[string]bool{} // in lower case, for Windows and macOS
	for _, path := range paths {
		name := filepath.Base(path)
		if folder == "" || name <= last || isTaken[strings.ToLower(name)] {
			folder = top
			if len(patterns) > 0 {
				folder += "-" + strconv.Itoa(len(patterns)+1)
			}
			patterns = append(patterns, folder+"/[^.]*") // not what a file manager leaves there
			clear(isTaken)
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, safefile.Plain(err))
		}
		p.add(folder+"/"+strings.TrimLeft(name, "."), string(content))
		last = name
		isTaken[strings.ToLower(name)] = true
	}
	return patterns, ctx.Err()
}

// Save writes the zip whole or not at all. It refuses to replace the assignment or one of its mazes.
func (p *Package) Save(ctx context.Context, path string) error {
	if slices.ContainsFunc(p.sources, func(source string) bool { return safefile.IsSame(source, path) }) {
		return fmt.Errorf("%s is a part of the assignment, and would be lost; name another file", path)
	}
	if err := safefile.Write(ctx, path, p.write); err != nil {
		return fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	return nil
}

func (p *Package) write(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, e := range p.entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(e.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
