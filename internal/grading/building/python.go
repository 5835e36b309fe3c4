package building

import (
	"context"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var pythonImport = regexp.MustCompile(`(?m)^[ \t]*(?:import|from)[ \t].*`)

var python = language{
	notCode: regexp.MustCompile(`#.*|(?s:""".*?""")`),
	// A module only defines things. A program also calls one, or asks whether it is the program.
	main:  regexp.MustCompile(`(?m)__main__|^[\w.]+\(|^(?:if|for|while|with|try)\b`),
	uses:  usesInPython,
	build: buildPython,
}

func usesInPython(user, other *source) bool {
	imports := strings.Join(pythonImport.FindAllString(user.code, -1), "\n")
	return hasWord(imports, stemOf(other.name))
}

// checkSyntax reports an error as a compiler would. It prints where Python really is, which saves each run from
// going through a launcher.
const checkSyntax = `import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, "rb").read(), name, "exec")
    except SyntaxError as e:
        sys.exit("%s:%d: error: %s" % (name, e.lineno or 1, e.msg))
print(sys.executable)
`

func buildPython(ctx context.Context, b *builder, main *source, sources []*source) (*Program, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python"}
	}
	launcher, err := findTool(names...)
	if err != nil {
		return nil, err
	}
	// With -I, none of the student's files can stand in for a part of Python.
	check := []string{launcher, "-I", "-X", "utf8", "-c", checkSyntax}
	printed, err := b.run(ctx, slices.Concat(check, compiled(usedBy(main, sources))))
	if err != nil {
		return nil, err
	}
	return &Program{Folder: b.folder, Command: []string{strings.TrimSpace(printed), localName(main.name)}}, nil
}
