package building

import (
	"context"
	"errors"
	"os"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var (
	commentsAndTexts = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	localInclude     = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"`)
)

var cFamily = language{
	notCode: commentsAndTexts,
	main:    regexp.MustCompile(`\bmain\s*\(`),
	uses:    usesInC,
	build:   buildC,
}

const (
	ourExecutable = "find-a-path-program" + executableSuffix
	ourHeader     = "find-a-path.h"
)

// unbuffered comes before each source, so that nothing is lost when the program crashes or is stopped.
const unbuffered = `#include <stdio.h>
__attribute__((constructor)) static void find_a_path_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`

// unbufferedCout is for a program that has parted cout from stdout.
const unbufferedCout = `#ifdef __cplusplus
#include <iostream>
static std::ostream &find_a_path_cout = std::cout << std::unitbuf;
#endif
`

// Older compilers allowed these things, and their libraries brought in these headers unasked.
var (
	forgivingC = strings.Fields("-std=gnu17 -Wno-implicit-function-declaration -Wno-implicit-int " +
		"-Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch")
	forgivingCPP = strings.Fields("-std=gnu++17 -fpermissive -Wno-narrowing")
	usualInC     = includeAll("stdlib.h string.h stdbool.h stdint.h limits.h ctype.h")
	usualInCPP   = includeAll("cstdlib cstring cstdint climits limits string algorithm memory stdexcept")
)

func includeAll(headers string) []string {
	var flags []string
	for header := range strings.FieldsSeq(headers) {
		flags = append(flags, "-include", header)
	}
	return flags
}

func includesOf(s *source) []string {
	var names []string
	for _, match := range localInclude.FindAllStringSubmatch(s.text, -1) {
		names = append(names, path.Base(match[1]))
	}
	return names
}

// usesInC takes stack.h to stand for stack.c too.
func usesInC(user, other *source) bool {
	return slices.ContainsFunc(includesOf(user), func(included string) bool {
		return included == path.Base(other.name) || stemOf(included) == stemOf(other.name) && !other.hasMain()
	})
}

func (s *source) isCPP() bool { return !s.isHeader() && path.Ext(s.name) != ".c" }

// buildC tries every source, and then only those that main uses, in case there are strays.
func buildC(ctx context.Context, b *builder, main *source, sources []*source) (*Program, error) {
	header := unbuffered
	if slices.ContainsFunc(sources, func(s *source) bool { return strings.Contains(s.code, "sync_with_stdio") }) {
		header += unbufferedCout
	}
	if err := os.WriteFile(b.pathOf(ourHeader), []byte(header), 0o600); err != nil {
		return nil, err
	}
	forAll, err := compileCommands(withoutOtherMains(main, sources))
	if err != nil {
		return nil, err
	}
	forUsed, err := compileCommands(usedBy(main, sources))
	if err != nil {
		return nil, err
	}
	var commands [][]string
	for i := range max(len(forAll), len(forUsed)) {
		commands = append(commands, forAll[min(i, len(forAll)-1)], forUsed[min(i, len(forUsed)-1)])
	}
	command, err := b.firstThatWorks(ctx, commands)
	var failure *Failure
	if errors.As(err, &failure) && b.entry != "" && strings.Contains(failure.Message, "undefined") {
		failure.Message += ". If the program has more source files, give its whole folder."
	}
	if err != nil {
		return nil, err
	}
	return &Program{
		Folder:   b.folder,
		Command:  []string{localName(ourExecutable)},
		sandbox:  b.sandbox,
		sanitise: slices.Concat(command, []string{"-g", "-fsanitize=address"}),
	}, nil
}

// compileCommands lists the ways to compile some sources, with the plainest first.
func compileCommands(sources []*source) ([][]string, error) {
	compilers := []string{"gcc", "clang", "cc"}
	// -fcommon moves the globals about, which can hide an overflow that shows in the student's own build.
	withCommon := slices.Concat(forgivingC, []string{"-fcommon"})
	ways := [][]string{forgivingC, withCommon, slices.Concat(withCommon, usualInC)}
	if slices.ContainsFunc(sources, (*source).isCPP) {
		compilers = []string{"g++", "clang++", "c++"}
		withHeaders := slices.Concat(forgivingCPP, usualInCPP)
		ways = [][]string{
			forgivingCPP,
			withHeaders,
			slices.Concat(withHeaders, []string{"-std=gnu++11"}),
			slices.Concat(withHeaders, []string{"-std=gnu++2a"}),
		}
	}
	compiler, err := findTool(compilers...)
	if err != nil {
		return nil, err
	}
	common := []string{compiler, "-w", "-pipe", "-include", ourHeader, "-o", ourExecutable}
	if runtime.GOOS == "windows" {
		common = append(common, "-static", "-Wl,--stack,8388608") // as much stack as other systems give
	}
	for _, s := range only(sources, (*source).isHeader) {
		folder := "-I" + localName(path.Dir(s.name))
		if !slices.Contains(common, folder) {
			common = append(common, folder)
		}
	}
	files := compiled(sources)
	var commands [][]string
	for _, way := range ways {
		commands = append(commands, slices.Concat(common, way, files, []string{"-lm"}))
	}
	return commands, nil
}

// Sanitise builds the program again in its folder, with AddressSanitizer, which names the line of a crash.
// That is too slow and too strict for verdicts. It fails unless we chose the compiler, and that has a sanitiser.
func (p *Program) Sanitise(ctx context.Context) error {
	if p.sanitise == nil {
		return errors.ErrUnsupported
	}
	b := &builder{folder: p.Folder, sandbox: p.sandbox}
	_, err := b.run(ctx, p.sanitise)
	return err
}
