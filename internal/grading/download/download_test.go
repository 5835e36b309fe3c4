package download

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// files is content by name. Content that begins with "-> " makes a link.
type files map[string]string

func (f files) zipped() string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		target, isLink := strings.CutPrefix(f[name], "-> ")
		if isLink {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		w, _ := archive.CreateHeader(header)
		_, _ = w.Write([]byte(target))
	}
	_ = archive.Close()
	return data.String()
}

func (f files) tarred() string {
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	archive := tar.NewWriter(packer)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		target, isLink := strings.CutPrefix(f[name], "-> ")
		if isLink {
			_ = archive.WriteHeader(&tar.Header{Name: name, Typeflag: tar.TypeLink, Linkname: target})
			continue
		}
		_ = archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(f[name])), Mode: 0o644})
		_, _ = archive.Write([]byte(f[name]))
	}
	_ = archive.Close()
	_ = packer.Close()
	return data.String()
}

func (f files) under(folder string) files {
	moved := files{}
	for name, content := range f {
		moved[folder+name] = content
	}
	return moved
}

func (f files) inFolder(t testing.TB) string {
	folder := t.TempDir()
	for name, content := range f {
		path := filepath.Join(folder, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func (f files) inZip(t testing.TB) string {
	return filepath.Join(files{"download.zip": f.zipped()}.inFolder(t), "download.zip")
}

func open(t *testing.T, path string, ours ...string) *Download {
	t.Helper()
	d, err := Open(t.Context(), path, ours...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

func unpacked(t *testing.T, s *Student, commands ...string) (files, Remarks, error) {
	folder := t.TempDir()
	remarks, err := s.Unpack(t.Context(), folder, commands...)
	found := files{}
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			content, _ := os.ReadFile(filepath.Join(folder, name))
			found[name] = string(content)
		}
		return nil
	})
	return found, remarks, err
}

// describe writes a line for each student: ID, name, flags and files.
func describe(t *testing.T, d *Download) string {
	lines := []string{string(d.Site)}
	for _, s := range d.Students {
		work, remarks, err := unpacked(t, s)
		line := s.ID + "|" + s.Name + "|"
		for _, name := range slices.Sorted(maps.Keys(work)) {
			line += fmt.Sprintf("%s=%s ", name, work[name])
		}
		if s.IsLate {
			line += "LATE "
		}
		if len(s.Doubts)+len(remarks.Doubts) > 0 {
			line += "DOUBT "
		}
		if err != nil {
			line += "REFUSED"
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	for _, name := range d.Unclaimed {
		lines = append(lines, "unclaimed "+name[strings.LastIndex(name, "/")+1:])
	}
	return strings.Join(lines, "\n")
}

const metadata = `---
submission_11:
  :submitters:
  - :name: Ana Á
    :sid: '007'
    :email: a@example.org
  - :name: Bo B
    :sid: 12
  :results:
    output: 'two lines

'
    tests:
    - name: x
  :history:
  - :submitters:
    - :name: Wrong
submission_9:
  :submitters:
  - :name: Bo B
    :sid: 12
submission_13:
  :history: []
  :submitters:
  - :name: Cy C
    :sid:
    :email: c@example.org
`

var classes = map[string]struct {
	files files
	want  string
}{
	"Canvas": {files{
		"aana_4711_90001_Maze-1.java": "a", "aana_4711_90002_Cell (1)-2.java": "b",
		"b_bo_LATE_4712_90003_2026_17_maze.c": "c", "team_7_4713_90004_maze.py": "d",
		"ccy_4714_text.html": "e", "çé_4715_90005_work.zip": files{"lab/m.c": "f"}.zipped(), "notes.txt": "",
		"ddi_4716_90006_20261234_maze.c": "g",
	}, `Canvas
4711|aana|Cell.java=b Maze.java=a
4712|b_bo|2026_17_maze.c=c LATE
4714|ccy|DOUBT
4716|ddi|20261234_maze.c=g
4713|team_7|maze.py=d
4715|çé|m.c=f
unclaimed notes.txt`},

	"Canvas, anonymous": {files{"anon_aB3x9_501_m.c": "a", "LATE_anon_12345_502_m.c": "b"},
		"Canvas\n12345|anon_12345|m.c=b LATE\naB3x9|anon_aB3x9|m.c=a"},

	"Canvas, a quiz": {files{"aana4711_question_88_501_m.c": "a", "bbo4712_question_88_502_m.c": "b"},
		"Canvas\n4711|aana|m.c=a\n4712|bbo|m.c=b"},

	"Canvas, one name twice and one ID twice": {
		files{"a_101_501_m.c": "a", "a_102_502_m.c": "b", "c_103_503_m.c": "c", "d_103_504_m.c": "d"},
		"Canvas\n101|a|m.c=a\n102|a|m.c=b\n103|c|REFUSED"},

	"Moodle": {files{
		"Ana A\u0301_31_assignsubmission_file_/src/m.c":         "a",
		"Ana Á_31_assignsubmission_onlinetext_/onlinetext.html": "",
		"Bo 2_32_assignsubmission_file/m-1.c":                   "b", "Cy_33_assignsubmission_file_my_1_2_maze.c": "c",
		"Di_34_assignsubmission_onlinetext/onlinetext.html": "", "Default group_assignsubmission_file/x.c": "",
	}, "Moodle\n31|Ana Á|m.c=a\n32|Bo 2|m-1.c=b\n33|Cy|my_1_2_maze.c=c\n34|Di|DOUBT\nunclaimed x.c"},

	"Blackboard": {files{
		"Lab_3_s_1_attempt_2026-10-01-14-05-09.txt": "Name: Ana (A) Á (s_1)\r\nAssignment: Lab_3\r\n",
		"Lab_3_s_1_attempt_2026-10-01-14-05-09_m.c": "new", "Lab_3_s_1_attempt_2026-09-30-23-00-00_old.c": "old",
		"Lab_3_s_2_attempt_2026-10-01-10-00-00_m.c": "b", "Lab_3_s_2_attempt_2026-10-02-10-00-00_essay.pdf": "",
		"Lab_4_s_2_attempt_2026-11-01-10-00-00_other.c": "",
	}, "Blackboard\ns_1|Ana (A) Á|m.c=new\ns_2|s_2|m.c=b DOUBT\n" +
		"unclaimed Lab_4_s_2_attempt_2026-11-01-10-00-00_other.c"},

	"Blackboard, no receipts": {files{
		"Lab_3_a_b_attempt_2026-10-01-14-05-09_m.c": "a", "Lab_3_ac_attempt_2026-10-01-14-05-09_m.c": "b",
	}, "Blackboard\na_b|a_b|m.c=a\nac|ac|m.c=b"},

	"Brightspace": {files{
		"index.html": "", "51-9 - Ana A-B - Oct 1, 2026 1205 AM/m.c": "old",
		"51-9 - Ana A-B - Oct 1, 2026 905 AM/m.c":  "old",
		"51-9 - Ana A-B - Oct 1, 2026 1205 PM/m.c": "new", "51-9 - Ana A-B - Sep 30, 2026 1159 PM/m.c": "old",
		"52-9 - Bo - 2 okt 2026 0905 - my - maze.c": "new", "52-9 - Bo - 30 sep 2026 2305 - m.c": "old",
		"53-9 - Team 1 - Cy - 01-02-2026 1405/m.c": "x", "53-9 - Team 1 - Di - 02-01-2026 1405/m.c": "y",
	}, "Brightspace\n51|Ana A-B|m.c=new\n52|Bo|my - maze.c=new\n53|Team 1 - Di|m.c=y DOUBT"},

	"Gradescope": {files{
		"submission_metadata.yml": metadata, "submission_11/m.c": "ab", "submission_9/m.c": "old",
		"submission_13/m.c": "c", "submission_14/lost.c": "",
	}, "Gradescope\n007|Ana Á|m.c=ab\n12|Bo B|m.c=ab\nc@example.org|Cy C|m.c=c\nunclaimed lost.c"},

	"folders": {files{
		"ana/lab/m.c": "a", "ana/lab/.git/x": "", "bo/m.c": "b", "bo.zip": "",
		"cy.tar.gz": files{"./p/m.c": "c"}.tarred(),
		"di.rar":    "r", "x_1_2_notes.txt": "",
	}, "plain folders\nana|ana|m.c=a\nbo|bo|m.c=b\ncy|cy|m.c=c\ndi|di|di.rar=r DOUBT\n" +
		"unclaimed bo.zip\nunclaimed x_1_2_notes.txt"},

	"a download for each section": {
		files{"mon/a_101_501_m.c": "a", "mon/b_102_502_m.c": "b", "cy/m.c": "c", "cy/t_1_2_a": "d", "cy/t_2_3_a": "e"},
		"plain folders\ncy|cy|m.c=c t_1_2_a=d t_2_3_a=e\nmon|mon|REFUSED"},

	"dates that look like Canvas's numbers": {
		files{"ana_2026_10_l.zip": files{"m.c": "a"}.zipped(), "bo_2026_11_l.zip": files{"m.c": "b"}.zipped()},
		"plain folders\nana_2026_10_l|ana_2026_10_l|m.c=a\nbo_2026_11_l|bo_2026_11_l|m.c=b"},

	"names that only look like Canvas's": {
		files{"lab_3_26_ana.zip": files{"m.c": "a"}.zipped(), "lab_3_26_bo.zip": files{"m.c": "b"}.zipped()},
		"plain folders\nlab_3_26_ana|lab_3_26_ana|m.c=a\nlab_3_26_bo|lab_3_26_bo|m.c=b"},
}

func TestEachSiteIsReadHoweverItWasPacked(t *testing.T) {
	for name, class := range classes {
		t.Run(name, func(t *testing.T) {
			fromAMac := class.files.under("Lab 3/")
			fromAMac["__MACOSX/Lab 3/._x"] = ""
			fromAMac["Lab 3/.DS_Store"] = ""
			fromWindows := files{}
			for name, content := range class.files.under("a/b/") {
				fromWindows[strings.ReplaceAll(name, "/", `\`)] = content
			}
			paths := map[string]string{
				"zip": class.files.inZip(t), "folder": class.files.inFolder(t),
				"dots": class.files.under("./").inZip(t),
				"Mac":  fromAMac.inZip(t), "Mac's folder": fromAMac.inFolder(t), "Windows": fromWindows.inZip(t),
			}
			if !strings.HasPrefix(class.want, string(Folders)) {
				paths["zipped again"] = files{"submissions.zip": class.files.zipped()}.inZip(t)
			}
			for packing, path := range paths {
				got := describe(t, open(t, path))
				if got != class.want {
					t.Errorf("%s:\n%s\nwant:\n%s", packing, got, class.want)
				}
			}
		})
	}
}

func TestOneStudentsFoldersAreNotTakenForAClass(t *testing.T) {
	for want, class := range map[string]files{
		"ana|ana|m.c=a":                     {"ana/lab/m.c": "a"},
		"ana|ana|doc/x=b m.c=a src/n.c=c":   {"ana/m.c": "a", "ana/doc/x": "b", "ana/src/n.c": "c"},
		"ana|ana|include/m.h=b src/m.c=a":   {"ana.zip": files{"src/m.c": "a", "include/m.h": "b"}.zipped()},
		"ana|ana|m.c=a\nunclaimed list.csv": {"ana/m.c": "a", "list.csv": ""},
	} {
		got := describe(t, open(t, class.inZip(t)))
		if got != "plain folders\n"+want {
			t.Errorf("%s\nwant %s", got, want)
		}
	}
}

func TestOurOwnFilesAreNoStudents(t *testing.T) {
	folder := files{"ana/m.c": "a", "bo/m.c": "b", "marks/grades.csv": "", "lab.toml": ""}.inFolder(t)
	d := open(t, folder, filepath.Join(folder, "marks"), filepath.Join(folder, "lab.toml"), "missing")
	if len(d.Students) != 2 || len(d.Unclaimed) != 0 {
		t.Error(describe(t, d))
	}
}

func TestWhatIsNoDownloadIsExplained(t *testing.T) {
	whole := files{"ana/m.c": "a"}.zipped()
	folder := files{"cut.zip": whole[:len(whole)-9], "loose/m.c": "",
		"bad/submission_metadata.yml": "a:\n  :results:\n    x: 1\n  b: [\n"}.inFolder(t)
	for name, want := range map[string]string{
		"cut.zip": "not whole", "loose": "no students' work", "gone": "no such file", "bad": "yml: yaml: line 4",
	} {
		_, err := Open(t.Context(), filepath.Join(folder, name))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
