//go:build !windows

package safefile

// Only on Windows does having a file open keep others from it.

func mayPass(error) bool { return false }
func isInUse(error) bool { return false }
