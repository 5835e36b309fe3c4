package submission

import (
	"crypto/sha256"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"findapath/algo"
	"findapath/internal/text/phrase"
	"findapath/internal/text/textenc"
)

// Choice is which of a student's files is their output for a maze.
type Choice struct {
	File      string // its path in the student's folder, or empty if none was chosen
	IsUnclear bool   // several files could be the output, and they differ
	Note      string // sentences on the choice, unless it goes without saying
}

// candidate is a file that is named after a maze.
type candidate struct {
	path    string
	ending  string // what follows the maze's name, in lower case
	content content
}

func (c candidate) extension() string { return path.Ext(c.ending) }

// content is enough to compare files by. It is the zero value for a file that has not been read.
type content struct {
	hash     [sha256.Size]byte
	isBinary bool
}

// contentOf disregards the kind of line ending and any blank lines at the end, which copying a file may change.
func contentOf(files fs.FS, name string, m *Maze) content {
	output, err := ReadOutput(files, name, m)
	if err != nil {
		return content{}
	}
	text := strings.TrimRight(strings.ReplaceAll(output.Text, "\r\n", "\n"), "\n")
	beginning := strings.ReplaceAll(text[:min(len(text), 4096)], "\x00", "") // a C program may print a few of these
	return content{hash: sha256.Sum256([]byte(text)), isBinary: textenc.LooksBinary([]byte(beginning))}
}

func (c content) isSameAs(other content) bool { return c != content{} && c == other }

var (
	sourceExtensions = strings.Fields(".c .h .cc .cpp .cxx .hpp .cs .java .kt .py .js .ts .go .rs .rb .hs .swift .sh")
	errorExtensions  = []string{".err", ".stderr"}

	// outputExtensions settle which of several identical files is named. The last is the likeliest.
	outputExtensions = []string{".log", ".txt", ".output", ".out"}
)

// IsSource reports whether a file is named as source code, in any common language.
func IsSource(name string) bool {
	return slices.Contains(sourceExtensions, strings.ToLower(path.Ext(name)))
}

// OutputFor chooses among the files that are named after a maze. It never guesses between two that could both be
// the output.
func (w Work) OutputFor(m *Maze, search algo.Algorithm) (Choice, error) {
	if w.listErr != nil {
		return Choice{}, w.listErr
	}
	s := shortlist{left: slices.Clone(w.named[m])}
	s.drop("is named for another search", func(c candidate) bool {
		named := searchNamedIn(c.ending)
		return named != "" && named != search
	})
	s.drop("is source code", func(c candidate) bool { return IsSource(c.ending) })

	hasMazesExtension := func(c candidate) bool {
		return c.extension() == ".maze" || c.extension() == NameKey(filepath.Ext(m.Path))
	}
	if len(s.left) > 1 || slices.ContainsFunc(s.left, hasMazesExtension) {
		for i, c := range s.left {
			s.left[i].content = contentOf(w.Files, c.path, m)
		}
	}
	// Under another name, a lone copy may be all that a program printed.
	isCopy := func(c candidate) bool { return c.content.isSameAs(m.content) }
	s.drop("is a copy of the maze", func(c candidate) bool { return isCopy(c) && hasMazesExtension(c) })
	s.dropUnlessAll("is a copy of the maze", isCopy)
	s.dropUnlessAll("is not text", func(c candidate) bool { return c.content.isBinary })
	s.dropUnlessAll("is for errors", func(c candidate) bool { return slices.Contains(errorExtensions, c.extension()) })
	s.dropRepeats()
	return s.choice(), nil
}

// shortlist is the files that could still be the output, and a sentence on each that cannot.
type shortlist struct {
	left    []candidate
	reasons []string
}

func (s *shortlist) drop(reason string, applies func(candidate) bool) {
	var kept []candidate
	for _, c := range s.left {
		if applies(c) {
			s.reasons = append(s.reasons, c.path+" "+reason+".")
		} else {
			kept = append(kept, c)
		}
	}
	s.left = kept
}

func (s *shortlist) dropUnlessAll(reason string, applies func(candidate) bool) {
	isSpared := func(c candidate) bool { return !applies(c) }
	if slices.ContainsFunc(s.left, isSpared) {
		s.drop(reason, applies)
	}
}

func (s *shortlist) dropRepeats() {
	if len(s.left) < 2 {
		return
	}
	likeliest := slices.MaxFunc(s.left, func(a, b candidate) int {
		return slices.Index(outputExtensions, a.extension()) - slices.Index(outputExtensions, b.extension())
	})
	s.drop("is the same as "+likeliest.path, func(c candidate) bool {
		return c.path != likeliest.path && c.content.isSameAs(likeliest.content)
	})
}

func (s *shortlist) choice() Choice {
	var choice Choice
	sentences := s.reasons
	if len(s.left) == 1 {
		choice.File = s.left[0].path
		if len(s.reasons) > 0 || hasCopyNumber(s.left[0].ending) {
			sentences = slices.Insert(sentences, 0, choice.File+" was marked.")
		}
	}
	if len(s.left) > 1 {
		choice.IsUnclear = true
		var paths []string
		for _, c := range s.left {
			paths = append(paths, c.path)
		}
		advice := "The output could be " + phrase.List(paths, "or") + ", so none was marked: keep one, and mark again."
		sentences = slices.Insert(sentences, 0, advice)
	}
	choice.Note = strings.Join(sentences, " ")
	return choice
}
