package mazefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"findapath/model"
	"findapath/model/mazefile"
)

func ends(start, end string) []mazefile.Symbol {
	return []mazefile.Symbol{{Name: start, Meaning: mazefile.MeansStart}, {Name: end, Meaning: mazefile.MeansEnd}}
}

const threeMazes = "first\nS.#\n#.E\n\nsecond\nS.#.\n.##.\n...E\n\nthird\nE.\n#S\n"

func TestWhatTheUserStatesIsUsed(t *testing.T) {
	for _, c := range []struct {
		name, text string
		options    mazefile.Options
		want       string
	}{
		{"entrée and sortie", "E.#.\n.##.\n...S\n", mazefile.Options{Symbols: ends("E", "S")}, field},
		{"in the other case", "E.#.\n.##.\n...S\n", mazefile.Options{Symbols: ends("e", "s")}, field},
		{"both cases of a letter", "d.#.\n.##.\n...D\n", mazefile.Options{Symbols: ends("d", "D")}, field},
		{"letters that look like a word", "KZ#Z\nZ##Z\nZZZQ\n", mazefile.Options{Symbols: ends("K", "Q")}, field},
		{"numbers", "-2 0 1 0\n0 1 1 0\n0 0 0 10\n", mazefile.Options{Wall: "1", Symbols: ends("-2", "10")}, field},
		{"a wall's symbol as the end", "S.#.\n.##.\n...W\n", mazefile.Options{Symbols: ends("S", "W")}, field},
		{"thin walls", "+-+-+\n|E  |\n+-+ +\n|S  |\n+-+-+\n", mazefile.Options{Symbols: ends("E", "S")}, hook},
		{
			"a row of spaces that a gap leads to",
			"     \n# ###\n#S E#\n#####\n",
			mazefile.Options{Lines: mazefile.Lines{First: 1, Last: 4}},
			"...../#.###/#s.e#/#####",
		},
		{
			"words of the file's own",
			"Départ;vide;mur;vide\nvide;mur;Mur;vide\nvide;vide;vide;but\n",
			mazefile.Options{Lines: mazefile.Lines{First: 1}, Wall: "mur", Symbols: ends("départ", "but")},
			field,
		},
		{"commas as cells", "####\n#S,#\n#,E#\n", mazefile.Options{Lines: mazefile.Lines{First: 2}}, "#s.#/#.e#"},
		{"swapped", "E.#.\n.##.\n...S\n", mazefile.Options{SwapEnds: true}, field},
		{"wide cells", " S ...###...\n...######...\n......... E \n", mazefile.Options{CellWidth: 3}, field},
		{"narrow cells", "##..\nSS..\n..EE\n", mazefile.Options{CellWidth: 1}, "##../s.../..e."},
		{"some lines", threeMazes, mazefile.Options{Lines: mazefile.Lines{First: 6, Last: 8}}, field},
		{"the rest of the file", threeMazes, mazefile.Options{Lines: mazefile.Lines{First: 11}}, "e./#s"},
		{"empty lines as rows", "x\nS #\n\n# E\n", mazefile.Options{Lines: mazefile.Lines{First: 2}}, "s.#/.../#.e"},
		{
			"a symbol that is open",
			"S.#X\nX##.\n...E\n",
			mazefile.Options{Symbols: []mazefile.Symbol{{Name: "X", Meaning: mazefile.MeansOpen}}},
			field,
		},
		{
			"a symbol that is not there",
			"S.E\n",
			mazefile.Options{Symbols: ends("S", "Z")},
			`error: the end symbol "Z" is not in the maze`,
		},
		{
			"a line that is not there",
			"S.E\n",
			mazefile.Options{Lines: mazefile.Lines{First: 4, Last: 6}},
			"error: there is no line 4: the file ends at line 1",
		},
	} {
		if got := outcome(c.text, c.options); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestWarningsTellOfTheEndsThatAreUsed(t *testing.T) {
	const digits, gaps = "#####\n#2.3#\n#####\n", "#.###\n#...#\n###.#\n"
	for _, c := range []struct {
		text    string
		options mazefile.Options
		want    string
	}{
		{digits, mazefile.Options{}, `"2" is read as the start and "3" as the end`},
		{digits, mazefile.Options{SwapEnds: true}, `"3" is read as the start and "2" as the end`},
		{digits, mazefile.Options{End: model.Cell{Row: 2, Col: 3}}, `"2" is read as the start`},
		{gaps, mazefile.Options{SwapEnds: true}, "start (3,4), end (1,2)"},
	} {
		file, err := read(c.text, c.options)
		if err != nil || len(file.Warnings) != 1 || !strings.HasSuffix(file.Warnings[0].Message, c.want) {
			t.Errorf("want %s: %+v, %v", c.want, file, err)
		}
	}
}

func TestUnevenRows(t *testing.T) {
	const ragged, want = "####\n#S.##\n#.E\n####\n", "#####/#s.##/#.e##/#####"
	for _, c := range []example{
		{"a long top and bottom", "######\n#S.##\n#..##\n#.E##\n######\n", "#####/#s.##/#..##/#.e##/#####"},
		{"a long underline", "######\n#####\n#S.##\n#.E##\n#####\n", want},
		{"a long row", ragged, "error: line 2: this row has 5 cells where others have 4; " +
			"make all the rows the same length"},
	} {
		if got := outcome(c.text, mazefile.Options{}); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
	if got := outcome(ragged, mazefile.Options{Lines: mazefile.Lines{First: 1}}); got != want {
		t.Errorf("with the lines stated: %s", got)
	}
}

func TestTheLinesThatARefusalSuggestsLeaveOutATitle(t *testing.T) {
	const first = "One\n######\n#S..E#\n######\n\n"
	_, err := read(first+"Second maze\n######\n#S...#\n#....#\n#...E#\n######\n", mazefile.Options{})
	var refusal *mazefile.Error
	if !errors.As(err, &refusal) || refusal.Lines != (mazefile.Lines{First: 2, Last: 4}) {
		t.Errorf("%#v", err)
	}
}

func TestTheLinesThatARefusalSuggestsGiveTheFirstMaze(t *testing.T) {
	_, err := read(threeMazes, mazefile.Options{})
	var refusal *mazefile.Error
	if !errors.As(err, &refusal) {
		t.Fatal(err)
	}
	file, err := read(threeMazes, mazefile.Options{Lines: refusal.Lines})
	if err != nil || !file.Maze.Equal(drawn("s.#/#.e")) || file.Skipped != 8 {
		t.Errorf("%+v, %v", file, err)
	}
}

func TestMazesOfOneWidthAreNotJoined(t *testing.T) {
	const maze = "#S##\n#..#\n##E#\n"
	_, err := read(maze+"\n"+maze+"\n"+maze, mazefile.Options{})
	var refusal *mazefile.Error
	if !errors.As(err, &refusal) || refusal.Lines != (mazefile.Lines{First: 1, Last: 3}) {
		t.Errorf("%#v", err)
	}
	file, err := read(maze+"\n"+maze, mazefile.Options{Lines: mazefile.Lines{First: 1, Last: 7}})
	if err != nil || file.Maze.Rows() != 6 {
		t.Errorf("with the lines stated: %+v, %v", file, err)
	}
	file, err = read("#S#E\n#..#\n\n#..#\n##.#\n", mazefile.Options{})
	if err != nil || file.Maze.Rows() != 4 {
		t.Errorf("one maze with an empty line in it: %+v, %v", file, err)
	}
}

// The window begins from what a reading reports, so that must give the same maze when it is stated.
func TestStatingWhatWasReportedChangesNothing(t *testing.T) {
	for _, c := range clean {
		file, err := read(c.text, mazefile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var stated []mazefile.Symbol
		for _, symbol := range file.Symbols {
			if symbol.Meaning != mazefile.MeansOpen {
				stated = append(stated, symbol)
			}
		}
		if got := outcome(c.text, mazefile.Options{Symbols: stated}); got != c.want {
			t.Errorf("%s, with %v: %s", c.name, stated, got)
		}
	}
}

func TestAReadingReportsItsLinesAndSymbols(t *testing.T) {
	file, err := read("Lab maze\n\n#####\n#S E#\n#  ##\n", mazefile.Options{})
	if err != nil || fmt.Sprint(file.Lines, file.Symbols) != "{3 5} [{# wall} {space open} {E end} {S start}]" {
		t.Errorf("%+v, %v", file, err)
	}
}

func TestHeadings(t *testing.T) {
	const rows, square = "..#.\n.##.\n....\n", "..#\n...\n#..\n"
	for _, c := range []example{
		{"by row", "3 4\n0 0\n2 3\n" + rows, field},
		{"by x", "4 3\n0 0\n3 2\n" + rows, field},
		{"on one line", "3 4 0 0 2 3\n" + rows, field},
		{"from 1, as 0 does not fit", "3 4\n1 1\n3 4\n" + rows, field},
		{"with no size", "(0,0)\n(2,3)\n" + rows, field},
		{"with labels", "width=4 height=3\nStart: 1, 1\nGoal: 3, 4\n" + rows, field},
		{"with labels, from 0", "rows 3\ncols 4\nentry (0, 0)\nexit (2, 3)\n" + rows, field},
		{"below", rows + "\n0,0\n2,3\n", field},
		{"a square, where a wall tells", "3 3\n0 1\n1 2\n.#.\n...\n...\n", ".#./s../.e."},
		{"a square, where nothing tells", "3 3\n0 1\n2 1\n" + square, "unmarked s.#/.../#.e"},
		{"a size without the border", "1 3\n#####\n#S.E#\n#####\n", "#####/#s.e#/#####"},
		{"a size with a legend", "3x4# .SE\nS.#.\n.##.\n...E\n", field},
		{"rooms", "2 2\n0 0\n1 1\n+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n", "#####/#s..#/###.#/#..e#/#####"},
		{"above an array", "(3,4)\n[2,0,1,0]\n[0,1,1,0]\n[0,0,0,3]\n", field},
		{"E is the entrance", "3 3\n0 1\n#E#\n#..\n###\n", "#s#/#.e/###"},
		{"a table with fractions", "3 4\nS 0 -1 0.4\n0 -1 -1 0.4\n0 0 0 E\n", field},
		{"1 for the start, among 8 and 0", "3 5\n88888\n81098\n88888\n", "#####/#s.e#/#####"},
		{"a table of digits and hashes", "3 4\nS 2 # 1\n1 2 # #\n3 1 # E\n", "s.#./..##/..#e"},
	} {
		if got := outcome(c.text, mazefile.Options{}); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestJSON(t *testing.T) {
	const grid = `"maze": [[0,0,1,0],[0,1,1,0],[0,0,0,0]]`
	room := func(walls string, isWall bool) string {
		var keys []string
		for _, side := range []string{"north", "east", "south", "west"} {
			keys = append(keys, fmt.Sprintf("%q: %v", side, strings.Contains(walls, side[:1]) == isWall))
		}
		return "{" + strings.Join(keys, ", ") + "}"
	}
	rooms := func(isWall bool) string {
		return fmt.Sprintf(`{"start": {"row": 0, "col": 0}, "end": {"x": 0, "y": 1}, "cells": [[%s,%s],[%s,%s]]}`,
			room("nsw", isWall), room("ne", isWall), room("nsw", isWall), room("es", isWall))
	}
	for _, c := range []example{
		{"arrays for the ends", `{"start": [0, 0], "end": [2, 3], ` + grid + "}", field},
		{"x first, as only that fits", "{" + grid + `, "Start": [0, 0], "goalPos": [3, 2]}`, field},
		{"named numbers", "{" + grid + `, "start": {"x": 0, "y": 0}, "end": {"x": 3, "y": 2}}`, field},
		{"numbers as text or with a point", "{" + grid + `, "start": ["0", "0"], "end": [2.0, 3.0]}`, field},
		{"a size that is null", "{" + grid + `, "size": null, "start": [0, 0], "end": [2, 3]}`, field},
		{"strings, inside an object", `{"level": {"name": "one", "rows": ["S.#.", ".##.", "...E"]}}`, field},
		{"a longer path", `{"g": ["S.#.",".##.","...E"], "path": [[0,0],[1,0],[2,0],[2,1],[2,2],[2,3]]}`, field},
		{"rooms with true for a wall", rooms(true), hook},
		{"rooms with true for a way", rooms(false), hook},
	} {
		if got := outcome(c.text, mazefile.Options{}); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	const pyamaze = "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n"
	for _, c := range []struct{ text, want string }{
		{"5 5\nS#.\n..E\n", "line 1: this line gives the size as 5×5, but the grid is 2×3"},
		{"2 3\n0 1 1\n1 0 1\n\n0 0 1\n1 1 1\n", "a table for each side of the rooms cannot be read"},
		{"ooooo\nS###E\nooooo\n", "not clear which symbol is the wall"},
		{"*******\n*S***E*\n*******\n--***--\n", "not clear which symbol is the wall"},
		{"0000000\n0S11110\n0100010\n0111010\n0100010\n01110E0\n0000000\n", "not clear which symbol is the wall"},
		{"12 5 9 10\n6 3 21 34\n12 5 9 10\n6 3 7 7\n", "the table has 7 different values"},
		{"4444444\n4S101E4\n4111004\n4444444\n", `"4" lines the border, but it is not clear`},
		{threeMazes, "line 2: the file has several grids"},
		{"{\n\"w\": 3,\n\"walls\": [[1, 0], [2, 1]]}", `line 3: "walls" is a list of positions`},
		{`{"maze": [{"row": [0, 1]}, {"row": [0, 0]}]}`, `"maze" is a list of objects`},
		{"2 3 1 2\n4 1 3 1\n2 4 3 4\n", "numbers that stand for a room's walls"},
		{`{"width": 9, "height": 2, "maze": ["S.#", "..E"]}`, "gives the size as 2×9"},
		{"[3,4]\n(0,0)\n(2,3)\n(1,0,1,2)\n(2,2,1,1)\n", "lists of walls, rectangles or edges cannot be read"},
		{"<?xml version=\"1.0\"?>\n<svg>\n<path d=\"M0 0v1\"/>\n</svg>\n", "this is an SVG drawing"},
		{"<!DOCTYPE html>\n<p>#S.E#</p>\n", "this is a web page"},
		{"%PDF-1.4\n", "this is a PDF"},
		{"BM" + strings.Repeat("\x00", 12) + "\x28" + strings.Repeat("\x00", 60), "only uncompressed ones"},
		{"93\nC6\nC7\n", "line 3: the room in row 3, column 1 and the one in row 2, column 1 disagree"},
		{pyamaze + "\"(1, 2)\",0,0,0,0\n", "line 3: the room in row 1, column 2 and the one in row 1, column 1"},
		{pyamaze + "\"(1, 3)\",0,0,0,0\n", "the room in row 1, column 2 is missing"},
		{pyamaze + "\"(1, 2)\",0,1,2,0\n", "line 3: this line is not a room"},
		{pyamaze + "\"(99999, 99999)\",0,0,0,0\n", "over the limit"},
		{strings.Repeat("\n", 1<<17), "the file is empty"},
	} {
		got := outcome(c.text, mazefile.Options{})
		if !strings.HasPrefix(got, "error") || !strings.Contains(got, c.want) {
			t.Errorf("%.60q: %s", c.text, got)
		}
	}
}
