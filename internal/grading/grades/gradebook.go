package grades

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"findapath/internal/grading/download"
	"findapath/internal/grading/gradebook"
	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/marking"
	"findapath/internal/platform/safefile"
)

// storedGradebook is what gradebook.csv is made from, so that an override can have it written again.
type storedGradebook struct {
	Site   download.Site `json:"site"`
	Export []byte        `json:"export,omitempty"` // the instructor's own, as it was given
	Column string        `json:"column,omitempty"`
}

// gradebookFor also fills in any export for a trial, so that a fault in it shows before the long wait.
func gradebookFor(job Job, title string, delivered *download.Download) (storedGradebook, error) {
	stored := storedGradebook{Site: delivered.Site, Column: job.Column}
	if job.Gradebook == "" {
		return stored, nil
	}
	var err error
	stored.Export, err = readExport(job.Gradebook)
	if err != nil {
		return stored, fmt.Errorf("%s: %w", job.Gradebook, safefile.Plain(err))
	}
	blank := blankSheet(delivered)
	blank.Title = title
	blank.Scheme.Possible = job.Assignment.Possible()
	if _, err := stored.fill(io.Discard, stored.scoresOf(blank)); err != nil {
		return stored, fmt.Errorf("%s: %w", job.Gradebook, err)
	}
	return stored, nil
}

func blankSheet(delivered *download.Download) *gradesheet.Sheet {
	blank := &gradesheet.Sheet{}
	for _, from := range delivered.Students {
		blank.Students = append(blank.Students, unmarked(from))
	}
	return blank
}

// fullNames has, by ID, the names that the export spells better than the download does. With no export, those
// of the last marking into the folder stay, so that the pages keep their names.
func (g storedGradebook) fullNames(delivered *download.Download, folder store) map[string]string {
	blank := blankSheet(delivered)
	export, err := gradebook.Read(bytes.NewReader(g.Export))
	if err == nil {
		return export.FullNames(g.scoresOf(blank))
	}
	before, _ := folder.readClass() // there may be none
	namesBefore := map[string]string{}
	for _, student := range before.Students {
		namesBefore[student.ID] = student.Name
	}
	names := map[string]string{}
	for _, student := range blank.Students {
		if g.Site == download.Canvas && gradebook.SameLetters(student.Name, namesBefore[student.ID]) {
			names[student.ID] = namesBefore[student.ID]
		}
	}
	return names
}

func readExport(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, gradebook.MaxBytes+1)) // package gradebook refuses that much
}

func (g storedGradebook) scoresOf(sheet *gradesheet.Sheet) gradebook.Scores {
	scores := gradebook.Scores{Title: sheet.Title, Possible: sheet.Scheme.Possible, Site: g.Site}
	for _, student := range sheet.Students {
		points, _ := student.Score()
		grade := gradebook.Grade{ID: student.ID, Name: student.Name, Points: points, IsSettled: student.IsSettled()}
		scores.Grades = append(scores.Grades, grade)
	}
	return scores
}

func (g storedGradebook) fill(w io.Writer, scores gradebook.Scores) ([]string, error) {
	export, err := gradebook.Read(bytes.NewReader(g.Export))
	if err != nil {
		return nil, err
	}
	return export.Fill(w, scores, g.Column)
}

// content returns the content of gradebook.csv, and notices on it.
func (g storedGradebook) content(sheet *gradesheet.Sheet) ([]byte, []string, error) {
	write := gradebook.WriteNew
	if len(g.Export) > 0 {
		write = g.fill
	}
	var content bytes.Buffer
	notices, err := write(&content, g.scoresOf(sheet))
	for i, notice := range notices {
		notices[i] = marking.Printable(notice)
	}
	return content.Bytes(), notices, err
}
