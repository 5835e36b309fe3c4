package grades

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"findapath/internal/grading/download"
	"findapath/internal/grading/marking"
	"findapath/internal/grading/scoring"
)

// turn lets students who hand in the very same files share one run, and so one score.
type turn struct {
	sync.Mutex
	hasRun bool
}

func (m *marker) turnFor(key string) *turn {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.turns[key] == nil {
		m.turns[key] = new(turn)
	}
	return m.turns[key]
}

// notSaved is a result that could not be kept. It ends the marking, as the reports would fare no better.
type notSaved struct{ error }

// mark returns a student's result and the notices on their files. Their own trouble is a result, and not an error.
func (m *marker) mark(ctx context.Context, from *download.Student) (storedStudent, []string, error) {
	student := unmarked(from)
	student.Name = cmp.Or(marking.Printable(m.fullNames[student.ID]), student.Name)
	digest, err := from.Digest(ctx)
	var kept storedWork
	key := keyOf(m.conditions, digest)
	if err == nil {
		kept, err = m.workOf(ctx, from, key)
	}
	var unsaved notSaved
	switch {
	case ctx.Err() != nil:
		return storedStudent{}, nil, ctx.Err()
	case errors.As(err, &unsaved):
		return storedStudent{}, nil, err
	case err != nil:
		return storedStudent{Student: student.Untried(whyUntried(err)), Digest: digest}, nil, nil
	}

	student = student.With(kept.Work, m.paper.Scheme)
	doubts := slices.Concat(from.Doubts, kept.Doubts)
	if len(doubts) > 0 {
		student.Found = scoring.NeedsReview
		student.Remark = strings.TrimSpace(marking.Printable(strings.Join(doubts, " ")) + " " + student.Remark)
	}
	var notices []string
	for _, notice := range slices.Concat(from.Notices, kept.Notices) {
		notices = append(notices, student.Name+": "+notice)
	}
	return storedStudent{Student: student, Work: key, Digest: digest}, notices, nil
}

func unmarked(from *download.Student) Student {
	return Student{ID: marking.Printable(from.ID), Name: marking.Printable(from.Name), IsLate: from.IsLate}
}

func whyUntried(err error) string {
	var refusal *download.Refusal
	if errors.As(err, &refusal) {
		return marking.Printable(refusal.Error())
	}
	return "The work could not be run: " + marking.Printable(strings.TrimSuffix(err.Error(), ".")) + "."
}

// workOf runs a student's program, unless its result is kept. Trouble is never kept, so that it is tried again.
func (m *marker) workOf(ctx context.Context, from *download.Student, key string) (storedWork, error) {
	turn := m.turnFor(key)
	turn.Lock()
	defer turn.Unlock()
	kept, isKept := m.store.readWork(key, m.paper.Scheme)
	if isKept && (turn.hasRun || !m.job.Afresh) {
		return kept, nil
	}

	kept, err := m.try(ctx, from)
	if err != nil {
		return storedWork{}, err
	}
	if err := m.store.writeWork(ctx, key, kept); err != nil {
		return storedWork{}, notSaved{err}
	}
	turn.hasRun = true
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.ran++
	return kept, nil
}

// try lets a fault of ours that one program brings out cost that one result, and not the whole class's.
func (m *marker) try(ctx context.Context, from *download.Student) (kept storedWork, err error) {
	defer func() {
		fault := recover()
		if fault != nil {
			err = fmt.Errorf("there is a fault in the marking program: %v", fault)
		}
	}()
	kept.Version = storeVersion
	stated := m.job.Assignment.Program
	options := m.options
	options.Unpack = func(ctx context.Context, folder string) error {
		remarks, err := from.Unpack(ctx, folder, slices.Concat(stated.Build, stated.Run)...)
		kept.Notices = remarks.Notices
		kept.Doubts = remarks.Doubts
		return err
	}
	kept.Work, err = m.paper.Try(ctx, "", options)
	return kept, err
}
