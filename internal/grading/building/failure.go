package building

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/runner"
	"findapath/internal/text/textenc"
)

// Failure is why a program does not build.
type Failure struct {
	Message string // the first error, with its file and line
	File    string // empty if the error names none
	Line    int
	Log     string // all that the compiler printed
	Choice  Choice

	isOnlyUnclear bool // nothing is known to be wrong, but there is not just one program to run
	hasNoProgram  bool
	isPastLimit   bool
}

func (f *Failure) Error() string { return f.Message }

// IsOnlyUnclear reports whether nothing is known to be wrong, but there is not just one program to run.
func (f *Failure) IsOnlyUnclear() bool { return f.isOnlyUnclear }

// HasNoProgram reports whether there is nothing at all to build or to run.
func (f *Failure) HasNoProgram() bool { return f.hasNoProgram }

func noProgram(message string) *Failure {
	return &Failure{Message: message, isOnlyUnclear: true, hasNoProgram: true}
}

func unclear(message string) *Failure {
	return &Failure{Message: check.Printable(message), isOnlyUnclear: true}
}

var (
	// GCC adds this to any error, about a flag that we give for the sake of its later versions.
	noteOnOurFlags = regexp.MustCompile(`(?m)^(?:At top level:\n)?cc1: note: .*-Wno-.*\n`)

	compilerError = regexp.MustCompile(`(?m)^(.+?):(\d+)(?::\d+)?: (?:fatal )?error: (.*)`)
	otherError    = regexp.MustCompile(`(?im)(?:undefined (?:reference|symbol)|multiple definition|error:|\*\*\*).*`)
)

func failureOf(command []string, outcome runner.Outcome) *Failure {
	tool := filepath.Base(command[0])
	f := &Failure{Log: textenc.String(outcome.Stderr) + textenc.String(outcome.Stdout)}
	f.Log = noteOnOurFlags.ReplaceAllString(f.Log, "")
	f.isPastLimit = outcome.Ending == runner.OutOfTime || outcome.Ending == runner.OutOfMemory
	located := compilerError.FindStringSubmatch(f.Log)
	firstLine, _, _ := strings.Cut(strings.TrimSpace(f.Log), "\n")
	switch {
	case located != nil:
		f.File = filepath.Clean(located[1])
		f.Line, _ = strconv.Atoi(located[2])
		f.Message = fmt.Sprintf("%s, line %d: %s", f.File, f.Line, located[3])
	case f.isPastLimit:
		f.Message = tool + " was stopped, as it took too much time or memory."
	case otherError.MatchString(f.Log):
		f.Message = otherError.FindString(f.Log)
	default:
		f.Message = strings.TrimSpace(tool + " failed. " + firstLine)
	}
	const mostBytes = 400
	f.Message = check.Printable(strings.ToValidUTF8(f.Message[:min(len(f.Message), mostBytes)], ""))
	return f
}
