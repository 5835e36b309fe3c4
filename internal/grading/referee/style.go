package referee

// Style names a way to write a search.
type Style string

// Lecture is the style of the lectures' two searches. The name is part of mazecli's JSON.
const Lecture Style = "lecture"
