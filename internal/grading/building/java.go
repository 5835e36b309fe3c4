package building

import (
	"context"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	javaMain    = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	javaPackage = regexp.MustCompile(`\bpackage\s+([^\s;]+)\s*;`)
	javaOutline = regexp.MustCompile(
		`[{}]|\b(public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+([\p{L}\d_$]+)|` + javaMain.String())
)

var java = language{
	notCode: commentsAndTexts,
	main:    javaMain,
	uses:    func(user, other *source) bool { return hasWord(user.code, stemOf(other.name)) },
	build:   buildJava,
}

// Java starts sooner with these, and with a heap of this size it keeps within the limit on memory.
var quickJava = []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m"}

func buildJava(ctx context.Context, b *builder, main *source, sources []*source) (*Program, error) {
	if _, err := findTool("javac"); err != nil {
		return nil, err
	}
	if _, err := findTool("java"); err != nil {
		return nil, err
	}
	for _, s := range sources {
		if err := b.nameAfterClass(s); err != nil {
			return nil, err
		}
	}
	javac := []string{"javac", "-nowarn", "-proc:none", "-d", "."}
	for _, flag := range quickJava {
		javac = append(javac, "-J"+flag)
	}
	var commands [][]string
	for _, encoding := range []string{"UTF-8", "ISO-8859-1"} {
		for _, some := range [][]*source{usedBy(main, sources), sources} {
			commands = append(commands, slices.Concat(javac, []string{"-encoding", encoding}, compiled(some)))
		}
	}
	if _, err := b.firstThatWorks(ctx, commands); err != nil {
		return nil, err
	}

	_, mainClass := classesOf(main)
	if mainClass == "" {
		return nil, unclear("No class has a main method.")
	}
	inPackage := javaPackage.FindStringSubmatch(main.code)
	if inPackage != nil {
		mainClass = inPackage[1] + "." + mainClass
	}
	rest := []string{"-Xss16m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", ".", mainClass}
	return &Program{Folder: b.folder, Command: slices.Concat([]string{"java"}, quickJava, rest)}, nil
}

// nameAfterClass renames our copy of a file such as Maze-1.java, as javac wants it named for its public class.
func (b *builder) nameAfterClass(s *source) error {
	publicClass, _ := classesOf(s)
	name := path.Join(path.Dir(s.name), publicClass+".java")
	if publicClass == "" || isFile(b.pathOf(name)) {
		return nil
	}
	oldName := s.name
	s.name = name
	return os.Rename(b.pathOf(oldName), b.pathOf(name))
}

// classesOf finds a file's public class, and the class with its main method. Either may be empty.
func classesOf(s *source) (publicClass, mainClass string) {
	var enclosing []string // for each open brace, the class that it begins, or ""
	declared := ""
	for _, match := range javaOutline.FindAllStringSubmatch(s.code, -1) {
		isPublic := match[1] != ""
		switch {
		case match[0] == "{":
			enclosing = append(enclosing, declared)
			declared = ""
		case match[0] == "}":
			enclosing = enclosing[:max(len(enclosing)-1, 0)]
		case match[2] != "":
			declared = match[2]
			if isPublic && len(enclosing) == 0 {
				publicClass = declared
			}
		case mainClass == "" || slices.Equal(enclosing, []string{publicClass}):
			mainClass = strings.Join(enclosing, "$")
		}
	}
	return publicClass, mainClass
}
