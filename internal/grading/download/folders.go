package download

import (
	"io/fs"
	"slices"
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
