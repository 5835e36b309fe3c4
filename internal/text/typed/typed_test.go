package typed

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestRangesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"1 to 20", " 1-20 ", "1 – 20", "1..20", "[1, 20]", "1 20", "1 TO 20"} {
		if got, err := Range(text, "it"); err != nil || !slices.Equal(got, []int{1, 20}) {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"1,000", "-3", "1 to", "ten", "1.5", "1 2 3", "99999999999999999999"} {
		if got, err := Range(text, "it"); err == nil {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
	if got, _ := Range("12", "it"); RangeText(got) != "12" || !slices.Equal(got, []int{12, 12}) {
		t.Errorf("one number is %v", got)
	}
}

func TestAmountsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]float64{"": 0, "2\t": 2, "0.5": 0.5, "0,5": 0.5, "1.125": 1.125} {
		if got, err := Amount(text, "it"); err != nil || got != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"1,000", "-1", "NaN", "inf", "2 s", "1,2,3"} {
		if got, err := Amount(text, "it"); err == nil {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
}

func TestWordsKeepBackslashesAndQuotedSpaces(t *testing.T) {
	got, err := Words(`  "C:\Program Files\node.exe"   solver.js  $HOME;x `, "it")
	if err != nil || !slices.Equal(got, []string{`C:\Program Files\node.exe`, "solver.js", "$HOME;x"}) {
		t.Errorf("%q, %v", got, err)
	}
	for _, text := range []string{`a "b`, `a b"c d"`, "a\nb"} {
		if got, err := Words(text, "it"); err == nil {
			t.Errorf("%q is taken for %q", text, got)
		}
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "n", " ", `"`, `\`, "\t", "é", "{file}", "\u00a0", "\n"}
	for range 2000 {
		words := make([]string, 1+random.IntN(4))
		for i := range words {
			for range random.IntN(4) {
				words[i] += pieces[random.IntN(len(pieces))]
			}
		}
		if got, err := Words(WordsText(words), "it"); err != nil || !slices.Equal(got, words) {
			t.Fatalf("%q came back as %q, %v", words, got, err)
		}
		text := strings.Join(words, "\r\n")
		if line := OnOneLine(text); WithLineBreaks(line) != text || strings.ContainsAny(line, "\r\n") {
			t.Fatalf("%q was written as %q", text, line)
		}
	}
}

func FuzzTyped(f *testing.F) {
	for _, text := range []string{"1 to 20", "0,5", `gcc "a b" -o x`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if limits, err := Range(text, "it"); err == nil {
			if again, _ := Range(RangeText(limits), "it"); !slices.Equal(again, limits) {
				t.Errorf("%v came back as %v", limits, again)
			}
		}
		if amount, err := Amount(text, "it"); err == nil {
			if again, _ := Amount(AmountText(amount), "it"); again != amount {
				t.Errorf("%v came back as %v", amount, again)
			}
		}
		if words, err := Words(text, "it"); err == nil && !strings.Contains(text, "\r") {
			if again, _ := Words(WordsText(words), "it"); !slices.Equal(again, words) {
				t.Errorf("%q came back as %q", words, again)
			}
		}
	})
}
