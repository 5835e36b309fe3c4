package download

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Brightspace makes a folder "N-M - NAME - TIME" for each attempt, or puts that and " - " before each file's name.
// The time is in the instructor's language, with its colon dropped: "Oct 1, 2026 205 PM" or "1 okt 2026 1405".
var (
	brightspaceName = regexp.MustCompile(
		`^(\d+)-\d+ ?- ([^/]+?) ?- ((?:[^/ -]+ ){0,4}?[^/ ]*\d{4}[^/ ]* [^/-]*\d[^/-]*?)(?:(?: - |/)(.+))?$`)
	clockAtEnd   = regexp.MustCompile(` (\d{1,2}) ?[:_.h]? ?(\d\d)(?: ?([ap])\.? ?m\.?)?$`)
	isoDate      = regexp.MustCompile(`^(\d{4})-(\d\d)-(\d\d)$`)
	wordOrNumber = regexp.MustCompile(`\pL+|\d+`)
)

func readBrightspace(_ context.Context, l level) layout {
	found := layout{site: Brightspace, ownFile: "index.html"}
	for _, e := range l {
		parts := brightspaceName.FindStringSubmatch(e.Name)
		if parts != nil {
			c := claim{entry: e, id: parts[1], name: parts[2], attempt: parts[3], path: parts[4]}
			c.time = readTime(c.attempt)
			found.claims = append(found.claims, c)
		}
	}
	return found
}

// readTime returns the zero time for what it cannot be sure of, such as 01-02-2026.
func readTime(text string) time.Time {
	text = strings.ToLower(strings.Join(strings.Fields(text), " ")) // there may be a narrow space before PM
	clock := clockAtEnd.FindStringSubmatch(text)
	if clock == nil {
		return time.Time{}
	}
	year, month, day := readDate(strings.TrimSuffix(text, clock[0]))
	hour, minute := number(clock[1]), number(clock[2])
	if clock[3] != "" {
		hour %= 12
	}
	if clock[3] == "p" {
		hour += 12
	}
	if year == 0 || month == 0 || day == 0 || hour > 23 || minute > 59 {
		return time.Time{}
	}
	return time.Date(year, time.Month(month), day, hour, minute, 0, 0, time.UTC)
}

func readDate(text string) (year, month, day int) {
	parts := isoDate.FindStringSubmatch(text)
	if parts != nil {
		return number(parts[1]), number(parts[2]), number(parts[3])
	}
	for _, word := range wordOrNumber.FindAllString(text, -1) {
		switch {
		case number(word) > 31:
			year = number(word)
		case number(word) > 0:
			day = number(word)
		case monthCalled(word) > 0:
			month = monthCalled(word)
		}
	}
	return year, month, day
}

// monthBeginnings is for English, French, Spanish, Portuguese, Dutch and German.
var monthBeginnings = []string{
	"jan ene", "feb fév fev", "mar maa mrt mär", "apr avr abr", "may mai mei", "jun juin",
	"jul juil", "aug aoû ago", "sep set", "oct okt out", "nov", "dec déc dic dez",
}

func monthCalled(word string) int {
	begins := func(beginning string) bool { return strings.HasPrefix(word, beginning) }
	isIt := func(beginnings string) bool { return slices.ContainsFunc(strings.Fields(beginnings), begins) }
	return slices.IndexFunc(monthBeginnings, isIt) + 1
}

// number is 0 for what is not a number.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
