package publish

import (
	"bytes"
	"compress/gzip"
	"context"
	"debug/buildinfo"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"findapath/internal/platform/safefile"
)

// packedName is how a package carries a mazecli for Gradescope, if its own will not do.
const packedName = "mazecli-linux-amd64.gz"

var errNoMazecli = errors.New("an autograder needs a static mazecli for Linux on amd64, and there is none " +
	"beside this program. Install a whole package, " +
	"or give the Linux tarball's with mazecli publish --mazecli FILE")

func (p *Package) addMazecli(ctx context.Context, stated string) error {
	var content []byte
	var err error
	if stated != "" {
		p.sources = append(p.sources, stated)
		content, err = readMazecli(stated)
	} else {
		content, err = p.findMazecli(ctx)
	}
	p.addProgram("mazecli", content)
	return err
}

func (p *Package) findMazecli(ctx context.Context) ([]byte, error) {
	self, _ := os.Executable()
	resolved, err := filepath.EvalSymlinks(self)
	if err == nil {
		self = resolved
	}
	beside := filepath.Dir(self)
	for _, path := range []string{
		self,
		filepath.Join(beside, packedName),
		filepath.Join(beside, "mazecli"),
		filepath.Join(beside, "..", "share", "find-a-path", packedName), // the .deb
		filepath.Join(beside, "..", "Resources", packedName),            // the app for macOS
	} {
		content, err := readMazecli(path)
		if err == nil {
			return content, nil
		}
	}

	// This was built from the source, which may still be at hand.
	_, ourSource, _, _ := runtime.Caller(0)
	current, _ := os.Getwd()
	for _, start := range []string{ourSource, beside, current} {
		project := projectAbove(start)
		if project != "" {
			p.Notes = append(p.Notes, "Its mazecli was built from the source in "+project+".")
			return buildMazecli(ctx, project)
		}
	}
	return nil, errNoMazecli
}

// readMazecli refuses anything that would not run on Gradescope.
func readMazecli(path string) ([]byte, error) {
	content, err := os.ReadFile(path)
	if err == nil && strings.HasSuffix(path, ".gz") {
		content, err = unzipped(content)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, safefile.Plain(err))
	}
	built, err := buildinfo.Read(bytes.NewReader(content))
	if err != nil || built.Path != "findapath/cmd/mazecli" {
		return nil, fmt.Errorf("%s is not mazecli", path)
	}
	program, err := elf.NewFile(bytes.NewReader(content))
	if err != nil || program.Machine != elf.EM_X86_64 || program.OSABI == elf.ELFOSABI_FREEBSD {
		return nil, fmt.Errorf("%s is not for Linux on amd64", path)
	}
	if slices.ContainsFunc(program.Progs, func(part *elf.Prog) bool { return part.Type == elf.PT_INTERP }) {
		return nil, fmt.Errorf("%s is not static; build it with CGO_ENABLED=0", path)
	}
	return content, nil
}

func unzipped(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

// projectAbove is the folder of this project's source, if a path lies in it.
func projectAbove(path string) string {
	for filepath.IsAbs(path) && path != filepath.Dir(path) {
		module, _ := os.ReadFile(filepath.Join(path, "go.mod"))
		words := strings.Fields(string(module))
		if len(words) >= 2 && words[1] == "findapath" {
			return path
		}
		path = filepath.Dir(path)
	}
	return ""
}

func buildMazecli(ctx context.Context, project string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "find-a-path-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	built := filepath.Join(folder, "mazecli")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-o", built, "./cmd/mazecli")
	build.Dir = project
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH=amd64", "GOFLAGS=")
	printed, err := build.CombinedOutput()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%w. Building one failed: %w %s", errNoMazecli, err, bytes.TrimSpace(printed))
	}
	return readMazecli(built)
}
