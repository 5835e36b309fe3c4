package check_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// bareSketches draw over the start and the end, and give each cell a width.
var bareSketches = []struct {
	palette
	cellFormat string
}{
	{palette{wall: "#", open: " ", mark: "*"}, "%s"},
	{palette{wall: "#", open: " ", mark: "*"}, "%s "},
	{palette{wall: "#", open: " ", mark: "*"}, " %s "},
	{palette{wall: " ", open: " ", mark: "*"}, "%s"},
	{palette{wall: "0", open: "0", mark: "1"}, "%s "},
	{palette{wall: "#", open: " ", mark: convention.Digits}, "%3s"},
	{palette{wall: "#", open: " ", mark: convention.Digits}, "%2s"},
	{palette{wall: "##", open: ".", mark: convention.Digits}, "%2s"},
	{palette{wall: "0", open: "0", mark: convention.Digits}, "%2s"},
}

var trailingBlanks = regexp.MustCompile(`(?m) +$`)

func setOut(grid [][]string, cellFormat string) string {
	var picture strings.Builder
	for _, row := range grid {
		for _, symbol := range row {
			fmt.Fprintf(&picture, cellFormat, symbol)
		}
		picture.WriteString("\n")
	}
	return picture.String()
}

// A maze with hardly any walls gives a picture little to be lined up by.
func TestARightPictureOfABareMazeIsNeverWrong(t *testing.T) {
	for seed := range 150 {
		r := mazetest.Seeded(seed)
		side := oneOf(r, 2, 3, 4, 6, 14)
		m := mazetest.Open(1+r.IntN(side), 1+r.IntN(side))
		m.SetStart(mazetest.AnyCell(r, m))
		m.SetEnd(mazetest.AnyCell(r, m))
		for range r.IntN(3) {
			m.Set(mazetest.AnyCell(r, m), model.Wall)
		}
		path := student{order: "DRUL"}.solve(m).path
		if len(path) < 2 {
			continue
		}
		for _, sketch := range bareSketches {
			picture := setOut(sketch.grid(m, path), sketch.cellFormat)
			for _, text := range []string{picture, trailingBlanks.ReplaceAllString(picture, "")} {
				report := judge(t, m, text, check.Options{Convention: drawn(sketch.mark)})
				if report.Verdict == check.Wrong {
					t.Errorf("%q as %q: %s", mazetest.Text(m), text, report.Message)
				}
			}
		}
	}
}
