package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"findapath/internal/grading/download"
)

func scoresFrom(site download.Site) Scores {
	return Scores{Title: "Lab 3", Possible: 100, Site: site, Grades: []Grade{
		{ID: "11", Name: "Ana Á", Points: 87.5, IsSettled: true},
		{ID: "12", Name: "Bo B", Points: 40},
		{ID: "13", Name: "Cy C", Points: 0, IsSettled: true},
		{ID: "99", Name: "Zed Z", Points: 1, IsSettled: true},
	}}
}

func fill(export string, scores Scores, column string) (filled, notices string, err error) {
	e, err := Read(strings.NewReader(export))
	if err != nil {
		return "", "", err
	}
	var out strings.Builder
	sentences, err := e.Fill(&out, scores, column)
	filled = strings.ReplaceAll(strings.TrimPrefix(out.String(), byteOrderMark), "\r\n", "\n")
	return filled, strings.Join(sentences, "\n"), err
}

func TestANewFileHasNoScoreForAReviewAndNoFormula(t *testing.T) {
	scores := scoresFrom(download.Canvas)
	scores.Grades[3].Name = "=1+1"
	var out strings.Builder
	notices, err := WriteNew(&out, scores)
	want := byteOrderMark + "Student,ID,Section,Lab 3\r\nAna Á,11,,87.5\r\nBo B,12,,\r\nCy C,13,,0\r\n'=1+1,99,,1\r\n"
	if out.String() != want || err != nil || len(notices) > 0 {
		t.Errorf("%q, %v, %v", out.String(), notices, err)
	}
	notices, _ = WriteNew(io.Discard, scoresFrom(download.Moodle))
	if len(notices) != 1 {
		t.Error("nothing says that Canvas cannot import these IDs")
	}
}

