// Package playback is a place on the timeline of one or two runs, and the clock that moves it.
package playback

import (
	"math"
	"time"

	"findapath/internal/lesson"
	"findapath/internal/search/replay"
	"findapath/internal/workspace/tasks"
)

const (
	// lastStep stands for the end of a timeline whose length is not known yet.
	lastStep = math.MaxInt32
	// A stall longer than this must not skip what the user meant to watch.
	longestTick = time.Second / 4
	// With more steps than this in a frame, lines of pseudocode go by too fast to be read.
	mostStepsByLine = 8
)

// Subject is what a player plays.
type Subject interface {
	// Runs has a run for each lane. It is empty until they have been worked out.
	Runs() []*replay.Run
	// CanPlay is false while there is nothing that could be searched.
	CanPlay() bool
}

// Player moves along a timeline. It may be ahead of its runs, and then waits for them.
type Player struct {
	loop    *tasks.Loop
	subject Subject

	step      int
	linesDone int // how many lines of pseudocode have been carried out towards the next step
	isByLine  bool
	speed     int
	isPlaying bool

	lastTick time.Time
	stepsDue float64
}

// New returns a player that is paused at step 0.
func New(loop *tasks.Loop, subject Subject) *Player {
	return &Player{loop: loop, subject: subject, speed: 8}
}

// HasRuns reports whether the runs have been worked out.
func (p *Player) HasRuns() bool { return len(p.subject.Runs()) > 0 }

// NeedsRuns reports whether the user has asked to see more than the empty maze.
func (p *Player) NeedsRuns() bool { return p.step > 0 || p.isPlaying }

// Len is the last step of the longer lane, or 0 until there are runs.
func (p *Player) Len() int {
	length := 0
	for _, run := range p.subject.Runs() {
		length = max(length, run.Len())
	}
	return length
}

// Step is the step that is shown.
func (p *Player) Step() int { return min(p.step, p.Len()) }

// IsAtEnd reports whether the result is showing, or will be once there are runs.
func (p *Player) IsAtEnd() bool {
	if p.HasRuns() {
		return p.step >= p.Len()
	}
	return p.step == lastStep
}

// IsPlaying reports whether the clock is moving the timeline.
func (p *Player) IsPlaying() bool { return p.isPlaying }

// IsByLine reports whether stepping goes by line of pseudocode rather than by operation.
func (p *Player) IsByLine() bool { return p.isByLine }

// ToggleByLine changes what a step is.
func (p *Player) ToggleByLine() {
	p.isByLine = !p.isByLine
	p.linesDone = 0
	p.loop.Changed()
}

// Moment returns what a lane shows. It has no run until there is one.
func (p *Player) Moment(lane int) replay.Moment {
	runs := p.subject.Runs()
	if lane >= len(runs) {
		return replay.Moment{}
	}
	return runs[lane].At(p.step)
}

// Beat returns the line of pseudocode and the sentence of a lane that has a run.
func (p *Player) Beat(lane int) lesson.Beat {
	moment := p.Moment(lane)
	if p.linesDone > 0 && moment.Step < moment.Run.Len() {
		coming := lesson.Beats(moment.Run, moment.Step+1)
		leadingUp := coming[:len(coming)-1]
		if len(leadingUp) > 0 {
			return leadingUp[min(p.linesDone, len(leadingUp))-1]
		}
	}
	beats := lesson.Beats(moment.Run, moment.Step)
	return beats[len(beats)-1]
}

// Seek pauses at a step.
func (p *Player) Seek(step int) {
	if !p.subject.CanPlay() {
		step = 0
	}
	p.step = max(step, 0)
	p.linesDone = 0
	p.StayWithinRuns()
	p.Pause()
}

// StayWithinRuns draws a place beyond the end back to it, once the end is known.
func (p *Player) StayWithinRuns() {
	if p.HasRuns() {
		p.step = p.Step()
	}
}

// Finish goes to the result.
func (p *Player) Finish() { p.Seek(lastStep) }

// Play runs from where the timeline is, or from the beginning if it is at its end.
func (p *Player) Play() {
	if !p.subject.CanPlay() {
		return
	}
	if p.IsAtEnd() {
		p.Seek(0)
	}
	p.isPlaying = true
	p.lastTick = p.loop.Now()
	p.stepsDue = 1
	p.loop.Changed()
}

// Pause stops the clock.
func (p *Player) Pause() {
	p.isPlaying = false
	p.loop.Changed()
}

// TogglePlaying is Play or Pause.
func (p *Player) TogglePlaying() {
	if p.isPlaying {
		p.Pause()
	} else {
		p.Play()
	}
}

// StepForward pauses one operation, or one line, further on.
func (p *Player) StepForward() {
	if !p.HasRuns() {
		p.Seek(min(p.step, lastStep-1) + 1)
		return
	}
	p.advance()
	p.Pause()
}

// StepBack is the inverse of StepForward.
func (p *Player) StepBack() {
	switch {
	case p.linesDone > 0:
		p.linesDone--
	case p.step > 0 && p.HasRuns():
		p.step--
		p.linesDone = p.linesBeforeNextStep()
	}
	p.Pause()
}

// linesBeforeNextStep counts the lines that only test and look, before the one that does the next step.
func (p *Player) linesBeforeNextStep() int {
	if !p.isByLine {
		return 0
	}
	lines := 0
	for _, run := range p.subject.Runs() {
		if p.step < run.Len() {
			lines = max(lines, len(lesson.Beats(run, p.step+1))-1)
		}
	}
	return lines
}

func (p *Player) advance() {
	if p.linesDone < p.linesBeforeNextStep() {
		p.linesDone++
		return
	}
	p.step = min(p.step+1, p.Len())
	p.linesDone = 0
}

// Tick moves a playing timeline on by the time since the last frame.
func (p *Player) Tick() {
	if !p.isPlaying {
		return
	}
	now := p.loop.Now()
	elapsed := min(now.Sub(p.lastTick), longestTick)
	p.lastTick = now
	if !p.HasRuns() {
		return
	}
	if p.speed == Instant {
		p.Finish()
		return
	}

	const roundingError = 1e-9
	p.stepsDue += elapsed.Seconds() * float64(p.speed)
	steps := int(p.stepsDue + roundingError)
	p.stepsDue -= float64(steps)
	if steps > 0 {
		p.moveOn(steps)
	}
}

func (p *Player) moveOn(steps int) {
	if steps > mostStepsByLine {
		p.step += steps
		p.linesDone = 0
	} else {
		for range steps {
			p.advance()
		}
	}
	if p.IsAtEnd() {
		p.Finish()
	}
	p.loop.Changed()
}
