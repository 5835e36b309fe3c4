package download

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"strings"

	"findapath/internal/grading/unpack"
)

// A browser calls a second download "Maze (1).java", and Canvas calls a second upload "Maze-1.java".
var (
	browserCopy = regexp.MustCompile(`^([^/]+?)(?:[ +]?\(\d{1,2}\))+(\.[^./]+)?$`)
	canvasCopy  = regexp.MustCompile(`^([^/]+)-[1-9]\d?(\.[^./]+)?$`)
)

// restoreNames takes copies' numbers off, since Java, #include, import and make all go by a file's name.
// The number may be the student's own, so it stays if the name is in use, or if two files would become one.
func (u *unpacking) restoreNames(
	ctx context.Context, files []unpack.File, site Site, commands []string,
) ([]unpack.File, error) {
	originals := make([]string, len(files))
	sharers := map[string][]unpack.File{}
	isAnyNumbered := false
	for i, file := range files {
		originals[i] = withoutCopyNumber(file.Name, site)
		sharers[originals[i]] = append(sharers[originals[i]], file)
		isAnyNumbered = isAnyNumbered || originals[i] != file.Name
	}
	if !isAnyNumbered {
		return files, nil
	}
	text, err := textOf(ctx, files)
	if err != nil {
		return nil, err
	}
	text += strings.Join(commands, " ")

	areCopies := map[string]bool{}
	for original, group := range sharers {
		areCopies[original] = areAllSame(ctx, group)
	}
	for i, file := range files {
		switch {
		case originals[i] == file.Name:
		case strings.Contains(text, file.Name) && path.Ext(file.Name) != ".java":
		case areCopies[originals[i]]:
			files[i].Name = originals[i]
		case path.Ext(file.Name) == ".java": // no class can have such a name, so they are surely versions
			u.doubt("There are different versions of %s.", originals[i])
		}
	}
	return files, nil
}

func withoutCopyNumber(name string, site Site) string {
	if site == Canvas {
		name = canvasCopy.ReplaceAllString(name, "$1$2")
	}
	return browserCopy.ReplaceAllString(name, "$1$2")
}

func areAllSame(ctx context.Context, files []unpack.File) bool {
	for _, other := range files[1:] {
		if !isSame(ctx, files[0], other) {
			return false
		}
	}
	return true
}

// textOf joins the files that are small enough to be sources or a Makefile.
func textOf(ctx context.Context, files []unpack.File) (string, error) {
	const biggestSource, most = 256 << 10, 2 << 20
	var text bytes.Buffer
	for _, file := range files {
		if file.Size > biggestSource || text.Len() > most || archiveEnding(file.Name) != "" {
			continue
		}
		if err := file.CopyTo(ctx, &text); err != nil {
			return "", err
		}
	}
	return text.String(), nil
}
