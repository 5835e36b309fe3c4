//go:build realwindow

package windowtest

import (
	"archive/zip"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"findapath/internal/grading/confine"
	"findapath/internal/platform/appinfo"
	"findapath/internal/render"
)

// mixedClass writes a zip as Canvas does, and an assignment with few mazes and little time.
func (d *desktop) mixedClass() (download, assignment string) {
	const givesUp = `public class Maze { public static void main(String[] a) { System.out.println("No path"); } }`
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for i, work := range [][3]string{
		{"right", "maze.py", solver("4")},
		{"backwards_LATE", "maze.py", strings.Replace(solver("4"), "cell in stack]", "cell in stack[::-1]]", 1)},
		{"givesup", "Maze-1.java", givesUp},
		{"crash", "maze.c", "#include <stdlib.h>\nint main(void) { abort(); }"},
		{"endless", "maze.c", "int main(void) { for (;;); }"},
		{"typo", "maze.c", "int main(void) { return 0 }"},
	} {
		w, err := archive.Create(fmt.Sprintf("%s_%d_%d_%s", work[0], 101+i, 9001+i, work[1]))
		d.check(err)
		_, err = w.Write([]byte(work[2]))
		d.check(err)
	}
	d.check(archive.Close())
	const lab = "version = 1\ntitle = \"Lab 3\"\n[program]\nseconds = 0.5\n[tests]\nrandom = 0\nhunt = 0\n"
	return d.write("submissions.zip", data.String()), d.write("lab3.toml", lab)
}

// markMixedClass takes one click, with an assignment that is remembered.
func (d *desktop) markMixedClass() {
	if err := confine.Check(d.Context(), confine.Options{}); err != nil {
		d.Skip(err)
	}
	download, assignment := d.mixedClass()
	d.write(filepath.Join(".config", appinfo.ID, "preferences.json"),
		fmt.Sprintf(`{"version": 1, "class": {"assignment_file": %q}}`, assignment))
	d.background(d.command(built("mazeapp"), download))
	d.titled("Class")

	// The button that marks is the one patch of the theme's blue below the bars.
	var mark image.Rectangle
	d.until("the class can be marked", func() bool {
		img := d.screenshot().(*image.RGBA)
		mark = blob(img.SubImage(image.Rect(0, 200, img.Rect.Dx(), img.Rect.Dy())), render.Light.WaitingInk)
		return mark.Dx() > 100
	})
	d.run("xdotool", append(d.moveTo(centreOf(mark)), "click", "1")...)
	d.titled("Lab 3")
}

func TestAMixedClassGoesFromZipToGradebookWithNothingTyped(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.markMixedClass()
	grades, err := os.ReadFile(filepath.Join(d.home, "submissions-marks", "grades.csv"))
	d.check(err)
	for _, want := range []string{
		"right,101,,100,", "backwards,102,yes,8", "same answer", "crashes", "does not finish", "does-not-build",
	} {
		if !strings.Contains(string(grades), want) {
			t.Errorf("%q is not in\n%s", want, grades)
		}
	}

	// The first row is chosen, and given another score.
	d.press("Down")
	d.changes(func() { d.press("Return") })
	d.press("9", "5", "Return")
	d.until("the gradebook has the new score", func() bool {
		gradebook, _ := os.ReadFile(filepath.Join(d.home, "submissions-marks", "gradebook.csv"))
		return strings.Contains(string(gradebook), "backwards,102,,95\r\n")
	})
}

func TestPicturesOfAClass(t *testing.T) {
	folder := os.Getenv("PICTURES")
	if folder == "" {
		t.Skip("run it with: make pictures")
	}
	d := newDesktop(t, "1280x720")
	d.markMixedClass()
	d.press("Down")
	d.run("sleep", "2")
	d.run("import", "-window", d.window, "-strip", filepath.Join(folder, "class.png"))
}
