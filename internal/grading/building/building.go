// Package building copies a student's program to a folder of ours, and builds it there with the machine's compilers.
package building

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/confine"
	"findapath/internal/grading/runner"
)

// Program is a program that is ready to run.
type Program struct {
	Folder  string   // it works in any copy of this folder
	Command []string // without the maze's arguments

	// MayBuffer is set if the program may hold back its output unless it prints to a terminal.
	MayBuffer bool

	Choice Choice

	sandbox  *confine.Sandbox
	sanitise []string // the command that builds it again with AddressSanitizer, if there is one
}

// builder is one build that is under way.
type builder struct {
	folder string
	files  []string // relative to the folder, with slashes
	entry  string   // the file that the user gave, if they gave one
	choice Choice

	sandbox *confine.Sandbox // nil if the build is not confined
}

// Build copies a source file, a folder, a zip or an executable into an empty folder, and builds it there.
// A fault of the program is a *Failure. Any other error means that it could not be tried.
func Build(ctx context.Context, path string, stated assignment.Program, folder string) (*Program, error) {
	return BuildIn(ctx, nil, path, stated, folder)
}

// BuildIn is Build with every command run in a sandbox, unless that is nil.
func BuildIn(
	ctx context.Context, sandbox *confine.Sandbox, path string, stated assignment.Program, folder string,
) (*Program, error) {
	b := &builder{folder: folder, sandbox: sandbox}
	if err := b.copyFrom(ctx, path); err != nil {
		return nil, err
	}
	program, err := b.build(ctx, stated)
	var failure *Failure
	if errors.As(err, &failure) {
		return nil, b.withDoubts(failure)
	}
	if err != nil {
		return nil, err
	}
	program.Choice = b.choice
	return program, nil
}

func (b *builder) build(ctx context.Context, stated assignment.Program) (*Program, error) {
	if len(stated.Build) > 0 {
		return b.buildAsStated(ctx, stated)
	}
	program, err := b.buildAsFound(ctx)
	if len(stated.Run) == 0 {
		return program, err
	}
	// A stated command may be for a language that we do not know, or may choose among several programs.
	var failure *Failure
	if errors.As(err, &failure) && failure.isOnlyUnclear {
		b.choice = Choice{}
		return b.runAsStated(stated.Run)
	}
	if err != nil {
		return nil, err
	}
	if program.Command[0] != localName(ourExecutable) {
		b.choice = Choice{} // it is the stated command that chooses
	}
	if err := b.lendName(program, stated.Run[0]); err != nil {
		return nil, err
	}
	return b.runAsStated(stated.Run)
}

func (b *builder) buildAsFound(ctx context.Context) (*Program, error) {
	if b.entry != "" && languageOf(b.entry) == nil {
		return b.readyExecutable([]string{b.entry})
	}
	if !slices.ContainsFunc(b.files, isMakefile) {
		return b.buildSources(ctx)
	}
	program, makeErr := b.buildWith(ctx, []string{"make", "-B"})
	if makeErr == nil {
		return program, nil
	}
	// A Makefile may be for another machine, or may make no executable, as for Java.
	program, err := b.buildSources(ctx)
	var failure *Failure
	if errors.As(err, &failure) && failure.isOnlyUnclear {
		return nil, makeErr
	}
	return program, err
}

func (b *builder) buildSources(ctx context.Context) (*Program, error) {
	sources := b.readSources()
	if len(sources) == 0 {
		return b.readyExecutable(b.files)
	}
	main, err := b.chooseMain(sources)
	if err != nil {
		return nil, err
	}
	return main.language.build(ctx, b, main, sourcesIn(main.language, sources))
}

func (b *builder) buildAsStated(ctx context.Context, stated assignment.Program) (*Program, error) {
	var command []string
	for _, word := range stated.Build {
		if word == "{sources}" {
			command = append(command, b.statedSources()...)
		} else {
			command = append(command, word)
		}
	}
	if len(command) == 0 {
		return nil, unclear("There is no source file to build.")
	}
	if len(stated.Run) > 0 {
		if _, err := b.run(ctx, command); err != nil {
			return nil, err
		}
		return b.runAsStated(stated.Run)
	}
	program, err := b.buildWith(ctx, command)
	var failure *Failure
	if errors.As(err, &failure) && failure.isOnlyUnclear {
		return b.buildSources(ctx)
	}
	return program, err
}

