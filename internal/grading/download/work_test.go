package download

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"findapath/internal/grading/unpack"
)

// onCanvas is the download of one student's uploads, beside another student's sound work.
func onCanvas(uploads files) files {
	class := files{"zed_999_9999_m.c": "z"}
	number := 5000
	for name, content := range uploads {
		number++
		class[fmt.Sprintf("ana_101_%d_%s", number, name)] = content
	}
	return class
}

func TestWorkIsUnpackedAsTheStudentHadIt(t *testing.T) {
	for name, c := range map[string]struct {
		uploads, want files
		doubt         string
	}{
		"copies' numbers": {files{"m-3.c": "a", "m-1.h": "b", "Makefile-2": "c"},
			files{"m.c": "a", "m.h": "b", "Makefile": "c"}, ""},
		"a number that is used": {files{"lab-3.c": "a", "Makefile-1": "cc lab-3.c"},
			files{"lab-3.c": "a", "Makefile": "cc lab-3.c"}, ""},
		"a number that is asked for": {files{"task-2.c": "a"}, files{"task-2.c": "a"}, ""},
		"numbered parts":             {files{"p-1.c": "a", "p-2.c": "b"}, files{"p-1.c": "a", "p-2.c": "b"}, ""},
		"one file twice":             {files{"M.java": "a", "M-1.java": "a"}, files{"M.java": "a"}, ""},
		"two versions": {files{"M.java": "a", "M-1.java": "b"},
			files{"M.java": "a", "M-1.java": "b"}, "versions of M.java"},
		"a numbered tar": {files{"w.tar-1.gz": files{"w/m.c": "a"}.tarred()}, files{"m.c": "a"}, ""},
		"a zip in a zip": {files{"w.ZIP": files{"w/x.zip": files{"y/m.c": "a"}.zipped()}.zipped(), "a.pdf": "b"},
			files{"m.c": "a", "a.pdf": "b"}, ""},
		"a spare copy": {files{"w.zip": files{"src/m.c": "a", "README": "b"}.zipped(), "m.c": "a"},
			files{"src/m.c": "a", "README": "b"}, ""},
		"a different copy": {files{"w.zip": files{"m.c": "a"}.zipped(), "m.c": "b"},
			files{"m.c": "b"}, "the one in w.zip was not used"},
		"clutter": {files{"w.zip": files{"m.py": "a", "venv/bin/python": "-> /bin/x", "__MACOSX/._m.py": ""}.zipped()},
			files{"m.py": "a"}, ""},
		"accents": {files{"w.zip": files{"Cafe\u0301.java": "a", "na\x8bve.h": "b"}.zipped()},
			files{"Café.java": "a", "naïve.h": "b"}, ""},
	} {
		d := open(t, onCanvas(c.uploads).inZip(t))
		got, remarks, err := unpacked(t, d.Students[0], "cc", "task-2.c")
		doubts := strings.Join(remarks.Doubts, " ")
		if err != nil || !maps.Equal(got, c.want) || !strings.Contains(doubts, c.doubt) ||
			(c.doubt == "") != (doubts == "") {
			t.Errorf("%s: %v, %v, %v", name, got, remarks, err)
		}
	}
}

// rawZip has one entry with whatever header is given.
func rawZip(header zip.FileHeader, content string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	w, _ := archive.CreateRaw(&header)
	_, _ = w.Write([]byte(content))
	_ = archive.Close()
	return data.String()
}

func manyFiles(count int, ending, content string) files {
	many := files{}
	for i := range count {
		many[fmt.Sprint("f", i, ending)] = content
	}
	return many
}

