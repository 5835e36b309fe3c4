package judge

import (
	"fmt"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/referee"
)

const adviceOnRepeat = "Print each cell once: the loop that prints the path may already have the start and the end."

// reviewRepeats reviews a path whose start or end is printed twice in a row. No search moves from a cell to itself,
// so that is a slip of printing. It reports false for any other list.
func (j *Judge) reviewRepeats(cells []claim.Printed) (PathReview, bool) {
	once := cells
	repeatsFirst := len(once) > 1 && once[0].Cell == once[1].Cell
	if repeatsFirst {
		once = once[1:]
	}
	repeatsLast := len(once) > 1 && once[len(once)-1].Cell == once[len(once)-2].Cell
	if repeatsLast {
		once = once[:len(once)-1]
	}
	if !repeatsFirst && !repeatsLast {
		return PathReview{}, false
	}

	review := j.reviewAsPrinted(once)
	if len(review.Repaired) == 0 {
		// The path is wrong in some other way, which a start that is printed twice must not hide.
		return review, !repeatsLast && once[0].Cell == j.maze.Start()
	}
	isAnEnd := func(printed claim.Printed) bool {
		return printed.Cell == j.maze.Start() || printed.Cell == j.maze.End()
	}
	recounted := review.drawable
	if repeatsFirst && !isAnEnd(recounted[0]) || repeatsLast && !isAnEnd(recounted[len(recounted)-1]) {
		return PathReview{}, false
	}

	repeat := cells[len(cells)-1]
	if repeatsFirst {
		repeat = cells[1]
	}
	if review.Fault != nil {
		review.Fault.Reason += fmt.Sprintf(" It also has %v twice in a row.", repeat.Cell)
		return review, true
	}
	reason := fmt.Sprintf("Your path has %v twice in a row, and is legal but for that.", repeat.Cell)
	review.Fault = faultAt(repeat, referee.Revisit, reason, adviceOnRepeat)
	review.Fault.isRepeat = true
	return review, true
}
