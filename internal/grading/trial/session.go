package trial

import (
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/building"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/diagnosis"
)

// session is one trial that is under way.
type session struct {
	assignment assignment.Assignment
	options    Options
	report     func(Result)
	folder     string // holds all that the trial writes

	sandbox *confine.Sandbox // nil if the program is not confined
	program *building.Program
	places  chan string // copies of the program's folder that no run is using, one for each core

	observations []diagnosis.Observation
	unread       []Result        // results that are to be observations, if a bug has to be named
	isObserved   map[string]bool // by testset.Key
	runTimes     []time.Duration
}

func newSession(a assignment.Assignment, options Options, folder string, report func(Result)) *session {
	cores := runtime.GOMAXPROCS(0)
	if options.Exam != nil {
		cores = 1
	}
	return &session{
		assignment: a,
		options:    options,
		report:     report,
		folder:     folder,
		sandbox:    sandboxFor(a.Program, options),
		places:     make(chan string, cores),
		isObserved: map[string]bool{},
	}
}

func sandboxFor(stated assignment.Program, options Options) *confine.Sandbox {
	if options.Confine == nil {
		return nil
	}
	wanted := *options.Confine
	wanted.Hidden = append(slices.Clone(wanted.Hidden), options.AssignmentFolder)
	for _, command := range [][]string{stated.Build, stated.Run} {
		if len(command) > 0 {
			wanted.Tools = append(slices.Clone(wanted.Tools), command[0])
		}
	}
	return confine.New(wanted)
}

func (s *session) close() {
	if s.sandbox != nil {
		s.sandbox.Close()
	}
}

func (s *session) build(ctx context.Context, path string) error {
	if s.sandbox != nil && len(s.options.Command) > 0 {
		return errors.New("a command of your own cannot be confined")
	}
	folder := filepath.Join(s.folder, "build")
	err := os.Mkdir(folder, 0o700)
	if err != nil {
		return err
	}
	if s.options.Unpack != nil {
		path, err = s.unpack(ctx)
		if err != nil {
			return err
		}
	}
	if len(s.options.Command) > 0 {
		s.program, err = commandAsProgram(s.options.Command, folder)
	} else {
		s.program, err = building.BuildIn(ctx, s.sandbox, path, s.assignment.Program, folder)
	}
	if err != nil {
		return err
	}
	for number := range cap(s.places) {
		if s.sandbox != nil { // it makes its own copies
			s.places <- folder
			continue
		}
		place := filepath.Join(s.folder, strconv.Itoa(number))
		if err := os.CopyFS(place, os.DirFS(folder)); err != nil {
			return err
		}
		s.places <- place
	}
	return nil
}

func (s *session) unpack(ctx context.Context) (string, error) {
	folder := filepath.Join(s.folder, "work")
	if err := os.Mkdir(folder, 0o700); err != nil {
		return "", err
	}
	return folder, s.options.Unpack(ctx, folder)
}

// attempt is a result, or why there is none.
type attempt struct {
	result Result
	err    error
}

// runEach runs mazes on all cores, and hands over their results in order until take returns false.
// So what a trial finds does not depend on which run happens to end first.
func (s *session) runEach(
	parent context.Context, cases iter.Seq[Case], limit time.Duration, take func(Result) bool,
) error {
	if cap(s.places) == 1 {
		return s.runInTurn(parent, cases, limit, take)
	}
	const aheadPerCore = 4
	ctx, cancel := context.WithCancel(parent)
	var work sync.WaitGroup
	defer work.Wait()
	defer cancel()

	inOrder := make(chan chan attempt, aheadPerCore*cap(s.places))
	work.Go(func() {
		defer close(inOrder)
		for c := range cases {
			done := make(chan attempt, 1)
			select {
			case inOrder <- done:
			case <-ctx.Done():
				return
			}
			place := <-s.places
			work.Go(func() {
				result, err := s.runOne(ctx, place, c, limit)
				s.places <- place
				done <- attempt{result: result, err: err}
			})
		}
	})

	for done := range inOrder {
		finished := <-done
		if finished.err != nil {
			return finished.err
		}
		s.observe(ctx, finished.result)
		if !take(finished.result) {
			break
		}
	}
	return parent.Err()
}

// runInTurn is runEach for one core. It begins no run that may not be wanted, as to stop one costs a new sandbox.
func (s *session) runInTurn(
	ctx context.Context, cases iter.Seq[Case], limit time.Duration, take func(Result) bool,
) error {
	place := <-s.places
	defer func() { s.places <- place }()
	for c := range cases {
		result, err := s.runOne(ctx, place, c, limit)
		if err != nil {
			return err
		}
		s.observe(ctx, result)
		if !take(result) {
			break
		}
	}
	return ctx.Err()
}

// runAlone runs one maze with the whole of its time.
func (s *session) runAlone(ctx context.Context, c Case) (Result, error) {
	place := <-s.places
	defer func() { s.places <- place }()
	return s.runOne(ctx, place, c, s.timeLimit())
}
