// Package trial builds a student's program, runs it on mazes, and finds the smallest maze that breaks it.
// It is the one package that the window and mazecli need for that.
package trial

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/building"
	"findapath/internal/grading/check"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/diagnosis"
	"findapath/internal/grading/testset"
	"findapath/internal/text/phrase"
	"findapath/model"
)

// Rights is to be said once, before a program is first run.
const Rights = "The program runs with your own rights: it can read and change your files. Run only code that you trust."

// UsualHunt is how long to hunt if the user does not say.
const UsualHunt = time.Second

// Case is a maze with a name.
type Case = testset.Case

// Options say what to try, beside what the assignment says. The zero value is the fixed mazes, and no hunt.
type Options struct {
	Hunt      time.Duration // how long to look for a failure, if the fixed mazes show none
	Extra     []Case        // such as the student's own; they come after the fixed mazes
	OnlyExtra bool          // try nothing else, and do not shrink
	Last      *model.Maze   // the last trial's smallest failure, which is tried first

	// Exam, if it is not nil, makes this a trial for marks. It takes the place of the four above.
	Exam *Exam

	AssignmentFolder string   // where the assignment's own mazes are looked for
	Command          []string // if set, it is run as it is, and the program's path is not used

	// Unpack, if it is not nil, puts the program into an empty folder, and the program's path is not used.
	// That folder is the trial's, so it is removed even by Abandon.
	Unpack func(ctx context.Context, folder string) error

	// Confine, if it is not nil, sends every build and run through a sandbox. AssignmentFolder is hidden too.
	// If there can be no sandbox, or it fails, Run returns an error: a *confine.Unavailable or confine.ErrBroken.
	Confine *confine.Options
}

// Summary is the end of a trial.
type Summary struct {
	Verdict  Verdict // that of Smallest, if a maze failed
	Headline string
	Message  string

	Results  []Result // those of the stage Fixed
	Passed   int
	Hunted   int           // how many more mazes the hunt tried
	Smallest *Result       // nil if no maze failed
	Bug      diagnosis.Bug // zero unless just one known bug fits
	Notes    []string      // on mazes that were left out

	// These are only for an exam.
	Worst      *Result // the failure that Smallest was shrunk from
	IsUnsteady bool    // the program got that maze right when it was run again

	// Caution ends the message, if something is amiss that no verdict shows. It changes no verdict and no mark.
	Caution      string
	MayLackInput bool // the program found no path at all, so it may expect its maze in another way

	BuildFailure *building.Failure // with the verdict DoesNotBuild
	Choice       building.Choice   // if the program was one of several, and was built
}

// Run tries a program, which is a source file, a folder, a zip or an executable. It calls report, if that is not nil,
// with each result in turn, on the caller's goroutine.
//
// An error means that it could not try, or was cancelled. By the time that it returns, every process that it started
// has ended and its folders are gone.
func Run(
	ctx context.Context, program string, a assignment.Assignment, options Options, report func(Result),
) (*Summary, error) {
	ctx, finish := untilAbandoned(ctx)
	defer finish()
	if report == nil {
		report = func(Result) {}
	}
	if err := CheckOptions(a).Validate(); err != nil {
		return nil, err
	}
	set, err := mazesFor(ctx, a, options)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "find-a-path-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()

	s := newSession(a, options, folder, report)
	defer s.close()
	summary := &Summary{Notes: set.Notes}
	err = s.build(ctx, program)
	if errors.As(err, &summary.BuildFailure) {
		summary.describeBuildFailure(set.Cases)
		return summary, nil
	}
	if err != nil {
		return nil, err
	}
	summary.Choice = s.program.Choice
	if err := s.try(ctx, set.Cases, summary); err != nil {
		return nil, err
	}
	return summary, nil
}

// Fingerprint changes when a source of the program is saved. It is cheap enough to ask for several times a second.
func Fingerprint(program string) uint64 { return building.Fingerprint(program) }

// CheckOptions is as much of an assignment as checking an output needs.
func CheckOptions(a assignment.Assignment) check.Options {
	return check.Options{Algorithm: a.Search, Order: a.Order, Convention: a.Answer.Convention()}
}

func mazesFor(ctx context.Context, a assignment.Assignment, options Options) (testset.Set, error) {
	if options.Exam != nil {
		return options.Exam.Set, nil
	}
	var set testset.Set
	if !options.OnlyExtra {
		var err error
		set, err = testset.Fixed(ctx, a, options.AssignmentFolder)
		if err != nil {
			return set, err
		}
	}
	all := len(set.Cases)
	set.Cases = slices.DeleteFunc(set.Cases, func(c Case) bool { return !isLegible(ctx, a, c.Maze) })
	if len(set.Cases) < all {
		leftOut := phrase.Count(all-len(set.Cases), "maze")
		set.Notes = append(set.Notes, "Left out, as a right drawing might be misread: "+leftOut+".")
	}
	for _, c := range options.Extra {
		set.Add(a.Rules(), c)
	}
	if len(set.Cases) == 0 {
		return set, errors.New(strings.Join(slices.Concat([]string{"there is no maze to try."}, set.Notes), " "))
	}
	return set, nil
}

var (
	abandoned, abandon = context.WithCancel(context.Background())
	underWay           sync.RWMutex // each trial holds it for reading
)

// Abandon is for a process that is about to end. It stops every trial, and waits until their processes and folders
// are gone, so no report may be waiting for its caller. Run never returns after this.
func Abandon() {
	abandon()
	underWay.Lock()
}

func untilAbandoned(parent context.Context) (context.Context, func()) {
	underWay.RLock()
	ctx, cancel := context.WithCancel(parent)
	forget := context.AfterFunc(abandoned, cancel)
	return ctx, func() {
		forget()
		cancel()
		underWay.RUnlock()
		if abandoned.Err() != nil {
			select {}
		}
	}
}
