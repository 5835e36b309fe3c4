package transcript

import (
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"findapath/internal/grading/claim"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// Package check reads and judges outputs in many styles. These tests hold the claims themselves.

func read(t *testing.T, text string, options Options) Reading {
	t.Helper()
	reading, err := Read(t.Context(), mazetest.Draw("se", ".#"), Output{Text: text}, options)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

var (
	start = model.Cell{Row: 1, Col: 1}
	end   = model.Cell{Row: 1, Col: 2}
	below = model.Cell{Row: 2, Col: 1}
)

func TestEachPartOfAClaimHasItsLine(t *testing.T) {
	for text, want := range map[string]claim.Claim{
		"hello":                 {},
		"\nThere is no path":    {NoPathLine: 2},
		"Path found":            {SaysPathExists: true},
		"Path:\n(1,2)\n(1,1)":   {Path: []claim.Printed{claim.At(end, 2), claim.At(start, 3)}, MayHidePath: true},
		"push (2,1)\npop (2,1)": {Log: []claim.Step{claim.Add(below, 1), claim.Remove(below, 2)}, LogSearch: "dfs"},
	} {
		got := read(t, text, Options{})
		if !reflect.DeepEqual(got.Claim, want) || got.Obstacle != "" {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestEveryCellOnChosenLinesIsThePath(t *testing.T) {
	got := read(t, "(2,1)\npush (1,1)\n(1,2)\nNo path", Options{FirstLine: 2, LastLine: 4})
	want := claim.Claim{Path: []claim.Printed{claim.At(start, 2), claim.At(end, 3)}}
	if !reflect.DeepEqual(got.Claim, want) {
		t.Errorf("%+v", got.Claim)
	}
}

func TestAProgramIsNotAnOutput(t *testing.T) {
	got := read(t, "\x7fELF\x02\x01\x01\x03\x04\x05 (1,1) (1,2)", Options{})
	if got.Obstacle == "" || got.Claim.HasAnswer() {
		t.Errorf("%+v", got)
	}
}

func TestReadingKnowsNothingOfJudging(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := string(out)
	judges := strings.Contains(imports, "grading/judge") || strings.Contains(imports, "grading/referee")
	if judges || !strings.Contains(imports, "grading/claim") {
		t.Errorf("it should depend on claim, and on neither judge nor referee:\n%s", imports)
	}
}
