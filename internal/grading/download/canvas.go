package download

import (
	"context"
	"regexp"
	"strings"
)

// Canvas calls a file NAME[_LATE]_USERID_FILEID_FILE, and puts them all in one folder.
var (
	canvasAnonymous = regexp.MustCompile(`^(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	canvasNamed     = regexp.MustCompile(`^(.*?)(_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	canvasQuiz      = regexp.MustCompile(`^(.*?)_?(\d+)_question_\d+_(\d+)_(.+)$`)
	canvasAfterTeam = regexp.MustCompile(`^(\d{3,})_(.+)$`)
)

// canvasClaim has the number that Canvas gave to the upload, too.
type canvasClaim struct {
	claim
	fileID string
}

func readCanvas(_ context.Context, l level) layout {
	var uploads []canvasClaim
	hasShortIDs := false
	for _, e := range l {
		upload, isCanvas := readCanvasName(e)
		if isCanvas {
			uploads = append(uploads, upload)
			hasShortIDs = hasShortIDs || (len(upload.id) < 3 && !upload.mayBeATeams())
		}
	}

	found := layout{site: Canvas}
	seen := map[[2]string]bool{}
	repeats := 0
	for _, upload := range uploads {
		if upload.mayBeATeams() && !hasShortIDs {
			upload.readAsATeams()
		}
		if seen[[2]string{upload.id, upload.fileID}] {
			repeats++
			upload.remarks.doubt("Several files have Canvas's number %s, so they may not all be theirs.", upload.fileID)
		}
		seen[[2]string{upload.id, upload.fileID}] = true
		found.claims = append(found.claims, upload.claim)
	}
	if repeats >= len(seen) || len(namesIn(found.claims)) >= 2*countStudents(found.claims) {
		return layout{} // lab_3_2026_ada.zip and ada_2026_10_lab.zip only look like Canvas's
	}
	return found
}

func readCanvasName(e entry) (canvasClaim, bool) {
	if e.isInFolder() && !e.Escapes() {
		return canvasClaim{}, false
	}
	anonymous := canvasAnonymous.FindStringSubmatch(e.Name)
	named := canvasNamed.FindStringSubmatch(e.Name)
	quiz := canvasQuiz.FindStringSubmatch(e.Name)
	c := canvasClaim{claim: claim{entry: e}}
	switch {
	case anonymous != nil:
		c.name, c.id, c.fileID, c.path = "anon_"+anonymous[2], anonymous[2], anonymous[3], anonymous[4]
		c.isLate = anonymous[1] != ""
	case named == nil:
		return canvasClaim{}, false
	case quiz != nil && strings.HasSuffix(named[1], "_question"):
		c.name, c.id, c.fileID, c.path = quiz[1], quiz[2], quiz[3], quiz[4]
	default:
		c.name, c.id, c.fileID, c.path = named[1], named[3], named[4], named[5]
		c.isLate = named[2] != ""
	}
	c.isTyped = c.fileID == ""
	return c, true
}

// mayBeATeams is for team_7_4711_90001_maze.c, where the first number is a part of the name.
func (c *canvasClaim) mayBeATeams() bool {
	isTyped := c.path == "text.html" || c.path == "link.html"
	return !c.isLate && len(c.id) < 3 && len(c.fileID) >= 3 && (isTyped || canvasAfterTeam.MatchString(c.path))
}

func (c *canvasClaim) readAsATeams() {
	c.name += "_" + c.id
	c.id = c.fileID
	parts := canvasAfterTeam.FindStringSubmatch(c.path)
	if parts == nil {
		c.fileID, c.path, c.isTyped = "", "", true
	} else {
		c.fileID, c.path = parts[1], parts[2]
	}
}
