package playback

// Instant is the speed at which Run goes straight to the result.
const Instant = 0

// Speeds lists the steps a second that the window offers, slowest first.
func Speeds() []int {
	return []int{1, 2, 4, 8, 15, 30, 60, 120, 300, 1000, 5000, 30_000, 200_000, 1_000_000, Instant}
}

// Speed is in steps a second, or Instant.
func (p *Player) Speed() int { return p.speed }

// SetSpeed takes effect at once, even during a run.
func (p *Player) SetSpeed(speed int) {
	p.speed = speed
	p.stepsDue = 0
	p.loop.Changed()
}

// SpeedLevel is the speed's place in Speeds. One that is not listed counts as the next faster.
func (p *Player) SpeedLevel() int {
	speeds := Speeds()
	for level, speed := range speeds {
		if p.speed != Instant && speed >= p.speed {
			return level
		}
	}
	return len(speeds) - 1
}

// SetSpeedLevel chooses one of Speeds. A level beyond either end counts as that end.
func (p *Player) SetSpeedLevel(level int) {
	speeds := Speeds()
	level = min(max(level, 0), len(speeds)-1)
	p.SetSpeed(speeds[level])
}
