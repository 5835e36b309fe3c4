package download

import (
	"context"
	"io/fs"
	"slices"

	"findapath/internal/grading/unpack"
)

// readFolders takes each folder for a student, and each archive that has not been unpacked beside itself.
func readFolders(l level) layout {
	found := layout{site: Folders}
	folders := l.folders()
	for _, e := range l {
		c := claim{entry: e, id: e.top, path: e.rest}
		ending := archiveEnding(e.top)
		switch {
		case e.isInFolder():
		case ending != "" && ending != e.top:
			c.id = e.top[:len(e.top)-len(ending)]
			c.path = e.top
			_, isUnpacked := slices.BinarySearch(folders, c.id)
			if isUnpacked {
				continue
			}
		case e.Mode&fs.ModeSymlink != 0:
			c.path = e.top // it is refused under the student's name, where it will be seen
		default:
			continue
		}
		c.name = c.id
		found.claims = append(found.claims, c)
	}
	if len(folders) > 0 && gradescopeFolder.MatchString(folders[0]) {
		found.notices = []string{"If these folders are from Gradescope, put " + gradescopeList +
			" beside them: only it has the students' names."}
	}
	return found
}

// refuseWholeClasses is for a folder of downloads, one for each section, which would pass for a few students.
func (d *Download) refuseWholeClasses(ctx context.Context) {
	for _, s := range d.Students {
		files := slices.Clone(s.files)
		unpack.Unwrap(files)
		found, isKnown := recognise(ctx, newLevel(files))
		if isKnown && countStudents(found.claims) > 1 && 2*len(found.claims) > len(files) && hasProgram(found.claims) {
			s.Refusal = refuse("it holds several students' work from %s, so mark that folder by itself", found.site)
		}
	}
}
