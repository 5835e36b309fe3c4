package workspace

import (
	"math"
	"time"

	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/replay"
)

// Instant is the speed at which Run goes straight to the result.
const Instant = 0

// Speeds lists the steps a second that the window offers, slowest first.
func Speeds() []int {
	return []int{1, 2, 4, 8, 15, 30, 60, 120, 300, 1000, 5000, 30_000, 200_000, 1_000_000, Instant}
}

// lastStep stands for the end of a timeline whose length is not known yet.
const lastStep = math.MaxInt32

// player is a place on the timeline, and the clock that moves it.
type player struct {
	step      int
	lead      int // how many lines of pseudocode have been carried out towards the next step
	byLine    bool
	speed     int
	isPlaying bool

	lastTick time.Time
	credit   float64 // steps that are due
}

func (p *player) stop(step int) { p.step, p.lead, p.isPlaying = step, 0, false }

// Len is the last step of the longer lane, or 0 until the search is over.
func (w *Workspace) Len() (length int) {
	for _, run := range w.searches.runs {
		length = max(length, run.Len())
	}
	return length
}

// Step is the step that is shown.
func (w *Workspace) Step() int { return min(w.player.step, w.Len()) }

// isAtEnd reports whether the result is showing, or will be once the search is over.
func (w *Workspace) isAtEnd() bool {
	return w.player.step == lastStep || w.searches.runs != nil && w.player.step >= w.Len()
}

// IsPlaying reports whether the clock is moving the timeline.
func (w *Workspace) IsPlaying() bool { return w.player.isPlaying }

// Moment returns what a lane shows. It has no run until the search is over.
func (w *Workspace) Moment(lane int) replay.Moment {
	if lane >= len(w.searches.runs) {
		return replay.Moment{}
	}
	return w.searches.runs[lane].At(w.player.step)
}

// Scene returns a lane's picture, less what the window adds.
func (w *Workspace) Scene(lane int) render.Scene {
	scene := render.Scene{Maze: w.maze, Revision: w.revision, Moment: w.Moment(lane), HideStart: w.missing[0], HideEnd: w.missing[1]}
	if w.lab != nil {
		w.lab.mark(&scene)
	}
	return scene
}

// Beat returns a lane's line of pseudocode and its sentence.
func (w *Workspace) Beat(lane int) lesson.Beat {
	m := w.Moment(lane)
	if m.Run == nil {
		return lesson.Ready(w.Options(lane).Algorithm)
	}
	if lead := w.player.lead; lead > 0 && m.Step < m.Run.Len() {
		if beats := lesson.Beats(m.Run, m.Step+1); len(beats) > 1 {
			return beats[min(lead, len(beats)-1)-1]
		}
	}
	beats := lesson.Beats(m.Run, m.Step)
	return beats[len(beats)-1]
}

// Speed is in steps a second, or Instant.
func (w *Workspace) Speed() int { return w.player.speed }

// SetSpeed takes effect at once, even during a run.
func (w *Workspace) SetSpeed(speed int) {
	w.player.speed, w.player.credit = speed, 0
	w.changed()
}

// ByLine reports whether stepping goes by line of pseudocode rather than by operation.
func (w *Workspace) ByLine() bool { return w.player.byLine }

// SetByLine chooses what a step is.
func (w *Workspace) SetByLine(on bool) {
	w.player.byLine, w.player.lead = on, 0
	w.changed()
}

// Seek pauses at a step, searching first if need be.
func (w *Workspace) Seek(step int) {
	if w.IsPlacing() {
		step = 0
	}
	if w.searches.runs != nil {
		step = min(step, w.Len())
	}
	w.player.stop(max(step, 0))
	w.searches.isWanted = step > 0
	w.changed()
}

// Reset goes back to before the search, and stops one that is still being worked out.
func (w *Workspace) Reset() {
	if w.searches.task != nil {
		w.searches.task.Cancel()
		w.searches.task = nil
	}
	w.Seek(0)
}

// Finish goes to the result.
func (w *Workspace) Finish() { w.Seek(lastStep) }

// Play runs from where the timeline is, or from the beginning if it is at its end.
func (w *Workspace) Play() {
	p := &w.player
	if w.IsPlacing() {
		return
	}
	if w.isAtEnd() {
		p.stop(0)
	}
	p.isPlaying, p.lastTick, p.credit, w.searches.isWanted = true, w.host.Now(), 1, true
	w.changed()
}

// Pause stops the clock.
func (w *Workspace) Pause() {
	w.player.isPlaying = false
	w.changed()
}

// StepForward pauses one operation, or one line, further on.
func (w *Workspace) StepForward() {
	if w.searches.runs == nil {
		w.Seek(min(w.player.step, lastStep-1) + 1)
		return
	}
	w.advance()
	w.Pause()
}

// StepBack is the inverse of StepForward.
func (w *Workspace) StepBack() {
	switch p := &w.player; {
	case p.lead > 0:
		p.lead--
	case p.step > 0 && w.searches.runs != nil:
		p.step--
		p.lead = w.leadIn()
	}
	w.Pause()
}

// leadIn is how many lines come before the one that does the next step.
func (w *Workspace) leadIn() (lines int) {
	for _, run := range w.searches.runs {
		if w.player.byLine && w.player.step < run.Len() {
			lines = max(lines, len(lesson.Beats(run, w.player.step+1))-1)
		}
	}
	return lines
}

func (w *Workspace) advance() {
	if p := &w.player; p.lead < w.leadIn() {
		p.lead++
	} else {
		p.step, p.lead = min(p.step+1, w.Len()), 0
	}
}

// tick moves a playing timeline on by the time since the last frame.
func (w *Workspace) tick() {
	p := &w.player
	if !p.isPlaying {
		return
	}
	now := w.host.Now()
	elapsed := min(now.Sub(p.lastTick), time.Second/4) // a stall must not skip what the user meant to watch
	p.lastTick = now
	if w.searches.runs == nil {
		return
	}

	p.credit += elapsed.Seconds() * float64(p.speed)
	due := int(p.credit + 1e-9)
	switch p.credit -= float64(due); {
	case p.speed == Instant:
		p.step = w.Len()
	case due == 0:
		return
	case due > 8: // too fast for lines to be read
		p.step, p.lead = p.step+due, 0
	default:
		for range due {
			w.advance()
		}
	}
	if p.step >= w.Len() {
		p.stop(w.Len())
	}
	w.changed()
}
