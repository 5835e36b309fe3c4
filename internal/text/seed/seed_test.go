package seed

import (
	"strconv"
	"testing"
)

// A word's number is part of the promise that a seed keeps its maze. It is the first four bytes of its SHA-256.
func TestSeedsAreDecimalOrWords(t *testing.T) {
	for text, want := range map[string]uint64{
		"010":                  10,
		"08":                   8,
		"42\n":                 42,
		"４２":                   42,
		"18446744073709551615": 1<<64 - 1,
		"ada":                  0xfdee430d,
		"ADA":                  0xfdee430d,
		"2zoe\u0308":           0xa360e83c,
	} {
		got, err := Parse(text)
		if got != want || err != nil {
			t.Errorf("%q gives %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestWhatIsNeitherIsRefused(t *testing.T) {
	for _, text := range []string{"", "-1", "1.5", "1,000", "1_000", "0x10", "18446744073709551616"} {
		if got, err := Parse(text); err == nil {
			t.Errorf("%q gives %d", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("010")
	f.Add("Ada Lovelace")
	f.Fuzz(func(t *testing.T, text string) {
		number, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(strconv.FormatUint(number, 10))
		if again != number || err != nil {
			t.Errorf("the number that is shown for %q gives another maze", text)
		}
	})
}
