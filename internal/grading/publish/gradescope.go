package publish

import (
	"context"
	"fmt"
	"path"
	"slices"
	"time"

	"findapath/internal/grading/assignment"
	"findapath/internal/grading/scoring"
)

// UsualMinutes is Gradescope's own default for the time limit of a run.
const UsualMinutes = 10

// MostMinutes is the longest time limit that may be stated.
const MostMinutes = 24 * 60

// Site is what an autograder needs beside the assignment.
type Site struct {
	Minutes int    // the time limit that is set on the site; 0 is UsualMinutes
	Mazecli string // the path of a static mazecli for Linux on amd64; if it is empty, one is looked for
}

const runScriptName = "run_autograder"

const setupScript = `#!/usr/bin/env bash
# Gradescope runs this once, to make the image. Add whatever else students' programs need.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

missing=()
command -v gcc >/dev/null && test -e /usr/include/stdio.h || missing+=(gcc libc6-dev)
command -v g++ >/dev/null || missing+=(g++)
command -v make >/dev/null || missing+=(make)
command -v python3 >/dev/null || missing+=(python3)
if ! command -v javac >/dev/null; then
  missing+=(default-jdk-headless)
fi
if [ ${#missing[@]} -gt 0 ]; then
  apt-get update
  # Ubuntu 22.04's default is Java 11, which lacks records and more that students are taught.
  if apt-cache show openjdk-17-jdk-headless >/dev/null 2>&1; then
    missing=("${missing[@]/default-jdk-headless/openjdk-17-jdk-headless}")
  fi
  apt-get install -y --no-install-recommends "${missing[@]}"
fi
`

// runScript takes the number of seconds. Its own result stands only if mazecli cannot even begin.
const runScript = `#!/usr/bin/env bash
# Gradescope copies this to /autograder, beside source and submission, and runs it as root.
top=$(cd "$(dirname "$0")" && pwd)
test -d "$top/source" || top=$(dirname "$top")

mkdir -p "$top/results"
echo '{"score": 0, "output": "NEEDS REVIEW: the autograder did not start. Tell your instructor."}' \
  >"$top/results/results.json"
chmod +x "$top/source/mazecli"
exec "$top/source/mazecli" autograde "$top" --seconds %d
`

// ForGradescope puts an autograder together. It holds the seed and the hidden mazes, so it is not for students.
func ForGradescope(ctx context.Context, source Source, site Site) (*Package, error) {
	if site.Minutes == 0 {
		site.Minutes = UsualMinutes
	}
	paper, err := scoring.NewPaper(ctx, source.Assignment, source.folder())
	if err != nil {
		return nil, err
	}
	p, shown, hidden, err := newPackage(source)
	if err != nil {
		return nil, err
	}
	a := source.Assignment
	a.Tests.Files, err = p.addMazes(ctx, "mazes", shown)
	if err != nil {
		return nil, err
	}
	a.Tests.Hidden, err = p.addMazes(ctx, "hidden", hidden)
	if err != nil {
		return nil, err
	}
	if err := p.addAssignment(a); err != nil {
		return nil, err
	}
	if err := p.addMazecli(ctx, site.Mazecli); err != nil {
		return nil, err
	}
	limit := time.Duration(site.Minutes) * time.Minute
	ours := limit - max(limit/10, 30*time.Second) // the site's clock also runs while it sets up
	p.addProgram("setup.sh", []byte(setupScript))
	p.addProgram(runScriptName, fmt.Appendf(nil, runScript, int(ours.Seconds())))

	p.Notes = append(p.Notes, paper.Exam.Notes...)
	const settings = "On Gradescope, set the points to %s and the time limit to %d minutes or more."
	p.Notes = append(p.Notes, fmt.Sprintf(settings, scoring.Text(a.Possible()), site.Minutes))
	p.noteSlowness(a, len(paper.Exam.Cases), ours)
	p.noteTools(a.Program)
	return p, nil
}

func (p *Package) noteSlowness(a assignment.Assignment, mazes int, limit time.Duration) {
	const slack = 3 * time.Second // what Java and a sleeping program are allowed beside
	longest := time.Duration(mazes) * (a.Program.TimeLimit() + slack)
	if longest > limit {
		const note = "A slow program could need %.0f minutes for the %d mazes. It would get no score, and need review."
		p.Notes = append(p.Notes, fmt.Sprintf(note, longest.Minutes()+1, mazes))
	}
}

func (p *Package) noteTools(stated assignment.Program) {
	installed := []string{"gcc", "cc", "g++", "c++", "make", "javac", "java", "python3", "sh", "bash"}
	for _, command := range stated.OwnCommands() {
		isOwn := !path.IsAbs(command[0]) && path.Base(command[0]) != command[0]
		if !isOwn && !slices.Contains(installed, path.Base(command[0])) {
			p.Notes = append(p.Notes, "The assignment runs "+command[0]+". If that is a tool, add it to setup.sh.")
		}
	}
}
