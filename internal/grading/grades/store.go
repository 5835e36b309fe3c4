package grades

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/grading/convention"
	"findapath/internal/grading/scoring"
	"findapath/internal/platform/safefile"
)

// The results are kept beside the reports: one file for the class, and one for each different piece of work.
const (
	storeFolder  = ".find-a-path-class"
	className    = storeFolder + "/class.json"
	workFolder   = storeFolder + "/work"
	filesFolder  = storeFolder + "/files" // students' work that the instructor has asked to see
	storeVersion = 1
)

// storedClass has all that the reports are made from, but for each student's work. It has no seed.
type storedClass struct {
	Version    int                   `json:"version"`
	Title      string                `json:"title"`
	Search     algo.Algorithm        `json:"search"`
	Order      algo.Order            `json:"order"`
	Convention convention.Convention `json:"convention"`
	Scheme     scoring.Scheme        `json:"scheme"`
	Students   []storedStudent       `json:"students"`
	Notices    []string              `json:"notices"`
	Gradebook  storedGradebook       `json:"gradebook"`
	Source     source                `json:"source,omitzero"`
}

// storedStudent has the override with which the reports were last written.
type storedStudent struct {
	Student
	Work   string `json:"work"`             // its key, or empty if it could not be tried
	Digest string `json:"digest,omitempty"` // of their files, or empty if those were refused
}

type storedWork struct {
	Version int          `json:"version"`
	Work    scoring.Work `json:"work"`
	Notices []string     `json:"notices,omitempty"` // from unpacking it
	Doubts  []string     `json:"doubts,omitempty"`
}

func (s storedWork) write(w io.Writer) error { return json.NewEncoder(w).Encode(s) }

// store is a folder of reports.
type store string

func (s store) pathOf(name string) string { return filepath.Join(string(s), name) }

func (s store) workPath(key string) string { return s.pathOf(workFolder + "/" + key + ".json") }

// IsIn reports whether a folder has results for Open.
func IsIn(folder string) bool {
	_, err := os.Stat(store(folder).pathOf(className))
	return err == nil
}

func (s store) readClass() (storedClass, error) {
	var class storedClass
	content, err := os.ReadFile(s.pathOf(className))
	if errors.Is(err, fs.ErrNotExist) {
		return class, fmt.Errorf("no class has been marked into %s", s)
	}
	if err != nil {
		return class, fmt.Errorf("the results in %s cannot be read: %w", s, safefile.Plain(err))
	}
	err = json.Unmarshal(content, &class)
	if class.Version > storeVersion {
		return class, fmt.Errorf("the results in %s need a newer version of this program", s)
	}
	if err != nil || !class.isWhole() {
		return class, fmt.Errorf("the results in %s are damaged; mark the class again", s)
	}
	return class, nil
}

var keyForm = regexp.MustCompile(`^[0-9a-f]{32}$`)

func (c storedClass) isWhole() bool {
	isDamaged := func(s storedStudent) bool {
		return s.Work != "" && !keyForm.MatchString(s.Work) || s.Earned != nil && *s.Earned < 0
	}
	return c.Version == storeVersion && c.Scheme.Possible > 0 && !slices.ContainsFunc(c.Students, isDamaged)
}

func (c storedClass) write(w io.Writer) error { return json.NewEncoder(w).Encode(c) }

// readWork takes a damaged file for a missing one, as either is mended by running the program again.
func (s store) readWork(key string, scheme scoring.Scheme) (work storedWork, isKept bool) {
	content, err := os.ReadFile(s.workPath(key))
	if err != nil || json.Unmarshal(content, &work) != nil {
		return storedWork{}, false
	}
	return work, work.Version == storeVersion && work.Work.Fit(scheme)
}

func (s store) writeWork(ctx context.Context, key string, work storedWork) error {
	return safefile.Write(ctx, s.workPath(key), work.write)
}

// forgetOtherWork removes the work that is no longer any student's.
func (s store) forgetOtherWork(class storedClass) {
	isUsed := map[string]bool{}
	for _, student := range class.Students {
		isUsed[student.Work] = true
	}
	entries, _ := os.ReadDir(s.pathOf(workFolder))
	for _, entry := range entries {
		key := strings.TrimSuffix(entry.Name(), ".json")
		if keyForm.MatchString(key) && !isUsed[key] {
			_ = os.Remove(s.workPath(key)) // if it stays, it only takes room
		}
	}
}
