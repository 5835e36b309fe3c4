package scoring

import (
	"os"
	"strings"
	"testing"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		write(t, folder, name, text)
	}
	return folder
}

const fewMazes = "tests = { random = 0, hunt = 0 }\n"

func TestAGuessAtTheProgramNeverCostsMarksUnseen(t *testing.T) {
	const saysNoPath = `int main() { puts("No path"); }`
	for remark, files := range map[string]map[string]string{
		"main.c was tried, and not final.c.":           {"main.c": saysNoPath, "final.c": saysNoPath},
		"maze.c was tried, and not latest.c.":          {"maze.c": saysNoPath, "latest.c": saysNoPath},
		"main.c was tried, and not a.py. main.c, line": {"main.c": "int main( {", "a.py": "print(1)"},
		"main was tried, and not solver.":              {"main": "#!/bin/sh\necho No path", "solver": "#!/bin/sh"},
		"may be one in maze.c.txt or maze.ipynb.":      {"maze.c.txt": saysNoPath, "maze.ipynb": "{}", "a.pdf": "%PDF"},
		"may be one in maze.h.":                        {"maze.h": saysNoPath},
	} {
		work, _ := try(t, fewMazes, folderOf(t, files), "")
		if work.Status != NeedsReview || !strings.Contains(work.Remark, remark) {
			t.Errorf("%s: %s: %s", remark, work.Status, work.Remark)
		}
	}
}

func TestAChoiceThatCostsNothingOrIsNoGuessIsMarked(t *testing.T) {
	right, err := os.ReadFile(plantedSource)
	if err != nil {
		t.Fatal(err)
	}
	const wrong = "print('No path')"
	for _, c := range []struct {
		toml  string
		files map[string]string
	}{
		{"", map[string]string{"main.c": string(right), "old.c": "int main() {}"}},
		{"", map[string]string{"a.py": "import words\n" + wrong, "words.py": "if __name__ == '__main__': pass"}},
		{"program.run = ['python3', 'a.py']", map[string]string{"a.py": wrong, "main.py": wrong}},
	} {
		work, _ := try(t, fewMazes+c.toml, folderOf(t, c.files), "dfs")
		if work.Status != Marked {
			t.Errorf("%s: %s", work.Status, work.Remark)
		}
	}
}

func TestAProgramThatNeverAnswersMayNotHaveFoundItsMaze(t *testing.T) {
	for body, isDoubted := range map[string]bool{"kill -SEGV $$": true, "exit 1": true, "echo No path": false} {
		work, _ := try(t, fewMazes, script(t, body), "")
		isTold := strings.Contains(work.Remark, "reads the maze as it is given: in the file maze.txt")
		if isTold != isDoubted || (work.Status == NeedsReview) != isDoubted {
			t.Errorf("%s: %s: %s", body, work.Status, work.Remark)
		}
	}
}

func TestAnEndThatIsPrintedTwiceKeepsMostOfThePoints(t *testing.T) {
	work, score := try(t, fewMazes, script(t, planted+` "$@" | sed 's/([0-9, ]*) *$/& &/'`), "dfs")
	if score.Total < 85 || work.Status != Marked || work.Smallest.Mistake != printedTwice {
		t.Errorf("%g, %s: %+v", score.Total, work.Remark, work.Smallest)
	}
}
