package transcript

import (
	"context"
	"strings"
)

// Failure is a report, by the system or by the program, that the program did not do its work.
type Failure struct {
	Line  int    // 0 if there is none
	What  string // such as "the program crashed"
	Quote string
}

// String quotes the failure.
func (f Failure) String() string { return f.What + ": " + f.Quote }

// IsUsage reports whether it is only a usage line, which a program may print before it does its work.
func (f Failure) IsUsage() bool { return f.What == showsUsage }

const (
	crashed     = "the program crashed"
	didNotStart = "the program did not start"
	didNotBuild = "the program did not build"
	lacksFile   = "a file could not be opened"
	showsUsage  = "the program printed how it is used"
)

// failureSign is a text that shells, compilers or runtimes print.
type failureSign struct {
	text string
	what string
	// A signal's name comes straight after whatever the program had printed, which may be its answer.
	mayFollowAnswer bool
}

// These two are signs only beside a place in a source file.
const (
	compilersError = ": error"
	pythonsFrame   = `file "`
)

var failureSigns = append(
	signsOf(crashed, true,
		"segmentation fault", "bus error", "floating point exception", "illegal instruction", "abort trap",
		"aborted (core", "*** stack smashing", "free(): ", "malloc(): ", "double free", "munmap_chunk()",
		"terminate called", "traceback (most recent", "exception in thread"),
	failureLines()...)

func failureLines() []failureSign {
	signs := signsOf(crashed, false,
		"core dumped", "assertion", "sanitizer", "panic: ", "panicked at", "what():", "unhandled exception",
		"runtime error", "stack overflow", "out of memory", "\tat ", pythonsFrame)
	signs = append(signs, signsOf(didNotStart, false,
		"command not found", "permission denied", "internal or external command", "load main class",
		"exec format error", "cannot execute")...)
	signs = append(signs, signsOf(didNotBuild, false,
		compilersError, ": fatal error", "collect2: ", "undefined reference", "make: ***")...)
	signs = append(signs, signsOf(lacksFile, false,
		"no such file", "cannot open", "can't open", "not open file", "not open the", "unable to open",
		"failed to open", "error opening", "file not found", "system cannot find the")...)
	return signs
}

func signsOf(what string, mayFollowAnswer bool, texts ...string) []failureSign {
	signs := make([]failureSign, len(texts))
	for i, text := range texts {
		signs[i] = failureSign{text: text, what: what, mayFollowAnswer: mayFollowAnswer}
	}
	return signs
}

// withoutFailures blanks every report of a failure, so that its words and numbers cannot pass for an answer.
// It also returns the first.
func withoutFailures(ctx context.Context, p passage) (passage, Failure) {
	lower := passage{text: lowerASCII(p.text), firstLine: p.firstLine}
	signs := signsIn(lower.text)

	var first Failure
	kept := []byte(p.text)
	offset := 0
	isInReport := false
	for number, line := range lower.lines(ctx) {
		what, from := failureIn(line, signs)
		// The indented lines under a report are its stack trace, or the source that it quotes.
		isIndented := strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
		isInReport = what != "" || isInReport && isIndented
		isOnlyHeading := strings.HasPrefix(first.Quote, "Traceback") && !isIndented
		if what != "" && (first.Line == 0 || isOnlyHeading || first.IsUsage() && what != showsUsage) {
			first = Failure{Line: number, What: what, Quote: excerpt(p.text[offset+from : offset+len(line)])}
		}
		for i := from; isInReport && i < len(line); i++ {
			kept[offset+i] = ' '
		}
		offset += len(line) + 1
	}
	p.text = string(kept)
	return p, first
}

