// Package shipped holds the lessons that come with the app.
package shipped

import (
	_ "embed" // for the lessons' files
	"strings"

	"findapath/internal/lesson/lessonfile"
)

var (
	//go:embed finding-a-path.lesson
	finding string
	//go:embed recovering-the-path.lesson
	recovering string
	//go:embed common-confusions.lesson
	confusions string
)

// Lesson is one of them, as its file has it.
type Lesson struct {
	Name  string // it stands in the preferences, so it must not change
	Title string
	text  string
}

// All lists them in the order in which to take them.
func All() []Lesson {
	return []Lesson{
		{Name: "finding-a-path", Title: "1. Finding a path", text: finding},
		{Name: "recovering-the-path", Title: "2. Recovering the path", text: recovering},
		{Name: "common-confusions", Title: "3. Common confusions", text: confusions},
	}
}

// Read reads the lesson.
func (l Lesson) Read() (lessonfile.Lesson, error) { return lessonfile.Read(strings.NewReader(l.text)) }
