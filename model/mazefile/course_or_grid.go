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
	hasWallPairs := forCourse.Pairs > 3 // more than a size, a start and an end
	hasOnlyPairs := forCourse.FirstOtherLine == 0
	beginsAsCourse := courseErr == nil && hasWallPairs && forCourse.FirstPairLine < forCourse.FirstOtherLine
	if hasOnlyPairs || beginsAsCourse {
		return asCourse, courseErr
	}

	asGrid, forGrid, gridErr := grid.Read(text)
	gridIsFirst := forGrid.FirstLine < forCourse.FirstPairLine
	switch {
	case forGrid.MatchesSizeLine && (gridIsFirst || !hasWallPairs):
		return asGrid, gridErr
	case forGrid.HasBothEnds && gridIsFirst:
		return asGrid, gridErr
	case courseErr == nil:
		return asCourse, nil
	case forCourse.Pairs > forGrid.Rows && (gridErr != nil || forGrid.Rows > 1):
		return nil, courseErr
	}
	return asGrid, gridErr
}
