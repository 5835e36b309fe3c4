package report

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/submission"
)

// The parts of a report.
const (
	TableName   = "marks.csv"
	SummaryName = "index.html"
	PagesFolder = "students"

	// Only a class whose programs were run has these.
	GradesName    = "grades.csv"
	GradebookName = "gradebook.csv"
	OverridesName = "overrides.csv"
)

// PageNames gives each student's page a path in the report, with a slash. It is the student's own name, unless
// that is too long, is not UTF-8, is a device on Windows, or differs from another's only as a disk may disregard.
func PageNames(students []string) map[string]string {
	namesakes := map[string]int{}
	for _, student := range students {
		namesakes[submission.NameKey(student)]++
	}
	names := map[string]string{}
	for _, student := range students {
		name := student
		if namesakes[submission.NameKey(student)] > 1 || !isFitForAFile(student) {
			name = standInFor(student)
		}
		names[student] = PagesFolder + "/" + name + ".html"
	}
	return names
}

// GradePageNames is PageNames by ID, for students whose names come from a course's site and may hold anything.
func GradePageNames(students []gradesheet.Student) map[string]string {
	labels := make([]string, len(students))
	for i, student := range students {
		labels[i] = student.Name + " (" + student.ID + ")"
		if student.Name == student.ID {
			labels[i] = student.ID
		}
	}
	byLabel := PageNames(labels)
	names := map[string]string{}
	for i, student := range students {
		names[student.ID] = byLabel[labels[i]]
		if strings.ContainsAny(labels[i], `<>:"/\|?*`) || strings.HasPrefix(labels[i], ".") {
			names[student.ID] = PagesFolder + "/" + standInFor(labels[i]) + ".html"
		}
	}
	return names
}

var (
	windowsDevice = regexp.MustCompile(`(?i)^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)`)
	likeAStandIn  = regexp.MustCompile(`(?i)~[0-9a-f]{12}$`)
	unusual       = regexp.MustCompile(`[^\p{L}\p{M}\p{N}-]+`)
)

func isFitForAFile(name string) bool {
	const longestFileName = 255 // in bytes
	fits := len(name+".html") <= longestFileName
	return fits && utf8.ValidString(name) && !windowsDevice.MatchString(name) && !likeAStandIn.MatchString(name)
}

// standInFor is the beginning of a name, and a hash of all of it.
func standInFor(name string) string {
	const mostBytes = 60
	beginning := strings.ToValidUTF8(name[:min(len(name), mostBytes)], "")
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s~%x", unusual.ReplaceAllString(beginning, "_"), hash[:6])
}
