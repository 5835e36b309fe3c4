package lettering

import (
	"math"
	"testing"
)

func shapeOrSkip(t *testing.T, text string) Line {
	line := Shape(text)
	if !line.IsWhole {
		t.Skipf("this computer has no font for %q", text)
	}
	return line
}

func TestACharacterThatNoFontHasIsReported(t *testing.T) {
	if !Shape("plain").IsWhole || Shape("a\u0378b").IsWhole {
		t.Error("U+0378 is unassigned, so only the first can be drawn")
	}
}

func TestHebrewRunsFromTheRight(t *testing.T) {
	const alef, bet = "\u05d0", "\u05d1"
	first := func(text string) Point { return shapeOrSkip(t, text).Contours[0].Start }
	if first(alef+bet) != first(bet) || first(bet) == first(alef) {
		t.Error("the last letter is not on the left")
	}
	if first(alef+" x") != first("x") || first("x "+alef) != first("x") {
		t.Error("a line does not run the way of its first letter")
	}
}

func TestWordsOfBothDirectionsKeepTheirOrder(t *testing.T) {
	seen := map[string]string{
		"ab \u05d0\u05d1 \u05d2 cd": "ab \u05d2 \u05d1\u05d0 cd",
		"\u05d0\u05d1 ab cd \u05d2": "\u05d2 ab cd \u05d1\u05d0",
		"ab \u05d0\u05d1 12":        "ab 12 \u05d1\u05d0",
	}
	for text, want := range seen {
		got := Shape(text).FromTheLeft
		if got != want {
			t.Errorf("%+q is seen as %+q", text, got)
		}
	}
}

func TestArabicIsJoined(t *testing.T) {
	const beh = "\u0628"
	apart := 3 * shapeOrSkip(t, beh).Width
	joined := shapeOrSkip(t, beh+beh+beh).Width
	if math.Abs(apart-joined) < 0.3 {
		t.Errorf("three letters are %.2f ems wide, and %.2f apart", joined, apart)
	}
}