// statedSources is what {sources} stands for: the files in the main one's language, or else all sources.
func (b *builder) statedSources() []string {
	sources := b.readSources()
	main, err := b.chooseMain(sources)
	if err == nil {
		sources = withoutOtherMains(main, sourcesIn(main.language, sources))
	}
	return compiled(sources)
}

func (b *builder) runAsStated(command []string) (*Program, error) {
	command = slices.Clone(command)
	name := command[0]
	isOwn := isFile(b.pathOf(name)) || isFile(b.pathOf(name+executableSuffix))
	switch {
	case filepath.IsAbs(name):
	case isOwn:
		_ = os.Chmod(b.pathOf(name), 0o700) // a zip may have lost the right to run it
		command[0] = localName(name)
	case strings.ContainsAny(name, `/\`):
		return nil, &Failure{Message: "The assignment runs " + name + ", but the build makes no such file."}
	default:
		if _, err := findTool(name); err != nil {
			return nil, err
		}
	}
	return &Program{Folder: b.folder, Command: command, MayBuffer: true}, nil
}

// lendName gives the executable that we built the name by which the assignment runs it.
func (b *builder) lendName(program *Program, name string) error {
	isOurs := program.Command[0] == localName(ourExecutable)
	if !isOurs || !strings.HasPrefix(name, "./") || !filepath.IsLocal(name) || languageOf(name) != nil {
		return nil
	}
	if slices.Contains(b.files, name[len("./"):]) && !isExecutable(b.pathOf(name)) {
		return nil
	}
	return os.Rename(b.pathOf(ourExecutable), b.pathOf(strings.TrimSuffix(name, ".exe")+executableSuffix))
}

var buildLimits = runner.Limits{Time: time.Minute, MemoryBytes: 2 << 30, OutputBytes: 4 << 20}

// run runs a step of the build, and returns what it printed.
func (b *builder) run(ctx context.Context, command []string) (string, error) {
	if !strings.ContainsAny(command[0], `/\`) {
		if _, err := findTool(command[0]); err != nil {
			return "", err
		}
	}
	run := runner.Run
	if b.sandbox != nil {
		run = b.sandbox.Build
	}
	outcome, err := run(ctx, runner.Command{
		Arguments:   command,
		Folder:      b.folder,
		Environment: []string{"LANGUAGE=en", "LC_MESSAGES=C", "PYTHONUTF8=1"}, // so that errors can be found
		Limits:      buildLimits,
	})
	if errors.Is(err, fs.ErrNotExist) {
		return "", &Failure{Message: "The build runs " + command[0] + ", but there is no such file."}
	}
	if err != nil {
		return "", err
	}
	if outcome.Succeeded() {
		return string(outcome.Stdout), nil
	}
	failure := failureOf(command, outcome)
	if b.sandbox != nil && (failure.File == "" || failure.File == ourHeader) {
		if err := b.sandbox.CheckTool(ctx, command[0]); err != nil {
			return "", err
		}
	}
	return "", failure
}

// firstThatWorks tries commands in turn, and returns the one that worked, or else the first one's failure.
func (b *builder) firstThatWorks(ctx context.Context, commands [][]string) ([]string, error) {
	var first error
	for i, command := range commands {
		isSame := func(earlier []string) bool { return slices.Equal(earlier, command) }
		if slices.ContainsFunc(commands[:i], isSame) {
			continue
		}
		_, err := b.run(ctx, command)
		var failure *Failure
		if !errors.As(err, &failure) || failure.isPastLimit {
			return command, err
		}
		if first == nil {
			first = err
		}
	}
	return nil, first
}

func (b *builder) pathOf(name string) string { return filepath.Join(b.folder, name) }

// localName keeps a file's name from being taken for an option, or for a program on the PATH.
func localName(name string) string { return "." + string(filepath.Separator) + filepath.Clean(name) }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
