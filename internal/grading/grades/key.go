package grades

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/scoring"
	"findapath/internal/grading/testset"
)

// conditionsOf sums up all that decides what a program does and how that is judged, but for the program itself.
// The title, the points and the weights are left out, as they change no run.
func conditionsOf(paper *scoring.Paper, isUnconfined bool) string {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, judgeVersion(), isUnconfined)
	a := paper.Assignment
	a.Title = ""
	a.Tests.Points = 0
	a.Weights = assignment.Weights{}
	_ = assignment.Write(hash, a) // a hash takes anything
	for _, c := range slices.Concat(paper.Exam.Cases, paper.Exam.Hunt) {
		_, _ = fmt.Fprintf(hash, "%q %d %q\n", c.Name, c.Kind, testset.Key(c.Maze))
	}
	return string(hash.Sum(nil))
}

// keyOf names the result of some work under some conditions.
func keyOf(conditions, digest string) string {
	hash := sha256.Sum256([]byte(conditions + digest))
	return hex.EncodeToString(hash[:16])
}

// judgeVersion changes with any change to this program. Where the build knows its commit, that serves, so that the
// window and mazecli can use each other's results.
var judgeVersion = sync.OnceValue(func() string {
	settings := map[string]string{}
	info, hasInfo := debug.ReadBuildInfo()
	if hasInfo {
		for _, setting := range info.Settings {
			settings[setting.Key] = setting.Value
		}
	}
	if settings["vcs.modified"] == "false" {
		return settings["vcs.revision"]
	}
	hash, err := hashOfSelf()
	if err != nil {
		return time.Now().String() // no old result can then be trusted
	}
	return hash
})

func hashOfSelf() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	self, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = self.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, self)
	return string(hash.Sum(nil)), err
}
