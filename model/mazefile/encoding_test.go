package mazefile_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"findapath/internal/testkit/mazetest"
	"findapath/model/mazefile"
)

const adviceToUseUTF8 = "save the file as UTF-8"

// withWindows1252 adds some lines to a text, after the given number of its own, and saves it in Windows-1252.
func withWindows1252(extra string, after int) func(string) string {
	return func(text string) string {
		return encoded(charmap.Windows1252)(afterLine(after, extra)(text))
	}
}

func TestWindows1252InTitlesAndCommentsDoesNoHarm(t *testing.T) {
	for _, added := range []struct {
		text  string
		after int
	}{
		{"Labyrinthe d'entrée\n", 0},
		{"Labyrinthe d’entrée\u00A0: n° 3\n", 0},
		{"Été\n", 0},
		{"Größe\n\n", 0},
		{"# déjà vu\n", 2},
		{"// à côté\n", 2},
		{"// é\n", 2},
		{"\n© Zoé Noël, 2019–2020\n", 99},
	} {
		for _, c := range clean {
			text := withWindows1252(added.text, added.after)(c.text)
			if got := outcome(text, mazefile.Options{}); got != c.want {
				t.Errorf("%s with %q: %s", c.name, added.text, got)
			}
		}
	}
}

func TestWindows1252BesideTheMazeDoesNoHarm(t *testing.T) {
	for _, text := range []string{
		"3 4\n1 1 # entr\xE9e\n3 4 // sortie\xA0!\n1 3\n2 2\n2 3\n",
		"3\xD74\n3 4\n1 1\n3 4\n1 3\n2 2\n2 3\n",
		"3\xD74\nS.#.\n.##.\n...E\n",
		"N\xB0\xA03\n\nS.#.\n.##.\n...E\n",
		"S.#.// entr\xE9e\xA0!\n.##.\n...E\n",
		"{{2,0,1,0}, // entr\xE9e\n\xA0{0,1,1,0},\n {0,0,0,3}}\n",
	} {
		if got := outcome(text, mazefile.Options{}); got != field {
			t.Errorf("%q: %s", text, got)
		}
	}
}

// undecodable has files in which a byte that is not UTF-8 decides the maze, with the first line that has one.
var undecodable = []struct {
	name, text string
	line       int
}{
	{"a wall and a floor", "S\xB7\xA7\n\xB7\xB7E\n", 1},
	{"a start and an end", "#####\n#\xE9.\xE8#\n#####\n", 2},
	{"after a UTF-8 mark", "\uFEFFS.#\n.\xB7E\n", 2},
	{"a cell of a table", "S,0,1,0\n0,\xD7,1,0\n0,0,0,E\n", 2},
	{"spaces in a table", "S,0,1,0\n0,\xA01,\xA01,\xA00\n0,0,0,E\n", 2},
	{"spaces between digits", "2 0 1 0\n0 0 1 0\n0 0 1 0\n0 0 1 0\n0 0 0 3\n0\xA01\xA01\xA00\n", 6},
	{"spaces after a top wall", "#####\xA0\xA0\xA0\xA0\xA0\xA0\n#S..#\n#..E#\n#####\n", 1},
	{"a space in an array", "[[2,0,1,0],\n[0,\xA01,1,0],\n[0,0,0,3]]\n", 2},
	{"a space in a header", "size: 1, 2\nstart:\xA01, 2\nend: 1, 2\n****\n*.s*\n****\n", 2},
	{"a grid between pairs", "2 3\n0\xB71\n010\n1 1\n1 2\n", 2},
	{"a space in a pair", "3 4\n1 1\n3 4\n1 3\n2\xA02\n", 5},
	{"a room", "+--+--+\n|\xA7    |\n+--+  +\n|E    |\n+--+--+\n", 2},
	{"a thin top wall", "+\x97\x97+\x97\x97\x97\x97\x97+\n|S       |\n+--+--+  +\n|E       |\n+--+--+--+\n", 1},
	{"a terrain", "type octile\nheight 2\nwidth 2\nmap\n..\n.\xA7\n", 6},
	{"a map's height", "type octile\nheight\xA02\nwidth 2\nmap\n..\n.@\n", 2},
}

func TestAnUndecodableByteInTheMazeIsRefusedWithItsLine(t *testing.T) {
	for _, c := range undecodable {
		_, err := read(c.text, mazefile.Options{})
		var refusal *mazefile.Error
		if !errors.As(err, &refusal) || refusal.Line != c.line || !strings.Contains(refusal.Message, adviceToUseUTF8) {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

func TestWindows1252SpacesAreNeverMisread(t *testing.T) {
	for seed := range 3000 {
		r := mazetest.Seeded(seed)
		c := clean[seed%len(clean)]
		lines := strings.SplitAfter(c.text, "\n")
		chosen := r.IntN(len(lines))
		lines[chosen] = strings.Replace(lines[chosen], " ", "\xA0", 1+r.IntN(4))
		text := strings.Join(lines, "")
		got := outcome(text, mazefile.Options{})
		if got != c.want && !strings.Contains(got, adviceToUseUTF8) {
			t.Fatalf("%q: %s", text, got)
		}
	}
}

func TestWideCharactersSurviveALongFile(t *testing.T) {
	rows := "S" + strings.Repeat("🧱░█·", 999) + "\n" + strings.Repeat("░█·🧱", 999) + "E\n"
	want := "s" + strings.Repeat("#.#.", 999) + "/" + strings.Repeat(".#.#", 999) + "e"
	for _, text := range []string{rows, "\n" + rows, "\n\n" + rows, habits["UTF-16BE"](rows)} {
		if got := outcome(text, mazefile.Options{}); got != want {
			t.Errorf("%.100s", got)
		}
	}
}

func TestUTF16WithoutAMarkIsRefused(t *testing.T) {
	wide := strings.Repeat(strings.Repeat("█░", 200)+"\n", 5) // too few zero bytes to look binary
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encode := encoded(unicode.UTF16(order, unicode.IgnoreBOM))
		for _, c := range append([]example{{name: "wide blocks", text: wide}}, clean...) {
			got := outcome(encode(c.text), mazefile.Options{})
			if !strings.Contains(got, adviceToUseUTF8) {
				t.Errorf("%s: %.100s", c.name, got)
			}
		}
	}
}
