package transcript

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// bestAbout also tries a few lines higher, as what fitted first may have taken a frame for the last row.
func (f *pictureFinder) bestAbout(bottom int, fits []*Picture) []*Picture {
	const mostLinesOfFrame = 3
	for up := 1; up <= min(mostLinesOfFrame, f.maze.Rows()-1, bottom); up++ {
		fits = append(fits, f.fitsEndingAt(bottom-up)...)
	}
	slices.SortStableFunc(fits, func(a, b *Picture) int { return slices.Compare(b.rank, a.rank) })
	best := fits[0]
	return slices.DeleteFunc(fits, func(p *Picture) bool { return !p.fitsAsWellAs(best) })
}

// fitsAsWellAs lets only the walls and the ends choose between the ways to read a loose picture.
func (p *Picture) fitsAsWellAs(best *Picture) bool {
	if slices.Equal(p.rank, best.rank) {
		return true
	}
	if !best.isLoose || p.inset > best.inset || !slices.Equal(p.lines, best.lines) {
		return false
	}
	if p.showsWalls() != best.showsWalls() {
		return p.showsWalls()
	}
	return p.namedEnds >= best.namedEnds
}

// showsWalls does not count a number, which may be a step that lies on a wall by chance.
func (p *Picture) showsWalls() bool { return p.wall != "" && !isWholeNumber(p.wall) }

// rankOf scores the fit that has just been tried, with the weightiest sign first.
func (f *pictureFinder) rankOf(w window, l layout, frame margins, wall string) []int {
	// Separators show where each cell is, even if the columns are ragged.
	isSeparated := l.splitter == bySpace || l.splitter == byPunctuation
	return []int{
		oneIf(isSeparated && frame == margins{} && w.inset == 0 && f.maze.Cols() > 1),
		oneIf(f.fillsItsLines(w, l)),
		oneIf(wall != ""),
		oneIf(f.legend.hasMark() || slices.ContainsFunc(f.legend.ends, f.marks.has)),
		-w.inset,
		oneIf(isSeparated),
		oneIf(f.legend.isEvenlyWide()),
		f.legend.namedEnds(),
		-w.lineStep,
		-len(f.legend.uses), // cells that are cut in the wrong places make more symbols
	}
}

// fillsItsLines reports whether the cells take up every line exactly, blanks and all, which chance seldom does.
func (f *pictureFinder) fillsItsLines(w window, l layout) bool {
	if l.splitter > byColumn || l.offset > 0 || w.inset > 0 {
		return false
	}
	for row := range f.maze.Rows() {
		if utf8.RuneCountInString(f.lines[w.bottom-row*w.lineStep]) != f.maze.Cols()*l.pitch {
			return false
		}
	}
	return true
}

// isPaddedWithBlanks reports whether a picture's lines were not trimmed, so that their length shows its cells' width.
func (f *pictureFinder) isPaddedWithBlanks(w window, p *Picture) bool {
	endsInBlank := func(number int) bool { return strings.HasSuffix(f.lines[number-f.firstLine], " ") }
	return f.fillsItsLines(w, p.layout) && slices.ContainsFunc(p.lines, endsInBlank)
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