func TestBadWorkIsRefusedForThatStudentOnly(t *testing.T) {
	inZip := func(content files) files { return files{"w.zip": content.zipped()} }
	raw := func(header zip.FileHeader) files { return files{"w.zip": rawZip(header, "abc")} }
	for _, c := range []struct {
		want    string
		uploads files
	}{
		{"outside", files{"../../m.c": ""}},
		{"outside", inZip(files{"m.c": "", "a/../../m.c": ""})},
		{"outside", inZip(files{`..\m.c`: ""})},
		{"outside", inZip(files{"/m.c": ""})},
		{"outside", inZip(files{`C:\m.c`: ""})},
		{"outside", files{"w.tgz": files{"../m.c": ""}.tarred()}},
		{"is a link", files{"m.c": "-> elsewhere"}},
		{"is a link", inZip(files{"m.c": "-> elsewhere"})},
		{"is a link", files{"w.tgz": files{"m.c": "-> elsewhere"}.tarred()}},
		{"more than 3 deep", inZip(inZip(inZip(inZip(files{"m.c": ""}))))},
		{"more than 20 archives", inZip(manyFiles(MaxArchives, ".zip", files{"m.c": ""}.zipped()))},
		{"more than 2000 files", inZip(manyFiles(unpack.MaxFiles+1, ".c", ""))},
		{"folders deep", inZip(files{strings.Repeat("a/", 21) + "m.c": ""})},
		{"too long a name", inZip(files{strings.Repeat("a", 256): ""})},
		{"control character", inZip(files{"a\x1b.c": ""})},
		{"both a file and a folder", inZip(files{"a": "", "a/b": ""})},
		{"more than 128 MB", raw(zip.FileHeader{Name: "m.c", CompressedSize64: 3, UncompressedSize64: 1 << 63})},
		{"m.c cannot be unpacked", raw(zip.FileHeader{Name: "m.c", CompressedSize64: 3, UncompressedSize64: 1})},
		{"checksum", raw(zip.FileHeader{Name: "m.c", CompressedSize64: 3, UncompressedSize64: 3, CRC32: 1})},
		{"password", raw(zip.FileHeader{Name: "m.c", Flags: 1, CompressedSize64: 3, UncompressedSize64: 3})},
		{"not a zip", files{"w.zip": "text"}},
	} {
		d := open(t, onCanvas(c.uploads).inZip(t))
		_, _, err := unpacked(t, d.Students[0])
		var refusal *Refusal
		if !errors.As(err, &refusal) || !strings.Contains(refusal.Reason, c.want) {
			t.Errorf("%s: %v", c.want, err)
		}
		other, _, err := unpacked(t, d.Students[1])
		if err != nil || other["m.c"] != "z" {
			t.Errorf("%s: the other student has %v, %v", c.want, other, err)
		}
	}
}

func TestAnEntryCannotReachAnotherStudent(t *testing.T) {
	class := files{"ana/../bo/m.c": "a", "bo/m.c": "b", "../cy/m.c": "c", "/di/n.c": "d"}
	got := describe(t, open(t, class.inZip(t)))
	if got != "plain folders\nana|ana|REFUSED\nbo|bo|m.c=b\nunclaimed m.c\nunclaimed n.c" {
		t.Error(got)
	}
}

func TestALinkOnADiskIsRefused(t *testing.T) {
	folder := files{"ana/m.c": "a", "bo/m.c": "b"}.inFolder(t)
	if os.Symlink("../bo/m.c", filepath.Join(folder, "ana", "n.c")) != nil {
		t.Skip("this system makes no links")
	}
	_ = os.Symlink("bo", filepath.Join(folder, "cy"))
	got := describe(t, open(t, folder))
	if got != "plain folders\nana|ana|REFUSED\nbo|bo|m.c=b\ncy|cy|REFUSED" {
		t.Error(got)
	}
}

func TestAZipsSecondNameForAFileIsPreferred(t *testing.T) {
	const name = "Юра/m.c"
	field := append([]byte{0x75, 0x70, byte(5 + len(name)), 0, 1, 0, 0, 0, 0}, name...)
	content := rawZip(zip.FileHeader{Name: "\x9e\xe0\xa0/m.c", Extra: field}, "")
	d := open(t, filepath.Join(files{"d.zip": content}.inFolder(t), "d.zip"))
	if d.Students[0].Name != "Юра" {
		t.Error(d.Students[0].Name)
	}
}

