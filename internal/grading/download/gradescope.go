package download

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"findapath/internal/text/phrase"
	"findapath/internal/text/textenc"
)

// Gradescope makes a folder submission_N for each submission, and tells in one file whose they are.
const gradescopeList = "submission_metadata.yml"

var gradescopeFolder = regexp.MustCompile(`^submission_(\d+)$`)

type gradescopeSubmission struct {
	Submitters []submitter `yaml:":submitters"`
}

type submitter struct {
	Name  string `yaml:":name"`
	SID   string `yaml:":sid"`
	Email string `yaml:":email"`
}

func readGradescope(ctx context.Context, l level) layout {
	at := slices.IndexFunc(l, func(e entry) bool { return e.Name == gradescopeList && e.Mode.IsRegular() })
	if at < 0 {
		return layout{}
	}
	submissions, err := readSubmitters(ctx, l[at])
	if err != nil {
		return layout{err: fmt.Errorf("%s: %w", gradescopeList, err)}
	}
	found := layout{site: Gradescope, ownFile: gradescopeList}
	for _, e := range l {
		group := submissions[e.top].Submitters
		for _, member := range group {
			found.claims = append(found.claims, member.claimTo(e, group))
		}
	}
	return found
}

func (s submitter) claimTo(e entry, group []submitter) claim {
	sid := strings.TrimSpace(s.SID)
	c := claim{entry: e, name: s.Name, id: cmp.Or(sid, s.Email, s.Name, e.top), attempt: e.top, path: e.rest}
	if !e.isInFolder() {
		c.path = e.top
	}
	parts := gradescopeFolder.FindStringSubmatch(e.top)
	if parts != nil {
		c.time = time.Unix(int64(number(parts[1])), 0) // only the order matters, and the numbers go up
	}
	if sid == "" {
		c.remarks.notice("Gradescope has no student ID for them.")
	}
	var others []string
	for _, member := range group {
		if member != s {
			others = append(others, member.Name)
		}
	}
	if len(others) > 0 {
		c.remarks.notice("This was handed in with %s.", phrase.List(others, "and"))
	}
	return c
}

func readSubmitters(ctx context.Context, list entry) (map[string]gradescopeSubmission, error) {
	file, err := list.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := withoutOldResults(ctx, textenc.NewReader(file))
	if err != nil {
		return nil, err
	}
	var submissions map[string]gradescopeSubmission
	err = yaml.Unmarshal(text, &submissions)
	return submissions, err
}

// withoutOldResults empties the lines that hold all that an autograder ever printed. They can be hundreds of
// megabytes, which a YAML parser would keep many times over.
func withoutOldResults(ctx context.Context, list io.Reader) ([]byte, error) {
	const mostKept, longestLine = 32 << 20, 16 << 20
	var kept bytes.Buffer
	skippedIndent := -1
	lines := bufio.NewScanner(list)
	lines.Buffer(nil, longestLine)
	for lines.Scan() && ctx.Err() == nil {
		line := lines.Bytes()
		words := bytes.TrimLeft(line, " ")
		indent := len(line) - len(words)
		isItem := indent == skippedIndent && bytes.HasPrefix(words, []byte("-"))
		isClosingQuote := string(words) == "'" // Ruby may write one at the margin
		isSkipped := skippedIndent >= 0 && (indent > skippedIndent || len(words) == 0 || isItem || isClosingQuote)
		switch {
		case isSkipped:
		case bytes.HasPrefix(words, []byte(":results:")) || bytes.HasPrefix(words, []byte(":history:")):
			skippedIndent = indent
		default:
			skippedIndent = -1
			kept.Write(line)
		}
		kept.WriteByte('\n') // so that an error names the right line
		if kept.Len() > mostKept {
			return nil, errors.New("it is too long")
		}
	}
	return kept.Bytes(), cmp.Or(lines.Err(), ctx.Err())
}