// In these tables, {a>b} is a cell that holds a, and is to hold b.
const (
	canvas = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 30 (7),Lab 3 (8),Current Score
,,,,,,Manual Posting,
"    Points Possible",,,,,10.00,100.00,(read only)
"Á, Ana",11,0012,ana,A,9.00,{>87.5},90.00
"B, Bo",12,0013,bo,A,,,
"C, Cy",13,0011,cy,A,-1,{5.00>0},
"D, Di",14,0014,di,A,,,
`
	moodle = `ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert;Kommentar
Teilnehmer/in11;Ana A;Zur Bewertung abgegeben;{>87,5};100,00;-;"zwei
Zeilen"
Teilnehmer/in12;Bo B;Zur Bewertung abgegeben;7,00;100,00;-;
Teilnehmer/in13;Cy C;Zur Bewertung abgegeben;{>0};100,00;-;
Teilnehmer/in14;Di D;Keine Abgabe;;100,00;-;
`
)

func beforeAndAfter(table string) (before, after string) {
	for part := range strings.SplitSeq(table, "{") {
		change, rest, isChange := strings.Cut(part, "}")
		if !isChange {
			change, rest = ">", part
		}
		old, changed, _ := strings.Cut(change, ">")
		before += old + rest
		after += changed + rest
	}
	return before, after
}

func TestOnlyTheScoresChange(t *testing.T) {
	bySID := Scores{Title: "lab3", Possible: 100, Site: download.Gradescope, Grades: []Grade{
		{ID: "12", Name: "Ana Á", Points: 87.5, IsSettled: true}, {ID: "0011", Name: "Cy C", IsSettled: true},
	}}
	byFolder := Scores{Title: "Lab 3", Possible: 100, Site: download.Folders, Grades: []Grade{
		{ID: "ana_á", Name: "ana_á", Points: 87.5, IsSettled: true}, {ID: "Cy C", Name: "Cy C", IsSettled: true},
	}}
	byGroup := Scores{Possible: 100, Site: download.Moodle, Grades: []Grade{
		{ID: "1", Name: "Group B", Points: 60, IsSettled: true},
		{ID: "2", Name: "Group A", Points: 70, IsSettled: true},
	}}
	fromCanvas, fromMoodle := scoresFrom(download.Canvas), scoresFrom(download.Moodle)
	for name, c := range map[string]struct {
		table  string
		scores Scores
		notice string
	}{
		"Canvas":            {canvas, fromCanvas, "not in the gradebook (1): Zed Z (99)."},
		"those with none":   {canvas, fromCanvas, "as they were (1): D, Di (14)."},
		"what was replaced": {canvas, fromCanvas, `Cy C (13) had "5.00"`},
		"students' numbers": {canvas, bySID, "as they were (2)"},
		"folders' names":    {canvas, byFolder, "as they were (2)"},
		"Moodle in German":  {moodle, fromMoodle, "Di D (Teilnehmer/in14)"},
		"a new column": {"Student,ID,Section,Quiz (7){>,Lab 3}\nPoints Possible,,,5{>,100}\nAna,11,A{>,,87.5}\n",
			fromCanvas, "one was added"},
		"other points": {"Student,ID,Section,Lab 3\nPoints Possible,,,10\nAna,11,A,{>8.75}\n", fromCanvas, "scaled"},
		"excused":      {"Student,ID,Section,Lab 3\nAna,11,A,EX\n", fromCanvas, "Excused"},
		"a formula":    {"Student,ID,Section,Lab 3\n{>'}=A1,11,-,{>87.5}\n", fromCanvas, ""},
		"two names": {"LastName,FirstName,ID,Section,Lab 3\nÁ,Ana,11,A,{>87.5}\nD,Di,14,A,\n", fromCanvas,
			"D Di (14)"},
		"an ID with a point": {"Student,ID,Section,Lab 3\nAna,11.0,A,{>87.5}\n", fromCanvas, ""},
		"not UTF-8":          {"Student,ID,Section,Lab 3\nAna \xc1,11,A,{>87.5}\n", fromCanvas, ""},
		"one ID twice":       {"Student,ID,Section,Lab 3\nAna,11,A,\nEve,11,A,\n", fromCanvas, "not clear which row"},
		"two sections":       {"Student,ID,Section,Lab 3\nAna,11,A,{>87.5}\nAna,11,B,{>87.5}\n", fromCanvas, ""},
		"another's ID": {"Identifier,Full name,Grade\nParticipant 11,Eve E,\nParticipant 13,Cy C,{>0}\n", fromMoodle,
			"names differ (1): Ana Á (11), where the gradebook has Eve E"},
		"blind": {"Identifier,Status,Grade,Maximum Grade\nParticipant 11,Submitted,{>43.75},50.00\n", fromMoodle,
			"scaled"},
		"groups": {"Identifier,Full name,Status,Group,Grade\nParticipant 1,Ana,,Group A,{>70}\n" +
			"Participant 2,Bo,,Group B,{>60}\nParticipant 3,Cy,,Group A,{>70}\n", byGroup, ""},
		"any table": {"Name,Quiz,Number,Lab 3\nAna,11,12,{>87.5}\nCy,11,11,{>0}\n", bySID, ""},
	} {
		before, after := beforeAndAfter(c.table)
		got, notices, err := fill(before, c.scores, "")
		if got != after || err != nil || !strings.Contains(notices, c.notice) {
			t.Errorf("%s: %v\n%s\n%s", name, err, got, notices)
		}
	}
}

func TestAnExportIsReadAsPeopleSaveIt(t *testing.T) {
	before, after := beforeAndAfter(canvas)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(before)
	for name, saved := range map[string]string{
		"a mark": byteOrderMark + before, "UTF-16": wide, "CR": strings.ReplaceAll(before, "\n", "\r"),
		"a title": "Grades; autumn\nSaved,today\n,,,,,,,\n" + before, "empty rows": before + "\n,,,,,,,\n\n",
	} {
		got, _, err := fill(saved, scoresFrom(download.Canvas), "")
		if got != after {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestTheInstructorNamesAColumnThatIsInDoubt(t *testing.T) {
	const export = "Student,ID,Section,Lab 3 (7),Lab 3 (8),Maze quiz (9),Final Score\nAna,11,A,,,,\n"
	e, _ := Read(strings.NewReader(export))
	for _, c := range []struct{ title, stated, want string }{
		{"Lab 3", "", "? Lab 3 (7)|Lab 3 (8)"},
		{"Lab 3", "lab 3 (8)", "Lab 3 (8)"},
		{"Maze", "", "? Maze quiz (9)"},
		{"Maze", "Maze quiz", "Maze quiz (9)"},
		{"Maze", "Maze", "new Maze"},
		{"", "", "new Mazes"},
		{"Lab 3", "ID", "? Lab 3 (7)|Lab 3 (8)|Maze quiz (9)"},
	} {
		got, isNew, err := e.Column(c.title, c.stated)
		var doubt *ColumnError
		if errors.As(err, &doubt) {
			got = "? " + strings.Join(doubt.Choices, "|")
		}
		if isNew {
			got = "new " + got
		}
		if got != c.want {
			t.Errorf("%v: %s", c, got)
		}
	}
}

func TestWhatCannotBeFilledInIsExplained(t *testing.T) {
	for export, want := range map[string]string{
		"":                     "row of headings",
		"PK\x03\x04":           "not a CSV file",
		"Student,ID,Section\n": "a row for each student",
		"a,b\nc,d\n\"e,f\ng,h": "line 3",
		"Name,ID,Lab 3\nA,11,": "grading worksheet",
		"Identifier,Grade,Scale\nParticipant 11,,Good": "on a scale",
		"Nr,Eins,Zwei\nTeilnehmer 11,,":                "name the column",
		strings.Repeat("a,b\n", MaxBytes/4+1):          "at most 16 MB",
	} {
		got, _, err := fill(export, scoresFrom(download.Moodle), "")
		if err == nil || !strings.Contains(err.Error(), want) || got != "" {
			t.Errorf("%.40q: %v", export, err)
		}
	}
}

func TestEveryScoreReachesItsOwnRow(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	odd := []string{"", "a, b", "c; d", "\"e\"", "f\ng", "7,5", "8.5", " h ", "é", "-"}
	for range 100 {
		scores := Scores{Title: "Lab", Possible: 100, Site: download.Canvas}
		rows := [][]string{{"Student", "ID", "Section", "Notes", "Lab (1)", "Other (2)"}}
		for _, id := range random.Perm(1 + random.IntN(20)) {
			rows = append(rows, []string{"A", fmt.Sprint(id), "S", odd[random.IntN(len(odd))], "", odd[id%len(odd)]})
			scores.Grades = append(scores.Grades, Grade{ID: fmt.Sprint(id), Points: float64(id), IsSettled: id%3 > 0})
		}
		random.Shuffle(len(scores.Grades), func(i, j int) {
			scores.Grades[i], scores.Grades[j] = scores.Grades[j], scores.Grades[i]
		})
		var saved bytes.Buffer
		writer := csv.NewWriter(&saved)
		writer.Comma = rune(",;\t"[random.IntN(3)])
		_ = writer.WriteAll(rows)

		filled, _, err := fill(saved.String(), scores, "")
		got, _ := newReader([]byte(filled), writer.Comma).ReadAll()
		for _, r := range rows[1:] {
			id, _ := readNumber(r[1])
			if int(id)%3 > 0 {
				r[4] = r[1]
			}
		}
		if !slices.EqualFunc(got, rows, slices.Equal) {
			t.Fatalf("%v\n%s\n%s", err, saved.String(), filled)
		}
	}
}

// FuzzFill holds that a score which awaits review is never written.
func FuzzFill(f *testing.F) {
	for _, table := range []string{canvas, moodle} {
		before, _ := beforeAndAfter(table)
		f.Add(before, "")
	}
	f.Fuzz(func(t *testing.T, export, column string) {
		for _, site := range []download.Site{download.Canvas, download.Moodle, download.Folders} {
			scores := scoresFrom(site)
			first, _, _ := fill(export, scores, column)
			scores.Grades[1].Points = 41
			second, _, _ := fill(export, scores, column)
			if first != second {
				t.Errorf("%s\n%s", first, second)
			}
		}
	})
}
