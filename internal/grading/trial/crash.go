package trial

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/grading/runner"
	"findapath/internal/text/textenc"
	"findapath/model"
)

// crash is a signal or an exception. The zero crash is none.
type crash struct {
	name   string
	detail string
	place  string // such as "maze.c, line 12"
}

func (c crash) String() string {
	const mostBytes = 160
	text := c.name
	if c.detail != "" {
		text += " (" + strings.ToValidUTF8(c.detail[:min(len(c.detail), mostBytes)], "") + ")"
	}
	if c.place != "" {
		text += " in " + c.place
	}
	return check.Printable(text)
}

func (c crash) isEndOfInput() bool {
	return c.name == "EOFError" || c.detail == "No line found" || strings.Contains(c.detail, "EOF")
}

var (
	javaException = regexp.MustCompile(`Exception in thread "[^"]*" (?:[\w$]+\.)*([\w$]+)(?:: (.*))?`)
	// The library's own frames begin with a module's name and a slash.
	javaFrame = regexp.MustCompile(`(?m)^\tat [^/(\s]+\(([^():]+):(\d+)\)`)

	pythonException = regexp.MustCompile(`(?m)^(?:\w+\.)*(\w+)(?:: (.*))?$`)
	pythonFrame     = regexp.MustCompile(`(?m)^  File "([^"<]+)", line (\d+)`)

	sanitiserError = regexp.MustCompile(`AddressSanitizer: (?:attempting )?([\w-]+)`)
	sanitiserFrame = regexp.MustCompile(`(?m)^ +#\d+ 0x\w+ in .* (\S+?):(\d+)(?::\d+)?$`)

	cppException = regexp.MustCompile(`terminate called after throwing an instance of '(.*)'`)
	cAssertion   = regexp.MustCompile(`([^\s:]+):(\d+): .*(Assertion .* failed)`)
)

const pythonHeading = "Traceback (most recent call last):\n"

// crashOf finds how a program crashed, if it did. The student's own files are in a folder.
func crashOf(outcome runner.Outcome, folder string) crash {
	if outcome.Succeeded() {
		return crash{}
	}
	trace := textenc.String(outcome.Stderr)
	inJava := javaException.FindStringSubmatch(trace)
	inSanitiser := sanitiserError.FindStringSubmatch(trace)
	thrown := cppException.FindStringSubmatch(trace)
	asserted := cAssertion.FindStringSubmatch(trace)
	switch {
	case inJava != nil:
		return crash{name: inJava[1], detail: inJava[2], place: placeOf(javaFrame.FindStringSubmatch(trace))}
	case strings.Contains(trace, pythonHeading):
		return crashInPython(trace[strings.LastIndex(trace, pythonHeading):])
	case inSanitiser != nil:
		return crash{name: inSanitiser[1], place: placeInSanitiser(trace, folder)}
	case outcome.Ending != runner.Crashed:
		return crash{}
	case thrown != nil:
		return crash{name: thrown[1]}
	case asserted != nil:
		return crash{name: outcome.Signal, detail: asserted[3], place: placeOf(asserted)}
	}
	return crash{name: outcome.Signal}
}

// placeOf takes a match whose first two groups are a file and a line.
func placeOf(match []string) string {
	if match == nil {
		return ""
	}
	return fmt.Sprintf("%s, line %s", path.Base(strings.ReplaceAll(match[1], `\`, "/")), match[2])
}

func crashInPython(trace string) crash {
	c := crash{name: "an exception"}
	exception := pythonException.FindStringSubmatch(trace)
	if exception != nil {
		c = crash{name: exception[1], detail: exception[2]}
	}
	for _, frame := range pythonFrame.FindAllStringSubmatch(trace, -1) {
		isLibrary := strings.Contains(frame[1], "/lib/python") || strings.Contains(frame[1], `\Lib\`)
		if !isLibrary {
			c.place = placeOf(frame) // the innermost comes last
		}
	}
	return c
}

// placeInSanitiser passes over the frames of libraries, whose sources are named too where they have debugging symbols.
func placeInSanitiser(trace, folder string) string {
	isOwn := map[string]bool{}
	_ = filepath.WalkDir(folder, func(name string, _ fs.DirEntry, _ error) error {
		isOwn[filepath.Base(name)] = true
		return nil // what cannot be listed only goes without its line
	})
	for _, frame := range sanitiserFrame.FindAllStringSubmatch(trace, -1) {
		if isOwn[filepath.Base(frame[1])] && !strings.HasPrefix(frame[1], "/usr/") {
			return placeOf(frame)
		}
	}
	return ""
}

// sanitised runs the program as Sanitise has built it, and returns what that reports. It may be nothing.
func (s *session) sanitised(ctx context.Context, m *model.Maze) crash {
	command, input := s.commandFor(s.program.Folder, m, 5*s.timeLimit())
	outcome, _, err := s.execute(ctx, s.program.Folder, command, input.Text)
	if err != nil {
		return crash{}
	}
	return crashOf(outcome, s.program.Folder)
}

// locateCrash adds the line of a crash in C or C++, if AddressSanitizer can give it. It leaves the verdict alone.
func (s *session) locateCrash(ctx context.Context, r *Result) {
	if r.Verdict != Crashed || r.crash == outOfMemory || s.program.Sanitise(ctx) != nil {
		return
	}
	found := s.sanitised(ctx, r.Maze)
	if found.place == "" || strings.Contains(r.Remark, found.place) {
		return
	}
	remark := r.Remark + " AddressSanitizer reports " + found.String() + "."
	r.Message = strings.Replace(r.Message, r.Remark, remark, 1)
	r.Remark = remark
}

// outOfMemory stands for the name of a crash when it was we who stopped the program.
const outOfMemory = "out of memory"
