package marksheet

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"findapath/algo"
	"findapath/internal/grading/check"
	"findapath/internal/grading/submission"
	"findapath/internal/testkit/mazetest"
)

// lockedFolder refuses everything.
type lockedFolder struct{}

func (lockedFolder) Open(string) (fs.File, error) { return nil, fs.ErrPermission }

func handIn(output string) fs.FS { return fstest.MapFS{"a.out": {Data: []byte(output)}} }

func TestASheetCountsAndGroupsItsMarks(t *testing.T) {
	students := []struct {
		files    fs.FS
		headline string
		saying   string
	}{
		{handIn("(1,1) (1,2) (1,3)"), "correct", "legal path"},
		{handIn("No path"), "wrong: false-no-path, on line 1", "there is one"},
		{handIn("(1,3) (1,2) (1,1)"), "wrong: reversed, on line 1", "end to start"},
		{handIn("\n(1,3) (1,2) (1,1)"), "wrong: reversed, on line 2", "end to start"},
		{fstest.MapFS{}, "missing", "handed in"},
		{lockedFolder{}, "unreadable", "you do not have permission"},
	}
	maze := &submission.Maze{Name: "a", Path: "a.maze", Maze: mazetest.Draw("s.e")}
	set := submission.MazeSet{Mazes: []*submission.Maze{maze}}
	sheet := New(set, strings.Fields("al bo cy di ed flo"), check.Options{Algorithm: algo.DFS})
	for i, student := range students {
		work := submission.WorkIn(student.files, sheet.Students[i], set)
		evidence, err := MarkWork(t.Context(), work, maze, sheet.Options)
		isExplained := strings.Contains(evidence.Message, student.saying)
		if err != nil || evidence.Headline() != student.headline || !isExplained {
			t.Errorf("%s: %+v, %v", sheet.Students[i], evidence.Summary, err)
		}
		sheet.Row(i)[0] = evidence.Mark
	}

	if sheet.Tally() != "6 students, 1 maze: 1 correct, 3 wrong, 1 unreadable, 1 missing." {
		t.Error(sheet.Tally())
	}
	mistakes := sheet.Mistakes()
	if len(mistakes) != 2 || mistakes[0].Name != "reversed" || mistakes[0].Marks[1].Student != "di" {
		t.Errorf("%+v", mistakes)
	}
}
