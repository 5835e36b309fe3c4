package convention

import (
	"regexp"
	"strings"
)

// setting is a flag's name and its value.
type setting struct{ flag, value string }

// settings lists what differs from the lectures' course.
func (c Convention) settings() []setting {
	var list []setting
	add := func(flag, value, usual string) {
		if value != "" && value != usual {
			list = append(list, setting{flag: flag, value: value})
		}
	}
	add("answer", string(c.Form), string(Cells))
	add("mark", c.Marks, "")
	add("counts", string(c.Counts), string(CountsMoves))
	for _, text := range c.Found {
		list = append(list, setting{flag: "found", value: text})
	}
	for _, text := range c.NoPath {
		list = append(list, setting{flag: "no-path", value: text})
	}
	add("base", string(c.Base), string(FromOne))
	add("axes", string(c.Axes), string(RowColumn))
	add("after", c.After, "")
	add("until", c.Until, "")
	add("style", string(c.Style), string(Lecture))
	return list
}

// Flags states the convention as it would be typed in a POSIX shell. It is empty for the lectures' course.
func (c Convention) Flags() string {
	var typed []string
	for _, s := range c.settings() {
		typed = append(typed, "--"+s.flag, quoteForShell(s.value))
	}
	return strings.Join(typed, " ")
}

var plainWord = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9-]*$`)

func quoteForShell(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
