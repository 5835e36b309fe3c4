package safefile

import "os"

// IsSame reports whether two paths lead to one file or folder that exists, however they are spelt.
func IsSame(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
