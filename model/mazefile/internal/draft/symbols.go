package draft

// Meaning is what a symbol stands for.
type Meaning string

// The meanings.
const (
	MeansWall  Meaning = "wall"
	MeansOpen  Meaning = "open"
	MeansStart Meaning = "start"
	MeansEnd   Meaning = "end"
)

// Symbol is a character or a number of a grid, named as the user would type it.
type Symbol struct {
	Name    string
	Meaning Meaning
}

// SpaceName is the name of a space, and of a table's empty cell.
const SpaceName = "space"

// Lines are some lines of a file, counted from 1.
type Lines struct{ First, Last int }

// Contain reports whether a line is one of these.
func (l Lines) Contain(line int) bool { return line >= l.First && line <= l.Last }
