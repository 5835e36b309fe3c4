package testset

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"findapath/internal/grading/assignment"
	"findapath/internal/testkit/mazetest"
)

func anyAssignment(seed int) assignment.Assignment {
	r := mazetest.Seeded(seed)
	least := 1 + r.IntN(8)
	sides := []int{least, max(least, 4) + r.IntN(12)}
	return assignment.Assignment{
		Maze: assignment.Maze{Template: []string{"", "{grid}"}[r.IntN(2)]},
		Tests: assignment.Tests{
			Seed:   uint64(seed),
			Rows:   sides,
			Cols:   [][]int{nil, sides}[r.IntN(2)],
			Square: r.IntN(2) == 0,
			Border: r.IntN(2) == 0,
			Ends:   []assignment.Ends{assignment.Anywhere, assignment.Corners, assignment.Gaps}[r.IntN(3)],
		},
	}
}

func TestEveryMazeObeysTheAssignment(t *testing.T) {
	for seed := range 100 {
		a := anyAssignment(seed)
		set, err := Fixed(t.Context(), a, "")
		if err != nil || len(set.Cases) < defaultRandom {
			t.Fatalf("seed %d: %d mazes, %v", seed, len(set.Cases), err)
		}
		mazes := slices.Collect(Tiny(a.Rules(), 3))
		for _, c := range set.Cases {
			mazes = append(mazes, c.Maze)
		}
		for _, m := range mazes {
			if err := a.Rules().Check(m); err != nil {
				t.Errorf("seed %d: %s: %v", seed, mazetest.Text(m), err)
			}
		}
	}
}

func TestThereAre301TinyMazes(t *testing.T) {
	if got := len(slices.Collect(Tiny(assignment.Assignment{}.Rules(), TinyCells))); got != 301 {
		t.Error(got)
	}
}

// Marks depend on these mazes.
func TestTheMazesOfASeedNeverChange(t *testing.T) {
	a := assignment.Assignment{Tests: assignment.Tests{Seed: 7}}
	set, _ := Fixed(t.Context(), a, "")
	hash := sha256.New()
	for _, c := range set.Cases {
		_, _ = fmt.Fprint(hash, c.Name, a.MazeText(c.Maze))
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "82e7a7b54d0bd63b" {
		t.Error(got)
	}
}

func TestTheInstructorsMazesAreFoundBesideTheAssignment(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "lab [3]")
	_ = os.Mkdir(folder, 0o700)
	_ = os.WriteFile(filepath.Join(folder, "no-path.maze"), []byte("s#e"), 0o600)
	a := assignment.Assignment{Tests: assignment.Tests{Files: []string{"*.maze"}, Random: new(0)}}
	set, err := Fixed(t.Context(), a, folder)
	if err != nil || set.Cases[len(set.Cases)-1].Name != "no-path-2" {
		t.Error(set.Cases, err)
	}
	if _, err := Fixed(t.Context(), a, t.TempDir()); err == nil {
		t.Error("a pattern that matches nothing is accepted")
	}
}
