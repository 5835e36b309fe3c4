// Package starter writes code that reads an assignment's mazes and prints its kind of answer, and leaves the search
// to the student. Each language is a template, filled in from one reading and one printing.
package starter

import (
	"embed"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"findapath/internal/grading/assignment"
)

//go:embed templates
var templates embed.FS

// File is starter code in one language.
type File struct {
	Name string
	Text string
}

type language struct {
	file       string // its usual name, and its template's
	extensions []string
	tools      *regexp.Regexp // the stated commands that it suits
}

var languages = []language{
	{"maze.c", []string{".c"}, regexp.MustCompile(`^(gcc|clang|cc)(-[\d.]+)?$|^make$|^\./`)},
	{"maze.cpp", []string{".cpp", ".cc", ".cxx"}, regexp.MustCompile(`^(g|clang|c)\+\+(-[\d.]+)?$|^make$|^\./`)},
	{"Maze.java", []string{".java"}, regexp.MustCompile(`^javac?$`)},
	{"maze.py", []string{".py"}, regexp.MustCompile(`^py(thon|py)?[\d.]*$`)},
}

// For writes a starter in each language that the assignment's commands allow. The error says why there can be none.
func For(a assignment.Assignment) ([]File, error) {
	read, err := readingOf(a)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, l := range languages {
		if !l.suits(a.Program) {
			continue
		}
		file, err := l.write(l.fileName(a.Program), read, PrintingOf(a))
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the assignment runs %s, which is not for C, C++, Java or Python",
			a.Program.OwnCommands()[0][0])
	}
	return files, nil
}

func (l language) suits(stated assignment.Program) bool {
	commands := stated.OwnCommands()
	return len(commands) == 0 || l.tools.MatchString(commands[0][0]) || l.tools.MatchString(path.Base(commands[0][0]))
}

var (
	plainFile = regexp.MustCompile(`^[A-Za-z_][\w-]*\.\w+$`)
	className = regexp.MustCompile(`^[A-Z]\w*$`)
)

// fileName is the one that the assignment's commands name, if they name one.
func (l language) fileName(stated assignment.Program) string {
	for _, word := range slices.Concat(stated.Run, stated.Build) {
		word = strings.TrimPrefix(word, "./")
		if l.file == "Maze.java" && className.MatchString(word) {
			return word + ".java"
		}
		if plainFile.MatchString(word) && slices.Contains(l.extensions, path.Ext(word)) {
			return word
		}
	}
	return l.file
}

func (l language) write(name string, read reading, printing Printing) (File, error) {
	quote := strconv.Quote
	if l.file != "maze.py" {
		quote = quoteInC
	}
	functions := template.FuncMap{"quote": quote, "minus": func(n int) int { return -n }}
	code, err := template.New(l.file+".tmpl").Funcs(functions).ParseFS(templates, "templates/"+l.file+".tmpl")
	if err != nil {
		return File{}, err
	}
	var text strings.Builder
	err = code.Execute(&text, struct {
		File, Class string
		In          reading
		Out         Printing
	}{File: name, Class: strings.TrimSuffix(name, ".java"), In: read, Out: printing})
	return File{Name: name, Text: text.String()}, err
}

// quoteInC writes a literal that C, C++ and Java all read alike.
func quoteInC(text string) string {
	var literal strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			literal.WriteString(`\` + string(r))
		case r == '\n':
			literal.WriteString(`\n`)
		case r < ' ' || r == '?' && strings.Contains(text, "??"): // two of those may begin a trigraph
			fmt.Fprintf(&literal, `\%03o`, r)
		default:
			literal.WriteRune(r)
		}
	}
	return `"` + literal.String() + `"`
}
