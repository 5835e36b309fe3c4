package transcript

import (
	"context"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"findapath/internal/text/textenc"
)

// passage is an output, or a stretch of one.
type passage struct {
	text      string
	firstLine int
}

// lines yields each line's number and text. It stops early if the reading is cancelled.
func (p passage) lines(ctx context.Context) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := p.firstLine
		for line := range strings.Lines(p.text) {
			if isCancelled(ctx, number) || !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
			number++
		}
	}
}

// isCancelled looks at the context only now and then, as a loop's count goes up.
func isCancelled(ctx context.Context, count int) bool { return count%1024 == 0 && ctx.Err() != nil }

func (p passage) lineAt(offset int) int { return p.firstLine + strings.Count(p.text[:offset], "\n") }

func (p passage) from(offset int) passage {
	return passage{text: p.text[offset:], firstLine: p.lineAt(offset)}
}

// linesBetween returns the lines from first to last.
func (p passage) linesBetween(first, last int) passage {
	p = p.from(p.offsetOfLine(first))
	p.text = p.text[:p.offsetOfLine(max(last, last+1))] // last may be the largest int
	return p
}

func (p passage) offsetOfLine(number int) int {
	offset := 0
	current := p.firstLine
	for line := range strings.Lines(p.text) {
		if current >= number {
			break
		}
		offset += len(line)
		current++
	}
	return offset
}

// between returns what lies after one text and before another, either of which may be empty.
// It reports false if the first is not there.
func (p passage) between(after, until string) (passage, bool) {
	if after != "" {
		from, to := indexOf(p.text, after)
		if from < 0 {
			return passage{firstLine: p.firstLine}, false
		}
		p = p.from(to)
	}
	if until != "" {
		from, _ := indexOf(p.text, until)
		if from >= 0 {
			p.text = p.text[:from]
		}
	}
	return p, true
}

func indexOf(text, wanted string) (int, int) {
	for _, spelling := range spellingsOf(wanted) {
		from := strings.Index(text, spelling)
		if from >= 0 {
			return from, from + len(spelling)
		}
	}
	return -1, -1
}

// spellingsOf gives a text as it is, and as it reads when its accents were printed in a Windows code page.
func spellingsOf(text string) []string {
	text = textenc.Fold(text)
	garbled := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return utf8.RuneError
		}
		return r
	}, text)
	// With no letter left, it would match any garbled text at all.
	if garbled == text || !strings.ContainsFunc(garbled, unicode.IsLetter) {
		return []string{text}
	}
	return []string{text, garbled}
}

// lineSaying returns a line that has one of the texts as whole words, in any letter case and spacing, or 0.
func (p passage) lineSaying(texts []string) int {
	if len(texts) == 0 {
		return 0
	}
	p.text = evenlySpaced(strings.ToLower(p.text))
	for _, text := range texts {
		for _, spelling := range spellingsOf(evenlySpaced(strings.ToLower(strings.TrimSpace(text)))) {
			offset := indexOfWords(p.text, spelling)
			if offset >= 0 {
				return p.lineAt(offset)
			}
		}
	}
	return 0
}

func evenlySpaced(text string) string {
	wasSpace := false
	return strings.Map(func(r rune) rune {
		isSpace := r == ' ' || r == '\t'
		isRepeat := isSpace && wasSpace
		wasSpace = isSpace
		switch {
		case isRepeat:
			return -1
		case isSpace:
			return ' '
		}
		return r
	}, text)
}

func indexOfWords(text, wanted string) int {
	first, _ := utf8.DecodeRuneInString(wanted)
	last, _ := utf8.DecodeLastRuneInString(wanted)
	for from := 0; wanted != ""; from++ {
		skipped := strings.Index(text[from:], wanted)
		if skipped < 0 {
			break
		}
		from += skipped
		before, _ := utf8.DecodeLastRuneInString(" " + text[max(from-utf8.UTFMax, 0):from])
		rest := text[from+len(wanted):]
		after, _ := utf8.DecodeRuneInString(rest[:min(len(rest), utf8.UTFMax)] + " ")
		if !areOneWord(before, first) && !areOneWord(last, after) {
			return from
		}
	}
	return -1
}

func areOneWord(left, right rune) bool { return isInWord(left) && isInWord(right) }

// isInWord is false for scripts that put no spaces between their words.
func isInWord(r rune) bool {
	if r > unicode.MaxASCII && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) {
		return false
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == utf8.RuneError
}

// lowerASCII keeps every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if b >= 'A' && b <= 'Z' {
			lower[i] = b - 'A' + 'a'
		}
	}
	return string(lower)
}

// isSentence reports whether a line is words in any script, rather than a figure or a row of a picture.
func isSentence(line string) bool {
	if strings.ContainsAny(line, digits) {
		return false
	}
	isForeignLetter := func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }
	return isProse(line) || strings.ContainsFunc(line, isForeignLetter) || hasShortWords(line)
}

// hasShortWords finds a sentence such as "sem fim", whose words are too short to count as prose one by one.
func hasShortWords(line string) bool {
	const enough = 3
	if strings.ContainsAny(line, "#*@+|_") {
		return false
	}
	for word := range eachWord(line) {
		if len(word) >= enough && word[0] != word[1] && word[1] != word[2] && word[0] != word[2] {
			return true
		}
	}
	return false
}
