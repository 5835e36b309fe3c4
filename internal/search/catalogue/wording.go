package catalogue

// Listing is one part of a search's pseudocode.
type Listing struct {
	Title string
	Lines []Line
}

// Line is a line of pseudocode.
type Line struct {
	Indent int
	Text   string
}

// Narration holds what is said for each kind of step. The last remark of each list does the step's work,
// and those before it only test and look. A search leaves out the kinds of step that it never takes.
type Narration struct {
	Begin      []Remark // the start is added
	BeginAtEnd []Remark // the end is added to a queue of its own
	Add        []Remark
	Remove     []Remark
	Update     []Remark // a cheaper way is found to a cell that is waiting
	IdleAdd    []Remark // a cell that is blocked or visited is added
	IdleRemove []Remark // and is removed
	NoPath     []Remark // the loop has ended without reaching the end
	Found      []Remark // the loop has ended at the end

	// Link joins a cell to the one in its record, as in "(1,3) was first accessed from (1,2)".
	Link string
}

// Remark is a sentence that is said while a line of the pseudocode is lit. Package lesson fills in these blanks:
//
//	$cell       the cell that is added, removed or updated
//	$from       the cell from which it was reached
//	$direction  the way from there, such as "down"
//	$end        the maze's end
//	$side       "start" or "end": whose queue is at work
//	$findings   what is wrong with each neighbour tried before $cell, and that $cell is unvisited
//	$obstacles  what is wrong with each neighbour of $cell
//	$barred     "blocked" or "already visited", whichever $cell is
//	$ifDeadEnd  a clause that says that $cell has no neighbour to add, if that is so
//	$priority   the priority of $cell, such as "f = 1 + 3 = 4"
//	$oldCost    the g of $cell before this step
//	$newCost    the g of $cell after this step
type Remark struct {
	Line     int  // counted from 0
	AlsoNext bool // the line after it is lit too
	Text     string
}
