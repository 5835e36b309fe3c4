package safefile

import (
	"os"
	"time"
)

// On Windows an antivirus program or an indexer opens each new file for a moment, and meanwhile it cannot be renamed.
const (
	longestRetry = 2 * time.Second
	longestPause = 200 * time.Millisecond
)

// rename is a variable so that a test can make it fail.
var rename = func(from, to string) error {
	return persevere(func() error { return os.Rename(from, to) })
}

func persevere(attempt func() error) error { return retry(attempt, mayPass, time.Sleep) }

// retry repeats an attempt for as long as its error may pass, up to longestRetry.
func retry(attempt func() error, mayPass func(error) bool, sleep func(time.Duration)) error {
	left := longestRetry
	pause := time.Millisecond
	for {
		err := attempt()
		if err == nil || !mayPass(err) || left == 0 {
			return err
		}
		pause = min(2*pause, longestPause, left)
		sleep(pause)
		left -= pause
	}
}
