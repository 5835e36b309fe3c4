package actions

import "testing"

func TestOtherAlphabetsGoByThePlaceOfTheKey(t *testing.T) {
	for _, key := range []struct {
		system   string
		scanCode int
		typed    rune
		want     rune
	}{
		{"linux", 57, 'т', 'n'},
		{"linux", 38, 'Ф', 'A'},
		{"linux", 34, 'х', '['},
		{"windows", 0x31, 'ν', 'n'},
		{"windows", 0x34, 'ю', '.'},
		{"darwin", 0x2D, 'т', 'n'},
		{"darwin", 0x26, 'о', 'j'},
		{"linux", 24, 'a', 'a'}, // a French keyboard's letters mean what they say
		{"linux", 34, 'ü', 'ü'},
		{"linux", 0, '漢', '漢'},
	} {
		if got := AsOnUSKeyboard(key.typed, key.scanCode, key.system); got != key.want {
			t.Errorf("%+v gives %c", key, got)
		}
	}
}
