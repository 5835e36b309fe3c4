package actions

import "unicode"

// usKeys is what each key types on a US keyboard, by the code of its place.
// Linux and Windows number the places alike, but X11 adds 8. A space stands for a key that is not needed.
const (
	usKeysOnPC  = "  1234567890-=  qwertyuiop[]  asdfghjkl;'   zxcvbnm,./"
	usKeysOnMac = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k; ,/nm."
	x11Offset   = 8
)

// AsOnUSKeyboard turns a letter of another alphabet into what the same key types on a US keyboard,
// so that the window's keys work in any layout. system is a value of runtime.GOOS.
func AsOnUSKeyboard(typed rune, scanCode int, system string) rune {
	isOtherAlphabet := (unicode.IsLetter(typed) || unicode.IsMark(typed)) && !unicode.Is(unicode.Latin, typed)
	if !isOtherAlphabet {
		return typed
	}
	keys := usKeysOnPC
	switch system {
	case "darwin":
		keys = usKeysOnMac
	case "windows":
	default:
		scanCode -= x11Offset
	}
	if scanCode < 0 || scanCode >= len(keys) || keys[scanCode] == ' ' {
		return typed
	}
	if unicode.IsUpper(typed) {
		return unicode.ToUpper(rune(keys[scanCode]))
	}
	return rune(keys[scanCode])
}
