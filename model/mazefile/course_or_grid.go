package mazefile

import (
	"findapath/model/mazefile/internal/course"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/grid"
	"findapath/model/mazefile/internal/source"
)

// readCourseOrGrid settles the one real rivalry between formats: a grid may have a size, a start and an end
// beside it as pairs of numbers, and a course file may have junk in it that looks like a grid.
func readCourseOrGrid(text *source.Text) (*draft.Draft, error) {
	asCourse, forCourse, courseErr := course.Read(text)
	if draft.IsFinal(courseErr) {
		return nil, courseErr
	}
	hasOnlyPairs := forCourse.FirstOtherLine == 0
	isMostlyPairs := forCourse.Pairs > forCourse.RowsOfCells
	beginsAsCourse := forCourse.FirstWallLine > 0 && forCourse.FirstWallLine < forCourse.FirstOtherLine
	if hasOnlyPairs || (beginsAsCourse && isMostlyPairs) {
		return asCourse, courseErr
	}

	asGrid, forGrid, gridErr := grid.Read(text)
	gridIsFirst := forGrid.FirstLine <= forCourse.FirstPairLine
	hasWallPairs := forCourse.Pairs > 3 // more than a size, a start and an end
	switch {
	case forGrid.MatchesSizeLine && (gridIsFirst || !hasWallPairs || !isMostlyPairs):
		return asGrid, gridErr
	case forGrid.HasBothEnds && gridIsFirst:
		return asGrid, gridErr
	case courseErr == nil && (forGrid.Rows < 2 || (isMostlyPairs && hasWallPairs)):
		return asCourse, nil
	case forCourse.Pairs > forGrid.Rows && courseErr != nil && (gridErr != nil || forGrid.Rows > 1):
		return nil, courseErr
	}
	return asGrid, gridErr
}
