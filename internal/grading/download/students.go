package download

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"findapath/internal/grading/submission"
	"findapath/internal/grading/unpack"
	"findapath/internal/text/phrase"
)

// gather makes a student of the claims that share an ID.
func (d *Download) gather(claims []claim) {
	byID := map[string][]claim{}
	for _, c := range claims {
		byID[c.id] = append(byID[c.id], c)
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		d.Students = append(d.Students, newStudent(d.Site, byID[id]))
	}

	byName := map[string][]*Student{}
	for _, s := range d.Students {
		key := submission.NameKey(s.Name)
		byName[key] = append(byName[key], s)
	}
	d.Students = d.Students[:0]
	for _, key := range slices.Sorted(maps.Keys(byName)) {
		namesakes := byName[key]
		isAnonymous := d.Site == Moodle && len(byName) == 1 // then everyone is called Participant
		for _, s := range namesakes {
			if len(namesakes) > 1 && !isAnonymous {
				s.notice("%d IDs have this name, and are marked apart.", len(namesakes))
			}
		}
		d.Students = append(d.Students, namesakes...)
	}
}

func newStudent(site Site, claims []claim) *Student {
	s := &Student{ID: claims[0].id, site: site}
	counted := s.chooseAttempt(claims)
	isTyped := false
	for _, c := range counted {
		s.Name = cmp.Or(s.Name, c.name)
		s.IsLate = s.IsLate || c.isLate
		s.Attempt = c.attempt
		isTyped = isTyped || c.isTyped
		s.add(c)
	}
	s.Name = cmp.Or(s.Name, s.ID)
	if isTyped && len(s.files) == 0 {
		s.doubt("They typed text or a link into %s, and handed in no file.", site)
	} else if isTyped {
		s.notice("What they typed into %s was not read.", site)
	}

	s.files, s.Refusal = admit(s.files)
	names := namesIn(claims)
	// In Brightspace, any member of a group may hand in an attempt.
	if len(names) > 1 && site != Brightspace {
		s.Refusal = refuse("files for %s have the one ID %s, so it is not clear whose they are",
			phrase.List(names, "and"), s.ID)
	}
	return s
}

func (s *Student) add(c claim) {
	for _, notice := range c.remarks.Notices {
		s.notice("%s", notice)
	}
	for _, doubt := range c.remarks.Doubts {
		s.doubt("%s", doubt)
	}
	if c.isWork() {
		s.files = append(s.files, c.Called(c.path))
	}
}

func (c claim) isWork() bool { return c.path != "" && !c.isTyped && !c.Mode.IsDir() }

func namesIn(claims []claim) []string {
	byKey := map[string]string{}
	for _, c := range claims {
		if c.name != "" {
			byKey[submission.NameKey(c.name)] = c.name
		}
	}
	return slices.Sorted(maps.Values(byKey))
}

// chooseAttempt returns the latest attempt, unless only an earlier one has a program in it.
func (s *Student) chooseAttempt(claims []claim) []claim {
	byLabel := map[string][]claim{}
	for _, c := range claims {
		byLabel[c.attempt] = append(byLabel[c.attempt], c)
	}
	if len(byLabel) == 1 {
		return claims
	}
	latestFirst := slices.SortedFunc(maps.Values(byLabel), func(a, b []claim) int {
		return cmp.Or(b[0].time.Compare(a[0].time), strings.Compare(b[0].attempt, a[0].attempt))
	})
	at := max(slices.IndexFunc(latestFirst, hasProgram), 0)
	chosen := latestFirst[at]
	which := fmt.Sprintf("Of %d attempts, that of %s was marked", len(latestFirst), chosen[0].attempt)
	switch {
	case latestFirst[len(latestFirst)-1][0].time.IsZero():
		s.doubt("%s. Their times could not be read, so it may not be the latest.", which)
	case at > 0:
		s.doubt("%s, since the latest has no program.", which)
	default:
		s.notice("%s: it is the latest.", which)
	}
	return chosen
}

func hasProgram(attempt []claim) bool {
	return slices.ContainsFunc(attempt, func(c claim) bool {
		return c.isWork() && (submission.IsSource(c.path) || archiveEnding(c.path) != "")
	})
}

func (d *Download) listUnclaimed(files []unpack.File, found layout) {
	isClaimed := make([]bool, len(files))
	for _, c := range found.claims {
		isClaimed[c.index] = true
	}
	for i, file := range files {
		isSites := found.ownFile != "" && file.Name == found.wrapper+found.ownFile
		isOnlyAFolder := file.Mode.IsDir() && !unpack.IsClutter(file.Name) // clutter on a disk is not looked into
		if !isClaimed[i] && !isSites && !isOnlyAFolder {
			d.Unclaimed = append(d.Unclaimed, file.Name)
		}
	}
}
