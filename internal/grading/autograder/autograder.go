// Package autograder marks one submission on Gradescope, as mazecli grade would.
package autograder

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/download"
	"findapath/internal/grading/publish"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/trial"
	"findapath/internal/platform/safefile"
)

// Run marks top/submission by the assignment in top/source, and writes top/results/results.json within a time limit.
// Whatever goes wrong with the marking is said in that file. The error is only that the file could not be written.
func Run(ctx context.Context, top string, limit time.Duration) error {
	began := time.Now()
	// The site may end us without warning, as when a program takes all of its memory.
	if err := write(ctx, top, unmarked("The autograder was stopped before it had finished.", "")); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	found, err := mark(limited, top)
	var refusal *download.Refusal
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		why := fmt.Sprintf("The marking was stopped after %g s, as the site allows no more.", limit.Seconds())
		found = unmarked(why, "")
	case errors.As(err, &refusal):
		found = unmarked(refusal.Reason, "")
	case err != nil: // its words may name a hidden maze
		found = unmarked("Your program could not be tried.", err.Error())
	}
	found.Seconds = int(time.Since(began).Seconds())
	return write(ctx, top, found)
}

func write(ctx context.Context, top string, found results) error {
	text, err := json.MarshalIndent(found, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(top, "results"), 0o700); err != nil {
		return err
	}
	return safefile.WriteBytes(ctx, filepath.Join(top, "results", "results.json"), text)
}

func mark(ctx context.Context, top string) (results, error) {
	secrets, err := lockAway(top)
	if err != nil {
		return results{}, err
	}
	paper, err := readPaper(ctx, filepath.Join(top, "source"))
	if err != nil {
		return results{}, err
	}
	folder, err := os.MkdirTemp("", "find-a-path-")
	if err != nil {
		return results{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	program, doubts, err := unpackSubmission(ctx, filepath.Join(top, "submission"), folder, paper.Assignment.Program)
	if err != nil {
		return results{}, err
	}
	work, err := paper.Try(ctx, program, trial.Options{Confine: &confine.Options{InContainer: true, Hidden: secrets}})
	if err != nil {
		return results{}, err
	}
	if len(doubts) > 0 {
		work.Status = scoring.NeedsReview
		work.Remark = strings.TrimSpace(strings.Join(doubts, " ") + " " + work.Remark)
	}
	return resultsOf(paper.Scheme, work), nil
}

// lockAway shuts other users out of the site's files, and lists them. The metadata has earlier results in it.
func lockAway(top string) ([]string, error) {
	var secrets []string
	for _, name := range []string{"source", "results", "submission", "submission_metadata.json"} {
		path := filepath.Join(top, name)
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if err := os.Chmod(path, info.Mode().Perm()&0o700); err != nil {
			return nil, err
		}
		secrets = append(secrets, path)
	}
	return secrets, nil
}

func readPaper(ctx context.Context, source string) (*scoring.Paper, error) {
	file, err := os.Open(filepath.Join(source, publish.AssignmentName))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	a, err := assignment.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", publish.AssignmentName, err)
	}
	return scoring.NewPaper(ctx, a, source)
}

// unpackSubmission reads it as a class of one, so that inner zips and renamed files fare as they do in a download.
// It returns the program's folder, and any doubts.
func unpackSubmission(ctx context.Context, from, folder string, stated assignment.Program) (string, []string, error) {
	const name = "student"
	classFolder := filepath.Join(folder, "class")
	program := filepath.Join(folder, "program")
	// With a second student, no one could take the first one's folder for a wrapper round the class.
	other := filepath.Join(classFolder, "other")
	err := errors.Join(
		os.Mkdir(program, 0o700),
		os.CopyFS(filepath.Join(classFolder, name), os.DirFS(from)),
		os.Mkdir(other, 0o700),
		os.WriteFile(filepath.Join(other, "main.c"), nil, 0o600),
	)
	if err != nil {
		return "", nil, err
	}
	class, err := download.Open(ctx, classFolder)
	if err != nil {
		return "", nil, err
	}
	defer class.Close()
	place := slices.IndexFunc(class.Students, func(s *download.Student) bool { return s.ID == name })
	if place < 0 && class.Site == download.Folders {
		return program, nil, nil // nothing was handed in
	}
	if place < 0 {
		return "", nil, fmt.Errorf("the submission looks like a download from %s", class.Site)
	}
	student := class.Students[place]
	remarks, err := student.Unpack(ctx, program, slices.Concat(stated.Build, stated.Run)...)
	return program, slices.Concat(student.Doubts, remarks.Doubts), err
}
