package main

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// call returns the exit status and all that was printed.
func call(t *testing.T, stdin io.Reader, command string) (int, string) {
	t.Helper()
	var printed strings.Builder
	status := run(t.Context(), strings.Fields(command), stdin, &printed, &printed)
	return status, printed.String()
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestAPictureIsNotReplacedByAnyNameOrLink(t *testing.T) {
	t.Chdir(t.TempDir())
	call(t, strings.NewReader("s.e"), "convert - --to png -o pic.png")
	before := contentOf(t, "pic.png")
	if err := errors.Join(os.Symlink("pic.png", "soft.png"), os.Link("pic.png", "hard.png")); err != nil {
		t.Skip("this file system has no links:", err)
	}
	for _, command := range []string{
		"render pic.png -o pic.png",
		"render pic.png -o ./pic.png",
		"render pic.png -o soft.png",
		"render soft.png -o pic.png",
		"render pic.png -o hard.png",
		"render - -o pic.png",
		"convert pic.png --to movingai -o soft.png",
	} {
		stdin, _ := os.Open("pic.png")
		status, printed := call(t, stdin, command)
		_ = stdin.Close()
		if status != statusFailed || !strings.Contains(printed, "also the input") || contentOf(t, "pic.png") != before {
			t.Errorf("%s: status %d, %s", command, status, printed)
		}
	}
}

func TestConvertingInPlaceMustLoseNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for content, want := range map[string]int{
		"#####\n#S.E#\n#####\n": statusYes,
		"size: 1, 3\nstart: 1, 1\nend: 1, 3\n*****\n*s.e*\n*****\n": statusYes,
		"*****\n*s9e*\n*****\n":             statusFailed,
		"1 3\n1 1\n1 3\n9 9\n":              statusFailed,
		"1 3\n1 1\n1 3\n# for week two\n":   statusFailed,
		"Week two\n\n*****\n*s.e*\n*****\n": statusFailed,
	} {
		if err := os.WriteFile("m", []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		status, printed := call(t, nil, "convert m --to course -o m")
		isKept := contentOf(t, "m") == content
		if status != want || isKept != (want == statusFailed) {
			t.Errorf("%q: status %d, %s", content, status, printed)
		}
	}
}

func TestNumbersAreDecimalAndASeedMayBeAWord(t *testing.T) {
	for typed, meant := range map[string]string{
		"--seed 010":            "--seed 10",
		"--seed 08":             "--seed 8",
		"--seed Ada":            "--seed ada",
		"--seed 1 --loops 050":  "--seed 1 --loops 50",
		"--seed 1 --size 010x9": "--seed 1 --size 10x9",
	} {
		status, got := call(t, nil, "generate --kind scatter "+typed)
		_, want := call(t, nil, "generate --kind scatter "+meant)
		if status != statusYes || got != want {
			t.Errorf("%s: status %d, %s", typed, status, got)
		}
	}
}

func TestNoFlagReadsOtherBasesOrGivesARawError(t *testing.T) {
	for _, command := range rootCommand().Commands() {
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if strings.Contains(flag.Value.Type(), "int") {
				t.Errorf("%s --%s would take 010 for eight", command.Name(), flag.Name)
			}
			for _, value := range []string{"", "0x1p4", "1.5", "-1", "1_0", strings.Repeat("9", 30)} {
				_, printed := call(t, nil, command.Name()+" --"+flag.Name+"="+value+" --help")
				if strings.Contains(printed, "strconv") {
					t.Error(printed)
				}
			}
		})
	}
}

func TestAnUnknownShellOrTopicIsAnError(t *testing.T) {
	for command, want := range map[string]int{
		"completion bogus":      statusFailed,
		"completion bash bogus": statusFailed,
		"help bogus":            statusFailed,
		"help solve bogus":      statusFailed,
		"completion":            statusYes,
		"help":                  statusYes,
		"help completion zsh":   statusYes,
	} {
		status, printed := call(t, nil, command)
		if status != want {
			t.Errorf("%s: status %d, %s", command, status, printed)
		}
	}
}
