package download

import (
	"context"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"findapath/internal/text/textenc"
)

// Blackboard calls a file TITLE_USER_attempt_TIME_FILE, and adds a receipt TITLE_USER_attempt_TIME.txt.
var (
	blackboardName = regexp.MustCompile(`^([^/]+?_[^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$`)
	receiptHeading = regexp.MustCompile(`^[^:\n]+: *(.+?) *\(([^()\n]+)\) *(?:\n|$)`) // "Name: Full Name (user)"
)

func readBlackboard(_ context.Context, l level) layout {
	var claims []claim
	names := map[string]string{} // by TITLE_USER
	titles := map[string]int{}   // how many receipts have each
	title := ""
	for _, e := range l {
		parts := blackboardName.FindStringSubmatch(e.Name)
		if parts == nil {
			continue
		}
		c := claim{entry: e, id: parts[1], attempt: parts[2], path: parts[3]}
		c.time, _ = time.Parse("2006-01-02-15-04-05", c.attempt) // it stays zero if it is no time
		claims = append(claims, c)
		if c.path != "" {
			continue
		}
		name, user := readReceipt(e)
		if user != "" && strings.HasSuffix(c.id, "_"+user) {
			names[c.id] = name
			own := strings.TrimSuffix(c.id, user)
			titles[own]++
			if titles[own] > titles[title] {
				title = own
			}
		}
	}
	if title == "" {
		title = commonTitle(claims)
	}

	found := layout{site: Blackboard}
	for _, c := range claims {
		user, isForThisTitle := strings.CutPrefix(c.id, title)
		if isForThisTitle && user != "" {
			c.name = names[c.id]
			c.id = user
			found.claims = append(found.claims, c)
		}
	}
	return found
}

// readReceipt reads only the first line. The student has typed some of the others.
func readReceipt(e entry) (name, user string) {
	if !e.Mode.IsRegular() {
		return "", ""
	}
	file, err := e.Open()
	if err != nil {
		return "", ""
	}
	defer func() { _ = file.Close() }()
	beginning, _ := io.ReadAll(io.LimitReader(file, 512)) // a damaged receipt only costs the name
	parts := receiptHeading.FindStringSubmatch(textenc.String(beginning))
	if parts == nil {
		return "", ""
	}
	return parts[1], parts[2]
}

// commonTitle is what the names share, up to an underscore. Both a title and a user may have underscores in them.
// A stray file whose very first word differs has no say.
func commonTitle(claims []claim) string {
	byFirstWord := map[string][]string{}
	for _, c := range claims {
		word, _, _ := strings.Cut(c.id, "_")
		byFirstWord[word] = append(byFirstWord[word], c.id)
	}
	var most []string
	for _, word := range slices.Sorted(maps.Keys(byFirstWord)) {
		if len(byFirstWord[word]) > len(most) {
			most = byFirstWord[word]
		}
	}
	if len(most) == 0 {
		return ""
	}
	shared := most[0]
	for _, name := range most {
		for !strings.HasPrefix(name, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	return shared[:strings.LastIndex(shared, "_")+1]
}
