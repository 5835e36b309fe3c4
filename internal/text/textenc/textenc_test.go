package textenc

import (
	"io"
	"strings"
	"testing"
)

func TestStringFollowsTheByteOrderMark(t *testing.T) {
	for data, want := range map[string]string{
		"":                          "",
		"é\n":                       "é\n",
		"\xEF\xBB\xBFé\n":           "é\n",
		"\xFF\xFE\xE9\x00\n\x00":    "é\n",
		"\xFE\xFF\x00\xE9\x00\n":    "é\n",
		"entr\xE9e":                 "entr\uFFFDe",
		"a\r\nb\rc\r\r\nd\r\re\n\r": "a\nb\nc\nd\n\ne\n\n",
	} {
		if got := String([]byte(data)); got != want {
			t.Errorf("%q gave %q", data, got)
		}
	}
}

func TestNewReaderKeepsUndecodableBytesApart(t *testing.T) {
	for data, want := range map[string]string{"\xE9\xE8": "\xE9\xE8", "\xFF\xFE\xE9\x00": "é"} {
		got, err := io.ReadAll(NewReader(strings.NewReader(data)))
		if err != nil || string(got) != want {
			t.Errorf("%q gave %q, %v", data, got, err)
		}
	}
}

func TestFold(t *testing.T) {
	got := Fold("（３，\u00A0−4）\u200B\u2028\té")
	if got != "(3, -4)\n\té" {
		t.Errorf("%q", got)
	}
}

func TestLooksBinary(t *testing.T) {
	for text, want := range map[string]bool{
		"plain\ttext\r\n":         false,
		"\x1B[31mred\x1B[0m\x1A":  false,
		"3\x00 \x004\x00\n\x00":   true,
		"PK\x03\x04\x00\x00\x00a": true,
	} {
		if LooksBinary([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
