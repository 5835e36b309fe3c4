// Package download reads what a course's site delivers: it tells whose each file is, and unpacks one student's work.
package download

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"findapath/internal/grading/unpack"
	"findapath/internal/platform/safefile"
)

// Site is where a download came from.
type Site string

// The sites whose names for files are known.
const (
	Canvas      Site = "Canvas"
	Moodle      Site = "Moodle"
	Blackboard  Site = "Blackboard"
	Brightspace Site = "Brightspace"
	Gradescope  Site = "Gradescope"
	Folders     Site = "plain folders" // a folder or an archive for each student
)

// Download is a class's work, listed but not unpacked. Close it when every student has been dealt with.
type Download struct {
	Site      Site
	Students  []*Student // in order of name; no two have the same ID
	Unclaimed []string   // the files that are nobody's
	Notices   []string   // sentences on the whole download

	zip   *os.File
	spool spool
}

// Student is one student, and the attempt of theirs that counts. Its methods may be called from several goroutines.
type Student struct {
	ID      string // the site's own, or the folder's name
	Name    string // the ID, if the download has no better
	IsLate  bool   // only Canvas tells
	Attempt string // when it was handed in, in the site's words, if it tells
	Remarks

	// Refusal says why the work will not be unpacked, if the list of files already shows that.
	Refusal *Refusal

	files []unpack.File
	site  Site
}

// Remarks are sentences for the instructor about one student's files.
type Remarks struct {
	Notices []string
	Doubts  []string // what is marked may not be what the student meant, so someone should look
}

func (r *Remarks) notice(format string, values ...any) {
	r.Notices = appendNew(r.Notices, fmt.Sprintf(format, values...))
}

func (r *Remarks) doubt(format string, values ...any) {
	r.Doubts = appendNew(r.Doubts, fmt.Sprintf(format, values...))
}

// appendNew stops at a few sentences, or a zip of a thousand odd files would give a thousand.
func appendNew(sentences []string, sentence string) []string {
	const mostSentences = 10
	if len(sentences) == mostSentences || slices.Contains(sentences, sentence) {
		return sentences
	}
	return append(sentences, sentence)
}

// Open lists a zip or a folder. It passes over ours: any paths of the marker's own, such as the folder for reports.
func Open(ctx context.Context, path string, ours ...string) (*Download, error) {
	d := &Download{}
	files, err := d.list(ctx, path, ours)
	if err == nil {
		err = d.shareOut(ctx, files)
	}
	if err != nil {
		d.Close()
		return nil, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	return d, nil
}

// Close lets go of the zip.
func (d *Download) Close() {
	if d.zip != nil {
		_ = d.zip.Close() // it was only read
	}
	d.spool.remove()
}

var errNoStudents = errors.New("it has no students' work: give the zip from Canvas, Moodle, Blackboard, " +
	"Brightspace or Gradescope, or a folder with a folder for each student")

func (d *Download) shareOut(ctx context.Context, files []unpack.File) error {
	found, err := findLayout(ctx, files)
	if err != nil {
		return err
	}
	d.Site = found.site
	d.Notices = found.notices
	d.gather(found.claims)
	if len(d.Students) == 0 {
		return errNoStudents
	}
	if d.Site == Folders {
		d.refuseWholeClasses(ctx)
	}
	d.listUnclaimed(files, found)
	return nil
}
