package scoring

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/building"
	"findapath/internal/grading/trial"
)

const plantedSource = "../trial/testdata/planted.c"

// The solvers are built only once, for speed.
var planted, forms string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "solvers-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	planted = filepath.Join(folder, "planted")
	forms = filepath.Join(folder, "forms")
	for program, source := range map[string]string{planted: plantedSource, forms: "testdata/forms.c"} {
		if err := exec.Command("cc", "-w", "-o", program, source).Run(); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func script(t *testing.T, body string) string {
	t.Helper()
	return write(t, t.TempDir(), "solver", "#!/bin/sh\n"+body+"\n")
}

func newPaper(t *testing.T, folder, toml, arguments string) (*Paper, error) {
	t.Helper()
	a, err := assignment.Read(strings.NewReader("version = 1\n" + toml))
	if err != nil {
		t.Fatal(err)
	}
	a.Program.Arguments = append([]string{"{file}"}, strings.Fields(arguments)...)
	return NewPaper(t.Context(), a, folder)
}

func tryOn(t *testing.T, folder, toml, program, arguments string) (Work, Score) {
	t.Helper()
	paper, err := newPaper(t, folder, toml, arguments)
	if err != nil {
		t.Fatal(err)
	}
	work, err := paper.Try(t.Context(), program, trial.Options{})
	if err != nil {
		t.Fatal(err)
	}
	score := paper.Scheme.Score(work)
	if math.Abs(score.sum()-score.Total) > 0.0051 {
		t.Errorf("the lines add up to %g, and the total is %g", score.sum(), score.Total)
	}
	return work, score
}

func try(t *testing.T, toml, program, arguments string) (Work, Score) {
	t.Helper()
	return tryOn(t, "", toml, program, arguments)
}

func TestARightProgramGetsFullMarks(t *testing.T) {
	work, score := try(t, "tests.points = 7", planted, "dfs logs")
	if score.Total != 7 || work.Status != Marked || work.Smallest != nil || len(score.Lines) != 30 {
		t.Errorf("%+v", work)
	}
}

func TestASlipKeepsMostOfThePoints(t *testing.T) {
	const bfs = "search = 'bfs'\n"
	for _, c := range []struct{ toml, program, arguments string }{
		{"", planted, "dfs prints-reversed"},
		{"", planted, "dfs prints-one-less logs"},
		{"", planted, "dfs prints-no-start prints-no-end"},
		{bfs, planted, "bfs prints-no-end prints-swapped prints-reversed"},
		{bfs + "answer.form = 'length'", forms, "length-in-cells"},
		{bfs + "answer.form = 'numbers'", forms, "numbers-from-0"},
		{bfs + "answer.form = 'directions'", forms, "moves-last-first"},
		{bfs + "answer.form = 'directions'", forms, "moves-from-the-end"},
	} {
		work, score := try(t, c.toml, c.program, c.arguments)
		if score.Total < 70 || score.Total > 95 || !work.Smallest.IsSlip || work.Status != Marked {
			t.Errorf("%s: %g, %s: %s", c.arguments, score.Total, work.Remark, work.Smallest.Message)
		}
	}
}

func TestASlipDoesNotExcuseAWrongSearch(t *testing.T) {
	for toml, arguments := range map[string]string{
		"search = 'bfs'": "bfs stack-for-queue",
		"order = 'LURD'": "dfs",
		"":               "dfs loses-last-wall",
	} {
		_, plain := try(t, toml, planted, arguments)
		_, reversed := try(t, toml, planted, arguments+" prints-reversed")
		if reversed.Total >= plain.Total {
			t.Errorf("%s: %g, and %g when it is reversed too", arguments, plain.Total, reversed.Total)
		}
	}
}

func TestAConstantAnswerEarnsATenthAtMost(t *testing.T) {
	const yesNo = "answer = { form = 'yes-no', found = 'yes' }"
	const drawing = "maze.template = '{grid}'\nanswer = { form = 'drawing', mark = '*' }"
	const length = "search = 'bfs'\ntests.random = 0\nanswer.form = 'length'"
	for _, c := range []struct{ toml, body string }{
		{"", "echo No path"},
		{"", "echo 'Path: (1,1) (1,2)'"},
		{"", "cat $1"},
		{"program.seconds = 0.05", "while :; do :; done"},
		{yesNo, "echo yes"},
		{yesNo, "cat $1; echo yes"},
		{yesNo, "cat $1; echo No path"},
		{yesNo, "cat $1; echo yes; kill -SEGV $$"},
		{length + "\ntests.ends = 'corners'\ntests.rows = [9, 9]\ntests.cols = [9, 9]", "echo 16; kill -SEGV $$"},
		{length, "echo 2"},
		{length, "echo Length: 4; cat $1"},
		{length, "cat $1"},
		{drawing, "cat $1"},
		{drawing, "tr . '*' <$1"},
		{"answer.form = 'directions'", "echo Path: R R"},
		{"answer.form = 'numbers'", "echo Path: 1 2 3"},
	} {
		_, score := try(t, c.toml, script(t, c.body), "")
		if score.Total > 10 {
			t.Errorf("%s earns %g with %s", c.body, score.Total, c.toml)
		}
	}
}

func TestAProgramThatHangsOnSomeMazesIsGivenTheRest(t *testing.T) {
	work, score := try(t, "program.seconds = 0.05", planted, "dfs endless-without-path")
	_, crashing := try(t, "", planted, "dfs uses-empty")
	if score.Total != crashing.Total || score.Total < 70 || work.Status != Marked {
		t.Errorf("%g, and %g for a crash on the same mazes", score.Total, crashing.Total)
	}
}

func TestTheHuntDeniesFullMarksAndIsAlwaysTheSame(t *testing.T) {
	const toml = "tests.random = 0"
	work, score := try(t, toml, planted, "dfs start-is-end")
	again, _ := try(t, toml, planted, "dfs start-is-end")
	hunt := score.Lines[len(score.Lines)-1]
	if score.Total != Round(100*17.0/18) || hunt.Verdict != trial.Wrong || work.Smallest == nil {
		t.Errorf("%g, %+v", score.Total, hunt)
	}
	if !reflect.DeepEqual(work.Answers, again.Answers) {
		t.Errorf("%+v\n%+v", work.Answers, again.Answers)
	}
}

func TestWhatCannotBeToldIsForReview(t *testing.T) {
	flag := filepath.Join(t.TempDir(), "has-run")
	for body, remark := range map[string]string{
		"echo Voilà": "could not be read on 17 mazes",
		`echo "ModuleNotFoundError: No module named 'grids'" >&2; exit 1`:                      "the module grids",
		"test -e " + flag + " && echo 'Path: (1,1)' && exit; touch " + flag + "; echo No path": "and then passed",
	} {
		folder := t.TempDir()
		toml := "tests.random = 0"
		if strings.Contains(body, flag) {
			write(t, folder, "one.maze", "1 1\n1 1\n1 1\n")
			toml = "tests = { random = 0, rows = [1, 1], cols = [1, 1], files = ['one.maze'] }"
		}
		work, _ := tryOn(t, folder, toml, script(t, body), "")
		if work.Status != NeedsReview || !strings.Contains(work.Remark, remark) {
			t.Errorf("%s: %s: %s", body, work.Status, work.Remark)
		}
	}
}

func TestWorkThatDoesNotRunSaysWhy(t *testing.T) {
	const empty = "int main() {}"
	for status, files := range map[Status][]string{
		DoesNotBuild: {"maze.c", "int main( {"},
		NoProgram:    {"essay.PDF", "%PDF-1.4", "empty.txt", ""},
		NeedsReview:  {"first.c", empty, "second.c", empty},
	} {
		folder := t.TempDir()
		for i := 0; i < len(files); i += 2 {
			write(t, folder, files[i], files[i+1])
		}
		work, score := try(t, "", folder, "")
		if work.Status != status || work.Remark == "" || score.Total != 0 {
			t.Errorf("%s: %+v", status, work)
		}
	}
}

func TestAFaultOfTheMachineIsNoScore(t *testing.T) {
	paper, _ := newPaper(t, "", "program.build = ['sh', '-c', 'echo No space left on device >&2; exit 1']", "")
	if _, err := paper.Try(t.Context(), planted, trial.Options{}); err == nil {
		t.Error("a full disk was taken for a program that does not build")
	}
	paper, _ = newPaper(t, "", "", "")
	t.Setenv("PATH", t.TempDir())
	var missing *building.MissingTool
	if _, err := paper.Try(t.Context(), plantedSource, trial.Options{}); !errors.As(err, &missing) {
		t.Error(err)
	}
}

func TestWeightsShareOutThePointsAndHiddenMazesStayHidden(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "shown.maze", "1 2\n1 1\n1 2\n")
	write(t, folder, "Secret.maze", "1 40\n1 1\n1 40\n")
	const toml = "tests = { random = 0, files = ['*.maze'], hidden = ['Secret.maze'], points = 20 }\n" +
		"weights = { bugs = 0, hidden = 3, hunt = 0, mazes = { shown = 2 } }"
	work, score := tryOn(t, folder, toml, planted, "dfs room-for-30")
	lines := score.ForStudents()
	hidden := lines[len(lines)-2]
	if score.Total != 8 || len(lines) != 20 || !work.Smallest.IsHidden {
		t.Errorf("%g of %d lines: %+v", score.Total, len(lines), work.Smallest)
	}
	if hidden.Name != "hidden-1" || hidden.Points != 12 || hidden.Message != "" || hidden.Verdict != trial.Crashed {
		t.Errorf("%+v", hidden)
	}
}

func TestWeightsThatMakeNoSenseAreRefused(t *testing.T) {
	for toml, want := range map[string]string{
		"weights.mazes.nowhere = 1":                    `"nowhere", which is none of its mazes`,
		"weights = { bugs = 0, random = 0, hunt = 0 }": "no maze any points",
		"tests.hidden = ['nowhere/*']":                 "tests.hidden",
	} {
		if _, err := newPaper(t, "", toml, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", toml, err)
		}
	}
}