func TestTheDigestFollowsOnlyTheWork(t *testing.T) {
	digest := func(path string) string {
		text, err := open(t, path).Students[0].Digest(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	first := digest(files{"a_101_501_m.c": "x", "a_101_502_n.c": "y"}.inZip(t))
	if first != digest(files{"a_LATE_101_602_m.c": "x", "a_LATE_101_601_n.c": "y", "b_102_603_m.c": ""}.inFolder(t)) {
		t.Error("the same work has another digest")
	}
	for _, other := range []files{
		{"a_101_501_m.c": "x", "a_101_502_n.c": "z"}, {"a_101_501_m.c": "x", "a_101_502_o.c": "y"},
		{"a_101_501_m.c": "xy", "a_101_502_n.c": ""},
	} {
		if digest(other.inZip(t)) == first {
			t.Errorf("%v has the same digest", other)
		}
	}
}

func TestBrightspacesTimes(t *testing.T) {
	for text, want := range map[string]string{
		"Oct 1, 2026 1205 AM": "10-01 00:05", "Oct 1, 2026 1205 PM": "10-01 12:05",
		"Oct 1, 2026 205\u202fPM":  "10-01 14:05",
		"01 October, 2026 2_05 pm": "10-01 14:05", "3 juil. 2026 14 h 05": "07-03 14:05",
		"2026-03-04 905":               "03-04 09:05",
		"4 de marzo de 2026 205 p. m.": "03-04 14:05", "01-02-2026 1405": "01-01 00:00",
		"Oct 1, 2026 2575": "01-01 00:00",
	} {
		got := readTime(text).Format("01-02 15:04")
		if got != want || !brightspaceName.MatchString("1-2 - A B - "+text+"/m.c") {
			t.Errorf("%s: %s", text, got)
		}
	}
}

// siteNames name a student's file as each site does.
var siteNames = map[Site]func(name string, id, upload int, when time.Time, file string) string{
	Canvas: func(name string, id, upload int, _ time.Time, file string) string {
		return fmt.Sprintf("%s_%d_%d_%s", strings.ReplaceAll(name, " ", ""), id, upload, file)
	},
	Moodle: func(name string, id, _ int, _ time.Time, file string) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file_/%s", name, id, file)
	},
	Blackboard: func(_ string, id, _ int, when time.Time, file string) string {
		return fmt.Sprintf("Lab_2_b_%d_attempt_%s_%s", id, when.Format("2006-01-02-15-04-05"), file)
	},
	Brightspace: func(name string, id, _ int, when time.Time, file string) string {
		return fmt.Sprintf("%d-77 - %s - %s/%s", id, name, when.Format("Jan 2, 2006 304 PM"), file)
	},
}

func TestEveryoneGetsTheirOwnLatestWork(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for site, nameOf := range siteNames {
		class := files{}
		for id := 1000; id < 1060; id++ {
			name := pick("Ana", "李", "O'B", "de la", "team_4", "May") + pick("", " Z", "-Y", " - X", " 2")
			if site == Canvas && strings.HasPrefix(name, "team") {
				name = "team_4"
			}
			file := pick("m", "1_2_m", "x_LATE_5_6_m", "a - b", "9999_m", "m_attempt_2", "é") + ".c"
			when := time.Date(2026, 12, 30, 0, random.IntN(5000), 0, 0, time.UTC)
			class[nameOf(name, id, id+70000, when, file)] = fmt.Sprint(id)
			if site == Blackboard || site == Brightspace {
				earlier := when.Add(-time.Duration(1+random.IntN(2000)) * time.Minute)
				class[nameOf(name, id, 0, earlier, "old.c")] = "old"
			}
		}
		d := open(t, class.inZip(t))
		if d.Site != site || len(d.Students) != 60 || len(d.Unclaimed) > 0 {
			t.Fatalf("%s: %s", site, describe(t, d))
		}
		var together errgroup.Group
		for _, s := range d.Students {
			together.Go(func() error { return checkOwnWork(t, s) })
		}
		if err := together.Wait(); err != nil {
			t.Errorf("%s: %v", site, err)
		}
	}
}

func checkOwnWork(t *testing.T, s *Student) error {
	work, _, err := unpacked(t, s)
	for _, content := range work {
		if content == s.ID && len(work) == 1 && len(s.Doubts) == 0 {
			return err
		}
	}
	return fmt.Errorf("%s has %v, %v", s.ID, work, s.Doubts)
}

// FuzzNames holds that IDs differ, that nothing lands outside, and that bad work gives no error but a refusal.
func FuzzNames(f *testing.F) {
	for _, class := range classes {
		for name := range class.files {
			f.Add(name, "a/b", "x/../y")
		}
	}
	f.Fuzz(func(t *testing.T, first, second, inner string) {
		class := files{first: files{inner: "x"}.zipped(), second: "y"}
		d, err := Open(t.Context(), class.inZip(t))
		if err != nil {
			return
		}
		defer d.Close()
		isTaken := map[string]bool{}
		for _, s := range d.Students {
			outer := t.TempDir()
			_, err := s.Unpack(t.Context(), filepath.Join(outer, "work"))
			var refusal *Refusal
			beside, _ := os.ReadDir(outer)
			hasStrayed := len(beside) > 1 || (len(beside) == 1 && beside[0].Name() != "work")
			if (err != nil && !errors.As(err, &refusal)) || hasStrayed || isTaken[s.ID] || s.ID == "" {
				t.Errorf("%q: %v, %v", s.ID, err, beside)
			}
			isTaken[s.ID] = true
		}
	})
}
