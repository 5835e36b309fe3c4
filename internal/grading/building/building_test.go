package building

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/runner"
)

type files map[string]string

func (f files) asFS() fstest.MapFS {
	all := fstest.MapFS{}
	for name, text := range f {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

func (f files) inFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, f.asFS()); err != nil {
		t.Fatal(err)
	}
	return folder
}

// printedBy builds a program and runs it.
func printedBy(t *testing.T, path string, stated assignment.Program) string {
	t.Helper()
	program, err := Build(t.Context(), path, stated, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	limits := runner.Limits{Time: time.Minute, MemoryBytes: 1 << 30, OutputBytes: 1000}
	outcome, err := runner.Run(t.Context(), runner.Command{
		Arguments:     program.Command,
		Folder:        program.Folder,
		Limits:        limits,
		NeedsTerminal: program.MayBuffer,
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(outcome.Stdout))
}

// saysOK crashes before it has flushed its output.
const saysOK = "#include <stdio.h>\nint main() { puts(\"ok\"); __builtin_trap(); }"

var programs = map[string]struct {
	files  files
	entry  string
	stated assignment.Program
}{
	"old C": {files: files{
		"m.c": "#include \"s.h\"\nmain() { bool b = true; count = twice(1); printf(\"o%c\", 'i' + count); }",
		"s.h": "int count;",
		"s.c": "#include \"s.h\"\ntwice(n) { return 2 * n; }",
	}},
	"a file with companions": {entry: "-m.c", files: files{
		"-m.c":    "#include \"s.h\"\nint main() { say(); }",
		"s.h":     "void say(void);",
		"s.c":     "void say(void) { puts(\"ok\"); }",
		"other.c": "not C",
	}},
	"C++ with strays": {files: files{
		"lab/src/a.cpp":      "#include \"q.h\"\nint main() { puts(word); }",
		"lab/include/q.h":    "const char *word = \"ok\";",
		"lab/src/q_test.cpp": "int main() {}",
		"lab/src/old.cpp":    "not C++",
	}},
	"Java in a package, renamed": {files: files{
		"src/App-1.java": "package a.b; // caf\xe9\nclass First {}\npublic class App { static class In {}\n" +
			"public static void main(String[] s) { System.out.print(Word.TEXT); } }",
		"src/Word.java":    "package a.b; class Word { static String TEXT = \"ok\"; }",
		"src/AppTest.java": "import org.junit.Test;",
	}},
	"Python with a module": {files: files{
		"solve.py": "import words\nprint(words.OK)",
		"words.py": "OK = 'ok'\nif __name__ == '__main__': print('no')",
	}},
	"a Makefile": {files: files{
		"Makefile": "solver: a.c\n\tcc -DNEEDED -o solver a.c",
		"a.c":      "#ifdef NEEDED\n" + saysOK + "\n#endif",
		"solver":   "#!/bin/sh\necho stale",
	}},
	"an executable": {entry: "solver", files: files{"solver": "#!/bin/sh\necho ok"}},
	"stated commands": {
		files:  files{"a.c": saysOK},
		stated: assignment.Program{Build: []string{"cc", "-o", "x", "{sources}"}, Run: []string{"./x"}},
	},
	"only a stated run": {files: files{"a.c": saysOK}, stated: assignment.Program{Run: []string{"./x"}}},
}

func TestProgramsBuildWithNoSetUp(t *testing.T) {
	for name, c := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := c.files.inFolder(t)
			got := printedBy(t, filepath.Join(folder, c.entry), c.stated)
			left, _ := listFiles(os.DirFS(folder))
			if got != "ok" || len(left) != len(c.files) {
				t.Errorf("it printed %q, and its folder has %v", got, left)
			}
		})
	}
}

func zipOf(t *testing.T, content files) string {
	t.Helper()
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for name, text := range content {
		w, _ := archive.Create(name)
		_, _ = w.Write([]byte(text))
	}
	_ = archive.Close()
	return filepath.Join(files{"work.zip": data.String()}.inFolder(t), "work.zip")
}

func TestAZipIsUnpackedOnlyInsideTheFolder(t *testing.T) {
	archive := zipOf(t, files{"src/a.c": saysOK, "__MACOSX/src/._a.c": "\x00", "../out.txt": "", "caf\xe9.txt": ""})
	outer := t.TempDir()
	_ = os.Mkdir(filepath.Join(outer, "in"), 0o700)
	_, err := Build(t.Context(), archive, assignment.Program{}, filepath.Join(outer, "in"))
	if err != nil || isFile(filepath.Join(outer, "out.txt")) {
		t.Error(err)
	}
}

func TestAFailureGivesTheFirstError(t *testing.T) {
	for want, content := range map[string]files{
		"a.c, line 2: ":           {"a.c": "int main() {\nint x = ;\nint y = ; }"},
		"a.py, line 2: ":          {"a.py": "x = 1\nif x\n"},
		"undefined reference to ": {"a.c": "int main() { missing(); }"},
		"a.c or b.c":              {"a.c": saysOK, "b.c": saysOK},
		"There is no program":     {"notes.txt": ""},
	} {
		_, err := Build(t.Context(), content.inFolder(t), assignment.Program{}, t.TempDir())
		var failure *Failure
		if !errors.As(err, &failure) || !strings.Contains(failure.Message, want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestAMissingCompilerIsNoFaultOfTheProgram(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Build(t.Context(), files{"A.java": ""}.inFolder(t), assignment.Program{}, t.TempDir())
	var missing *MissingTool
	if !errors.As(err, &missing) || missing.Name != "javac" || missing.Advice == "" {
		t.Error(err)
	}
}

func TestTheFingerprintFollowsOnlyTheSources(t *testing.T) {
	for _, entry := range []string{"", "a.c"} {
		folder := files{"a.c": "", "a.h": ""}.inFolder(t)
		program := filepath.Join(folder, entry)
		before := Fingerprint(program)
		_ = os.WriteFile(filepath.Join(folder, "notes.txt"), []byte("x"), 0o600)
		afterNotes := Fingerprint(program)
		_ = os.WriteFile(filepath.Join(folder, "a.h"), []byte("x"), 0o600)
		if afterNotes != before || Fingerprint(program) == before {
			t.Errorf("%q: %d, %d, %d", entry, before, afterNotes, Fingerprint(program))
		}
	}
}