// signsIn lists the signs that a text in lower case has anywhere. Most outputs have none, and one pass over their
// pairs of letters rules out nearly all, which is much quicker than a search for each.
func signsIn(text string) []failureSign {
	var hasPair [256][256]bool
	for i := 1; i < len(text); i++ {
		hasPair[text[i-1]][text[i]] = true
	}
	var signs []failureSign
	for _, sign := range failureSigns {
		hasEveryPair := true
		for i := 1; i < len(sign.text) && hasEveryPair; i++ {
			hasEveryPair = hasPair[sign.text[i-1]][sign.text[i]]
		}
		if hasEveryPair && strings.Contains(text, sign.text) {
			signs = append(signs, sign)
		}
	}
	return signs
}

// failureIn returns what a line in lower case reports, if anything, and where the report begins.
func failureIn(line string, signs []failureSign) (string, int) {
	const shortest = len("usage")
	if len(line) < shortest {
		return "", 0
	}
	for _, sign := range signs {
		from := strings.Index(line, sign.text)
		switch {
		case from < 0, !isReport(sign, line, from):
			continue
		case sign.mayFollowAnswer && !isShellPrefix(line[:from]):
			return sign.what, from
		}
		return sign.what, 0
	}

	line = strings.TrimSpace(line)
	switch {
	case line == "aborted" || line == "killed" || namesException(line):
		return crashed, 0
	case strings.HasSuffix(line, ": not found") && (strings.Contains(line, "/") || strings.Contains(line, "sh: ")):
		return didNotStart, 0
	case strings.HasPrefix(line, "usage"):
		return showsUsage, 0
	}
	return "", 0
}

// isReport tells "maze.c:4: error" from a program's own "BFS: Error: no path".
func isReport(sign failureSign, line string, from int) bool {
	switch sign.text {
	case compilersError:
		place := strings.TrimSuffix(line[:from], ")")
		return strings.Contains(place, ".") && isDigit(byteAt(place, len(place)-1))
	case pythonsFrame:
		return strings.Contains(line, `", line `)
	}
	return true
}

// isShellPrefix reports whether text is what a shell puts before a signal's name, such as a process's number.
func isShellPrefix(text string) bool {
	isJob := strings.HasPrefix(text, "[") && !strings.Contains(text, ",") && strings.Count(text, "[") == 1
	return isJob || strings.Contains(text, ": line ") || strings.Contains(text, "sh: ")
}

// namesException finds a name such as IndexError or java.io.IOException.
func namesException(line string) bool {
	for _, ending := range [...]string{"error", "exception"} {
		at := strings.Index(line, ending)
		after := byteAt(line, at+len(ending))
		if at > 0 && isLetter(line[at-1]) && (after == ':' || at+len(ending) == len(line)) {
			return true
		}
	}
	return strings.HasPrefix(line, "exception:")
}

// troubleBeforeDenial returns a line in which the program itself says that it could not read the maze or finish,
// if its only answer is a later one that there is no path.
func (r *reader) troubleBeforeDenial(ctx context.Context) string {
	const mostLines, longest = 1000, 300
	if !r.Claim.SaysNoPath() || r.Claim.HasPath() {
		return ""
	}
	for number, line := range r.wholeText.lines(ctx) {
		if number > min(r.Claim.NoPathLine, mostLines) {
			break
		}
		if len(line) <= longest && tellsOfTrouble(withoutPrompts(lowerASCII(line)), number == r.Claim.NoPathLine) {
			return line
		}
	}
	return ""
}

func tellsOfTrouble(line string, isDenial bool) bool {
	goesWrong, isAboutInput := false, false
	for word := range eachWord(line) {
		switch word {
		case "overflow", "timeout", "timed":
			return true
		case "line", "ignored", "ignoring", "skipped", "skipping":
			return false // a bad line in the file does not stop the search
		case "read", "reading", "load", "loading", "parse", "parsing", "file", "memory", "arquivo", "archivo":
			isAboutInput = true
		}
		goesWrong = goesWrong || word == "erro" || senseOf(word)&(errorWord|negation) != 0
	}
	return goesWrong && isAboutInput && !isDenial
}
