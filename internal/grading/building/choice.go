package building

import (
	"os"
	"path"
	"slices"
	"strings"

	"findapath/internal/grading/check"
	"findapath/internal/text/phrase"
)

// Choice is which of several programs was taken, where only their names told them apart. It may be the wrong one.
type Choice struct {
	Taken      string
	PassedOver []string // empty if there was no such choice
}

// Doubt is a sentence on the choice, or empty if there was none.
func (c Choice) Doubt() string {
	if len(c.PassedOver) == 0 {
		return ""
	}
	return check.Printable("There are several programs. Going only by their names, " + c.Taken +
		" was tried, and not " + someOf(c.PassedOver, "or") + ".")
}

func (b *builder) noteChoice(taken string, programs []string) {
	b.choice = Choice{Taken: taken, PassedOver: only(programs, func(name string) bool { return name != taken })}
}

// someOf lists a few names, and counts the rest.
func someOf(names []string, conjunction string) string {
	const mostNamed = 5
	if len(names) > mostNamed {
		names = append(slices.Clone(names[:mostNamed]), phrase.Count(len(names)-mostNamed, "more file"))
	}
	return phrase.List(names, conjunction)
}

// documentsAndPictures are the endings of files that nobody would mean to be run.
var documentsAndPictures = strings.Fields(".pdf .doc .docx .odt .rtf .pages .ppt .pptx .odp .xls .xlsx .ods " +
	".png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .svg .mp4 .mov")

// mayHoldProgram is true of a file such as maze.c.txt, a notebook, or a source in a language that we do not know.
func (b *builder) mayHoldProgram(name string) bool {
	info, err := os.Stat(b.pathOf(name))
	return err == nil && info.Size() > 0 && !slices.Contains(documentsAndPictures, strings.ToLower(path.Ext(name)))
}

// withDoubts adds to a failure what a person should know before they take it for the student's fault.
func (b *builder) withDoubts(failure *Failure) *Failure {
	failure.Choice = b.choice
	if !failure.hasNoProgram {
		return failure
	}
	names := only(b.files, b.mayHoldProgram)
	if len(names) == 0 {
		return failure
	}
	return unclear("There is no program here that can be run as C, C++, Java, Python or an executable, " +
		"but there may be one in " + someOf(names, "or") + ".")
}
