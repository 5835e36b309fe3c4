package assignment

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
)

// firstVersion has every key of version 1. It must stay readable as it is.
const firstVersion = `version = 1
title = "Mazes"
search = "bfs"
order = "lurd"

[program]
build = ["make"]
run = ["./maze"]
file = "in.txt"
arguments = []
stdin = "{maze}"
output = "out.txt"
seconds = 3

[maze]
template = "{grid}"
wall = "1"
open = "0"
start = "A"
end = "B"
separator = " "

[tests]
seed = 5
random = 0
rows = [2, 9]
cols = [3, 9]
square = true
border = true
ends = "gaps"
files = ["own/*.maze"]
hidden = ["secret/*.maze"]
hunt = 50
points = 12.5

[weights]
bugs = 2
files = 0
hidden = 3.5
random = 1
hunt = 4
slip = 0.5
mazes = { no-path = 5, "Big One" = 0 }

[answer]
form = "yes-no"
found = "sim"
no_path = ["não", "sem saída"]
base = 0
axes = "xy"
after = "BFS"
until = "DFS"
style = "any"
`

func TestVersionOneStaysReadable(t *testing.T) {
	a, err := Read(strings.NewReader("\uFEFF" + strings.ReplaceAll(firstVersion, "\n", "\r\n")))
	const flags = "--answer yes-no --found sim --no-path 'não' --no-path 'sem saída' --base 0 --axes xy " +
		"--after BFS --until DFS --style any"
	if err != nil || a.Search != "bfs" || a.Order != "LURD" || a.Answer.Convention().Flags() != flags {
		t.Fatalf("%+v, %v", a, err)
	}
	if a.Program.Seconds != 3 || a.Program.Arguments == nil || *a.Tests.Random != 0 || a.Maze.End != "B" {
		t.Errorf("%+v", a)
	}
}

func TestWeightsAreWrittenAsTheyWereReadButNotForStudents(t *testing.T) {
	a, _ := Read(strings.NewReader(firstVersion))
	var whole, forStudents strings.Builder
	if err := errors.Join(Write(&whole, a), Write(&forStudents, a.ForStudents())); err != nil {
		t.Fatal(err)
	}
	again, err := Read(strings.NewReader(whole.String()))
	if err != nil || !reflect.DeepEqual(a, again) || *again.Weights.Files != 0 || again.Weights.Mazes["no-path"] != 5 {
		t.Errorf("%s: %v", whole.String(), err)
	}
	for _, secret := range []string{"seed", "secret", "Big One"} {
		if strings.Contains(forStudents.String(), secret) {
			t.Errorf("students are told of %s", secret)
		}
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	const begin = "version = 1\n"
	for text, want := range map[string]string{
		"title = 'x'":                           "the file must begin with version = 1",
		"\nversion = 2":                         "line 2: version must be 1",
		begin + "search = 'astar'":              "line 2: search must be dfs or bfs",
		begin + "order = 'DDUL'":                "line 2: order must have",
		begin + "Title = 'x'":                   "line 2: unknown key Title",
		begin + "\n[grades]\nx = 1":             "line 3: unknown key grades",
		begin + "[tests]\nrows = [9, 2]":        "line 3: tests.rows must be",
		begin + "[tests]\nsquare = 'yes'":       "line 3: tests.square has the wrong kind",
		begin + "[program]\nseconds = 0":        "line 3: program.seconds must be",
		begin + "[weights]\nslip = 80":          "line 3: weights.slip must be a share",
		begin + "[weights]\nbugs = nan":         "line 3: weights.bugs must be",
		begin + "[weights.mazes]\nBig = -1":     "line 3: weights.mazes.Big must be",
		begin + "[tests]\nhunt = -1":            "line 3: tests.hunt must be",
		begin + "[answer]\nbase = 2":            "line 3: answer.base cannot be",
		begin + "[answer]\nform = 'drawing'":    "line 3: answer.form drawing needs mark",
		begin + "[answer]\nno_path = [1]":       "line 3: this must be a text",
		begin + "answer = { counts = 'cells' }": "line 2: answer.counts is only for form length",
		begin + "title = 'S\xe3o'":              "line 2: this is not UTF-8",
		begin + "title = Mazes":                 "line 2: ",
		strings.Repeat("a.", maxNestings+1):     "an assignment may have at most",
		strings.Repeat("\n", MaxBytes+1):        "an assignment may be at most",
	} {
		_, err := Read(strings.NewReader(text))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: %v", text, err)
		}
	}
}

func TestAnUnknownKeyIsFoundOnAnyLine(t *testing.T) {
	lines := strings.Split(firstVersion, "\n")
	for seed := range 50 {
		at := mazetest.Seeded(seed).IntN(len(lines))
		text := strings.Join(lines[:at], "\n") + "\ncolour = 1\n" + strings.Join(lines[at:], "\n")
		_, err := Read(strings.NewReader(text))
		if err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("line %d: unknown key", max(at, 1)+1)) {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(firstVersion)
	f.Add("version = 1\nanswer.form = 'drawing'\n[[tests]]\nrows = 1")
	f.Fuzz(func(t *testing.T, text string) {
		a, err := Read(strings.NewReader(text))
		var fault *Error
		if err != nil && !errors.As(err, &fault) || err == nil && a.Answer.Convention().Validate() != nil {
			t.Errorf("%+v, %v", a, err)
		}
	})
}
