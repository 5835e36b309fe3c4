package download

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"findapath/internal/grading/submission"
	"findapath/internal/grading/unpack"
)

// entry is a file as seen from the folder that may hold the class.
type entry struct {
	unpack.File
	index int // in the list of the whole download

	top  string // the first part of its name
	rest string // what follows that, if anything
}

func (e entry) isInFolder() bool { return e.rest != "" || e.Mode.IsDir() }

// level is everything in one folder of the download, at any depth.
type level []entry

func newLevel(files []unpack.File) level {
	var l level
	for index, file := range files {
		l = l.with(file, index)
	}
	return l
}

// with passes over what is hidden or lies outside, which cannot be a student.
func (l level) with(file unpack.File, index int) level {
	top, rest, _ := strings.Cut(file.Name, "/")
	if top == "" || unpack.IsClutter(top) || file.Called(top+"/").Escapes() {
		return l
	}
	return append(l, entry{File: file, index: index, top: top, rest: rest})
}

func (l level) inside(folder string) level {
	var inner level
	for _, e := range l {
		if e.top == folder {
			inner = inner.with(e.Called(e.rest), e.index)
		}
	}
	return inner
}

func (l level) folders() []string {
	var names []string
	for _, e := range l {
		if e.isInFolder() {
			names = append(names, e.top)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// claim says whose a file is. A file of a group's has a claim for each member.
type claim struct {
	entry
	path string // its name in the student's work; empty for their folder itself, or a receipt

	id, name string
	isLate   bool
	isTyped  bool // it is text or a link that was typed into the site
	attempt  string
	time     time.Time // of the attempt; zero if it cannot be read
	remarks  Remarks
}

// layout is how a site has laid the class out.
type layout struct {
	site    Site
	claims  []claim
	ownFile string // the site's list of what it has sent
	notices []string
	wrapper string // the folders round the class, ending with a slash
	err     error
}

// sites has the most distinctive names first, since the first wins a tie.
var sites = []func(context.Context, level) layout{
	readGradescope, readMoodle, readBlackboard, readBrightspace, readCanvas,
}

// recognise finds the site that explains the most, unless there are more plain folders than that.
func recognise(ctx context.Context, l level) (layout, bool) {
	var best layout
	var bestTops map[string]bool
	for _, read := range sites {
		found := read(ctx, l)
		if found.err != nil {
			return found, true
		}
		tops := map[string]bool{}
		for _, c := range found.claims {
			tops[c.top] = true
		}
		if len(tops) > len(bestTops) {
			best, bestTops = found, tops
		}
	}
	otherFolders := slices.DeleteFunc(l.folders(), func(name string) bool { return bestTops[name] })
	return best, len(bestTops) > 0 && len(bestTops) >= len(otherFolders)
}

// findLayout goes down through any folders that only wrap the class.
func findLayout(ctx context.Context, files []unpack.File) (layout, error) {
	outermost := newLevel(files)
	l := outermost
	wrapper := ""
	for range MaxFolderDepth {
		found, isKnown := recognise(ctx, l)
		if isKnown {
			found.wrapper = wrapper
			return found, found.err
		}
		folders := l.folders()
		isAProgram := wrapper != "" && hasSources(l)
		if len(folders) != 1 || countStudents(readFolders(l).claims) > 1 || isAProgram {
			break
		}
		wrapper += folders[0] + "/"
		l = l.inside(folders[0])
	}

	found := readFolders(l)
	if wrapper == "" {
		return found, ctx.Err()
	}
	if hasSources(l) || countStudents(found.claims) < 2 {
		return readFolders(outermost), ctx.Err() // the one folder is a student's
	}
	notice := fmt.Sprintf("Each folder or archive in %s was taken for a student.", strings.TrimSuffix(wrapper, "/"))
	found.notices = append(found.notices, notice)
	return found, ctx.Err()
}

func hasSources(l level) bool {
	return slices.ContainsFunc(l, func(e entry) bool { return !e.isInFolder() && submission.IsSource(e.top) })
}

func countStudents(claims []claim) int {
	ids := map[string]bool{}
	for _, c := range claims {
		ids[c.id] = true
	}
	return len(ids)
}
