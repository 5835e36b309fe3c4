package worksheet

import (
	"strings"
	"testing"
	"unicode/utf8"
)

var rosters = []struct {
	text, column string
	names        string // with | between them
	warnings     int
}{
	{text: "Red Fox\nBlue Jay", names: "Red Fox|Blue Jay"},
	{text: "\uFEFF  Red\u00A0 Fox \r\n\r\nBlue Jay\r\n,,\r\n# absent\r\n", names: "Red Fox|Blue Jay"},
	{text: "\xff\xfeA\x00\n\x00B\x00", names: "A|B"},
	{text: "Zoe\u0308\n", names: "Zoë"},
	{text: "Fox, Red\nJay, Blue\nWren\n", names: "Fox, Red|Jay, Blue|Wren"},
	{text: "Name\nFox, Red\n\"Jay, Blue\"\n", names: "Fox, Red|Jay, Blue"},
	{text: "Red \"Rusty\" Fox\nBlue Jay\n", names: `Red "Rusty" Fox|Blue Jay`},
	{text: "Student 1\nStudent 2\n", names: "Student 1|Student 2"},
	{text: "login1\nlogin2\n", names: "login1|login2"},
	{text: "Section 3 roster\n\nRed Fox\nBlue Jay\n", names: "Red Fox|Blue Jay", warnings: 1},
	{text: "Red Fox\nred fox\n", names: "Red Fox|red fox", warnings: 1},
	{text: "101,Red Fox,fox@example.com\n102,Blue Jay,jay@example.com\n", names: "Red Fox|Blue Jay"},
	{text: "Nr;Person\n1;Red Fox\n2;Blue Jay\n", names: "Red Fox|Blue Jay", warnings: 1},
	{text: "Students\n\nID\tLast Name\tFIRST_NAME\n1\tFox\tRed\n2\t\t\n", names: "Red Fox", warnings: 2},
	{text: "sep=;\nid;name\n1;Fox, Red\n2;Jay, Blue\n", names: "Fox, Red|Jay, Blue"},
	{text: "Student,ID\n  Points Possible,\n\"Fox, Red\",7\n\"Student, Test\",8\n", names: "Fox, Red"},
	{text: "Name,Note\nRed Fox,\"two\nlines\n\"\n", names: "Red Fox"},
	{text: "Name,Role,\nRed Fox,Student,x\n", names: "Red Fox"},
	{text: "Red Fox,Student\nBlue Jay,Student\n", column: "1", names: "Red Fox|Blue Jay"},
	{text: "Nom,Prénom,Salle\nFox,Red,A\n", column: "prénom, nom", names: "Red Fox"},
	{text: "A,Red,Fox\nB,Blue,Jay\n", column: "2,3", names: "Red Fox|Blue Jay"},
}

func TestNamesAreReadAsPeopleSaveThem(t *testing.T) {
	for _, want := range rosters {
		got, err := ReadNames(strings.NewReader(want.text), want.column)
		if err != nil || strings.Join(got.Names, "|") != want.names || len(got.Warnings) != want.warnings {
			t.Errorf("%q gives %q, %v", want.text, got, err)
		}
	}
}

func TestAListThatIsNotClearIsRefused(t *testing.T) {
	refusals := map[string]string{
		"":                                 "no names",
		"Name\n":                           "no names",
		"Red Fox\nZo\xeb\n":                "line 2: a name here is not in UTF-8",
		"Red, Blue, Green, Grey\n":         "line 1: it is not clear which column",
		"Red Fox\n\"Blue Jay\nWren":        "line 2: a name here runs over",
		"PK\x03\x04\x00\x00\x00\x01\x02":   "not text",
		strings.Repeat("x", 101):           "at most 100 characters",
		strings.Repeat("Red Fox\n", 1001):  "at most 1,000 names",
		strings.Repeat("Red Fox\n", 1<<20): "at most 4 MB",
	}
	for text, reason := range refusals {
		_, err := ReadNames(strings.NewReader(text), "")
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%.30q gives %v", text, err)
		}
	}
}

func FuzzReadNames(f *testing.F) {
	for _, roster := range rosters {
		f.Add(roster.text, roster.column)
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		roster, err := ReadNames(strings.NewReader(text), column)
		if (err == nil) != (len(roster.Names) > 0) {
			t.Fatalf("%q, %v", roster.Names, err)
		}
		for _, name := range roster.Names {
			if name == "" || !utf8.ValidString(name) || strings.ContainsAny(name, "\r\n\t") {
				t.Errorf("%q is no name", name)
			}
		}
	})
}
