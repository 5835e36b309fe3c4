package assignment

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model/mazefile"
)

func read(t *testing.T, text string) Assignment {
	t.Helper()
	a, err := Read(strings.NewReader("version = 1\n" + text))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestTheDefaultTemplateIsTheCoursesFormat(t *testing.T) {
	for seed := range 100 {
		m := mazetest.Random(mazetest.Seeded(seed), 12)
		var want strings.Builder
		_ = mazefile.Write(&want, m, mazefile.Course)
		if got := read(t, "answer.base = 0").MazeText(m); got != want.String() {
			t.Errorf("seed %d: %q", seed, got)
		}
	}
}

func TestTemplates(t *testing.T) {
	for text, want := range map[string]string{
		`maze.template = "{grid}"`: "S#\n.F\n",
		`maze = {template = "{grid}\n", wall = "{rows}", separator = ","}`:   "S,{rows}\n.,F\n",
		"maze.template = '{grid}'\ntests.ends = 'corners'":                   ".#\n..\n",
		"maze.template = '{rows} {cols} {end_row} {walls}'\nanswer.base = 0": "2 2 1 0 1\n",
		`maze.template = "{start_row} {start_col}\n{grid}"`:                  "1 1\n.#\n.F\n",
	} {
		if got := read(t, text).MazeText(mazetest.Draw("s#", ".e")); got != want {
			t.Errorf("%s: %q", text, got)
		}
	}
}

func TestTheFileIsNamedOnce(t *testing.T) {
	m := mazetest.Draw("se")
	for _, command := range [][]string{{"x"}, {"x", "{file}"}} {
		input := read(t, "").InputFor(m, command, "a b")
		if !slices.Equal(input.Command, []string{"x", "a b"}) || input.Stdin != "a b\n" {
			t.Errorf("%+v", input)
		}
	}
}

func TestRules(t *testing.T) {
	const unmarked = "maze = {template = '{grid}', start = '.', end = '.'}"
	for _, c := range []struct{ text, allowed, refused string }{
		{text: "maze.template = '{grid}'", allowed: "es", refused: "b."},
		{text: unmarked, allowed: "s.e", refused: "se."},
		{text: "tests.apart = true", allowed: "es", refused: "b"},
		{text: "answer.form = 'directions'", allowed: "es", refused: "b"},
		{text: "tests.square = true", allowed: "s./.e", refused: "se"},
		{text: "tests.cols = [3, 3]", allowed: "s.e", refused: "se"},
		{text: "tests.border = true", allowed: "####/#se#/####", refused: "####/#se./####"},
		{text: "tests = {border = true, ends = 'corners'}", allowed: "####/#se#/####", refused: "####/#es#/####"},
		{text: "tests.ends = 'gaps'", allowed: "#s#/#.e/###", refused: "s##/#.e/###"},
	} {
		rules := read(t, c.text).Rules()
		allowed := mazetest.Draw(strings.Split(c.allowed, "/")...)
		refused := mazetest.Draw(strings.Split(c.refused, "/")...)
		if !rules.Allows(allowed) || rules.Allows(refused) {
			t.Errorf("%s: %v; %v", c.text, rules.Check(allowed), rules.Check(refused))
		}
	}
}

func TestAFaultInHowAProgramIsRunNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[program]\nfile = '../m.txt'":          "line 3: program.file must be",
		"[program]\nrun = ['']":                 "line 3: program.run must be",
		"[program]\nstdin = '{name}'":           "line 3: program.stdin cannot have {name}",
		"[maze]\ntemplate = '{rows}'":           "line 3: maze.template must have {grid}",
		"[maze]\ntemplate = '{walls}'":          "line 3: maze.template must have {rows}",
		"[maze]\nwall = '.'":                    "line 2: maze gives a wall",
		"[tests]\nborder = true\nrows = [1, 2]": "line 2: tests allows no maze",
	} {
		_, err := Read(strings.NewReader("version = 1\n" + text))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, text := range []string{firstVersion, "version = 1", "version = 1\nprogram.stdin = ''"} {
		a, _ := Read(strings.NewReader(text))
		var written strings.Builder
		_ = Write(&written, a)
		again, err := Read(strings.NewReader(written.String()))
		if err != nil || !reflect.DeepEqual(a, again) {
			t.Errorf("%v:\n%s", err, &written)
		}
	}
}
