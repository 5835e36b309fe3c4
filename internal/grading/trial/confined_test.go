package trial

import (
	"errors"
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/assignment"
	"findapath/internal/grading/confine"
)

func confined(t *testing.T, options Options) Options {
	t.Helper()
	options.Confine = &confine.Options{}
	if err := confine.Check(t.Context(), *options.Confine); err != nil {
		t.Skip(err)
	}
	return options
}

func TestConfiningChangesNoVerdict(t *testing.T) {
	for _, bugs := range []string{"logs prompts", "never-left", "uses-empty"} {
		free := try(t, planted, plant(algo.DFS, bugs), Options{})
		held := try(t, planted, plant(algo.DFS, bugs), confined(t, Options{}))
		if held.Verdict != free.Verdict || held.Passed != free.Passed || held.Message != free.Message {
			t.Errorf("%s: %d passed: %s\nwant %d: %s", bugs, held.Passed, held.Message, free.Passed, free.Message)
		}
	}
}

func TestEachLanguageWorksConfined(t *testing.T) {
	for name, source := range map[string]string{
		"a.py":   `print("(1,1) (1,2)")`,
		"a.cpp":  "#include <iostream>\n" + `int main() { std::cout << "(1,1) (1,2)"; }`,
		"A.java": `class A { public static void main(String[] a) { System.out.println("(1,1) (1,2)"); } }`,
		"a.sh":   "#!/bin/sh\necho '(1,1) (1,2)'",
	} {
		s := try(t, written(t, name, source), assignment.Assignment{}, confined(t, only("se")))
		if s.Verdict != Correct {
			t.Errorf("%s: %s", name, s.Message)
		}
	}
}

func TestACompilerCannotIncludeAFileFromOutside(t *testing.T) {
	secret := written(t, "secret.h", "int main() { return 0; }")
	program := written(t, "a.c", `#include "`+secret+`"`)
	s := try(t, program, assignment.Assignment{}, confined(t, only("se")))
	if s.Verdict != DoesNotBuild || !strings.Contains(s.Message, "No such file") {
		t.Error(s.Verdict, s.Message)
	}
}

func TestACompilerThatIsBrokenByTheSandboxGivesNoVerdict(t *testing.T) {
	options := confined(t, only("se"))
	options.Confine.Hidden = []string{"/usr/include"}
	program := written(t, "a.c", "int main() {}")
	if _, err := Run(t.Context(), program, assignment.Assignment{}, options, nil); !errors.Is(err, confine.ErrBroken) {
		t.Error(err)
	}
}

func TestWithNoSandboxThereIsNoVerdict(t *testing.T) {
	program := written(t, "a.sh", "#!/bin/sh\necho '(1,1) (1,2)'")
	options := confined(t, only("se"))
	t.Setenv("PATH", t.TempDir())
	var unavailable *confine.Unavailable
	if _, err := Run(t.Context(), program, assignment.Assignment{}, options, nil); !errors.As(err, &unavailable) {
		t.Error(err)
	}
}
