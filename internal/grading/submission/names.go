package submission

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"findapath/algo"
)

// NameKey is the same for names that differ only in letter case, or in how an accent is encoded.
func NameKey(name string) string { return norm.NFC.String(cases.Fold().String(norm.NFD.String(name))) }

// Legible writes the bytes of a name that are not UTF-8 in the form \xEB. Different names stay different.
func Legible(name string) string {
	var text strings.Builder
	for name != "" {
		letter, size := utf8.DecodeRuneInString(name)
		isBroken := letter == utf8.RuneError && size == 1
		if isBroken || strings.HasPrefix(name, `\x`) {
			fmt.Fprintf(&text, `\x%02X`, name[0])
		} else {
			text.WriteString(name[:size])
		}
		name = name[size:]
	}
	return text.String()
}

const (
	copyNumber = `-\d+| ?\(\d+\)` // as a course's site or a browser adds to a second copy
	extensions = `(\.[^.]*)*`
)

var (
	// ending is what may follow a maze's name in the name of its output: "-dfs", "-1", ".out.txt" or all three.
	ending = regexp.MustCompile(`^([-_](` + strings.Join(searchNames(), "|") + `))?(?P<copy>` + copyNumber + `)?` +
		extensions + `$`)
	endsInCopyNumber = regexp.MustCompile(`(` + copyNumber + `)$`)
	searchWord       = regexp.MustCompile(`[-_.](` + strings.Join(searchNames(), "|") + `)\b`)
)

func searchNames() []string {
	var names []string
	for _, search := range algo.Algorithms() {
		names = append(names, string(search))
	}
	return names
}

// mazeNamedIn returns the maze that a file is named after, or nil, and what follows the maze's name.
// The longest name wins, so m-1.out is for a maze m-1 if there is one, and otherwise for m.
func mazeNamedIn(fileName string, mazes map[string]*Maze) (*Maze, string) {
	key := NameKey(fileName)
	for length := len(key); length > 0; length-- {
		maze, isName := mazes[key[:length]]
		if isName && ending.MatchString(key[length:]) {
			return maze, key[length:]
		}
	}
	return nil, ""
}

func hasCopyNumber(nameEnding string) bool {
	return ending.FindStringSubmatch(nameEnding)[ending.SubexpIndex("copy")] != ""
}

// searchNamedIn returns the search in an ending such as "-bfs.log", or "".
func searchNamedIn(nameEnding string) algo.Algorithm {
	match := searchWord.FindStringSubmatch(nameEnding)
	if match == nil {
		return ""
	}
	return algo.Algorithm(match[1])
}
