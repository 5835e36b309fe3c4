package building

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// language is how the sources of one language are read and built. C and C++ are one, as they may be mixed.
type language struct {
	notCode *regexp.Regexp // comments and quoted texts
	main    *regexp.Regexp
	uses    func(user, other *source) bool
	build   func(ctx context.Context, b *builder, main *source, sources []*source) (*Program, error)
}

func languageOf(name string) *language {
	switch strings.ToLower(path.Ext(name)) {
	case ".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".tpp":
		return &cFamily
	case ".java":
		return &java
	case ".py":
		return &python
	}
	return nil
}

type source struct {
	name     string
	language *language
	text     string
	code     string // the text without its comments and quoted texts
}

// readSource reads the beginning of a file, which is enough to tell what it is for. The compiler reports any error.
func readSource(files fs.FS, name string) *source {
	const mostBytes = 256 << 10
	s := &source{name: name, language: languageOf(name)}
	file, err := files.Open(name)
	if err != nil {
		return s
	}
	defer func() { _ = file.Close() }()
	text, _ := io.ReadAll(io.LimitReader(file, mostBytes))
	s.text = string(text)
	s.code = s.language.notCode.ReplaceAllString(s.text, " ")
	return s
}

func readAll(files fs.FS, names []string) []*source {
	var sources []*source
	for _, name := range names {
		if languageOf(name) != nil {
			sources = append(sources, readSource(files, name))
		}
	}
	return sources
}

func (b *builder) readSources() []*source { return readAll(os.DirFS(b.folder), b.files) }

func (s *source) hasMain() bool { return !s.isHeader() && s.language.main.MatchString(s.code) }

func (s *source) isHeader() bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".tpp"}, strings.ToLower(path.Ext(s.name)))
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func only[T any](items []T, isWanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !isWanted(item) })
}

func sourcesIn(l *language, sources []*source) []*source {
	return only(sources, func(s *source) bool { return s.language == l })
}

func withoutOtherMains(main *source, sources []*source) []*source {
	return only(sources, func(s *source) bool { return s == main || !s.hasMain() || s.language.uses(main, s) })
}

// usedBy lists a source and all that it uses, however indirectly.
func usedBy(main *source, sources []*source) []*source {
	used := []*source{main}
	isListed := map[string]bool{main.name: true}
	for i := 0; i < len(used); i++ {
		for _, other := range sources {
			if !isListed[other.name] && main.language.uses(used[i], other) {
				isListed[other.name] = true
				used = append(used, other)
			}
		}
	}
	return used
}

// compiled names the files to give a compiler: not headers, nor any that another includes.
func compiled(sources []*source) []string {
	var included, names []string
	for _, s := range sources {
		included = append(included, includesOf(s)...)
	}
	for _, s := range sources {
		if !s.isHeader() && !slices.Contains(included, path.Base(s.name)) {
			names = append(names, localName(s.name))
		}
	}
	return names
}

// chooseMain finds the file in which the program begins.
func (b *builder) chooseMain(sources []*source) (*source, error) {
	candidates := only(sources, func(s *source) bool { return s.name == b.entry })
	if len(candidates) == 0 {
		candidates = only(sources, (*source).hasMain)
	}
	if len(candidates) == 0 {
		candidates = only(sources, func(s *source) bool { return !s.isHeader() })
	}
	all := candidates
	standsAlone := func(s *source) bool {
		usesIt := func(other *source) bool {
			return other != s && other.language == s.language && s.language.uses(other, s) && !isTest(other.name)
		}
		return !slices.ContainsFunc(all, usesIt)
	}
	candidates = narrow(candidates, func(s *source) bool { return !isTest(s.name) })
	candidates = narrow(candidates, standsAlone)
	names := namesOf(candidates)
	name, err := chooseByName(names)
	if err != nil {
		return nil, err
	}
	programs := only(all, func(s *source) bool { return slices.Contains(candidates, s) || standsAlone(s) })
	b.noteChoice(name, namesOf(programs))
	return candidates[slices.Index(names, name)], nil
}

func namesOf(sources []*source) []string {
	var names []string
	for _, s := range sources {
		names = append(names, s.name)
	}
	return names
}

func isTest(name string) bool {
	return strings.Contains(strings.ReplaceAll(strings.ToLower(name), "shortest", ""), "test")
}

// narrow keeps the items that are wanted, unless none is.
func narrow[T any](items []T, isWanted func(T) bool) []T {
	wanted := only(items, isWanted)
	if len(wanted) == 0 {
		return items
	}
	return wanted
}

// chooseByName takes the one file that is not a test, or else the one that is called main.
func chooseByName(names []string) (string, error) {
	names = narrow(names, func(name string) bool { return !isTest(name) })
	names = narrow(names, func(name string) bool { return strings.EqualFold(stemOf(name), "main") })
	switch len(names) {
	case 0:
		return "", noProgram("There is no program here: no source in C, C++, Java or Python, and no executable.")
	case 1:
		return names[0], nil
	}
	return "", unclear("It is not clear whether the program is " + someOf(names, "or") + ", so none was run. " +
		"Test the right one by itself, or take the others out of the work and try again.")
}

// hasWord reports whether code has a name, and not merely as part of a longer one.
func hasWord(code, name string) bool {
	if !strings.Contains(code, name) {
		return false
	}
	word, err := regexp.Compile(`\b` + regexp.QuoteMeta(name) + `\b`)
	return err == nil && word.MatchString(code)
}
