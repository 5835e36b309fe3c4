package picture

import (
	"image"
	"image/color"
	"slices"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
)

// band is a run of columns of pixels, or of rows.
type band struct{ from, width int }

// ruledGridLines returns nil unless a line runs right across the picture between every two cells.
// The lines may be dark or light. Either way, the cells of the other shade stand apart, all of one size.
func (p *shadeMap) ruledGridLines(box image.Rectangle) *gridLines {
	for _, areLinesDark := range []bool{true, false} {
		across, down := p.bandsApart(box, areLinesDark)
		width, pitch := measureRuling(across, down)
		if pitch == 0 {
			continue
		}
		xs := ruledEdges(across, width, pitch, box.Min.X, box.Max.X)
		ys := ruledEdges(down, width, pitch, box.Min.Y, box.Max.Y)
		if xs != nil && ys != nil {
			return &gridLines{xs: xs, ys: ys, ruleWidth: int(pitch) - width + 1}
		}
	}
	return nil
}

// bandsApart finds the columns, and the rows, that have more than a speck of the shade that the lines lack.
func (p *shadeMap) bandsApart(box image.Rectangle, areLinesDark bool) (across, down []band) {
	inColumn := make([]int32, box.Dx())
	inRow := make([]int32, box.Dy())
	for y := range inRow {
		for x, s := range p.row(box.Min.Y + y)[box.Min.X:box.Max.X] {
			if (s == dark) != areLinesDark {
				inColumn[x]++
				inRow[y]++
			}
		}
	}
	return bandsOf(inColumn, box.Min.X), bandsOf(inRow, box.Min.Y)
}

func bandsOf(counts []int32, origin int) []band {
	speck := slices.Max(counts) / 50
	var bands []band
	for i, count := range counts {
		if count <= speck {
			continue
		}
		if i == 0 || counts[i-1] <= speck {
			bands = append(bands, band{from: origin + i})
		}
		bands[len(bands)-1].width++
	}
	return bands
}

// measureRuling gives the width of a cell, and the distance from one to the next, which is 0 if they are not ruled.
func measureRuling(across, down []band) (width int, pitch float64) {
	if len(across) == 0 || len(down) == 0 || len(across)+len(down) < 4 {
		return 0, 0
	}
	width = across[0].width
	var steps []int
	for _, bands := range [][]band{across, down} {
		for i, b := range bands {
			if b.width < width-1-width/16 || b.width > width+1+width/16 {
				return 0, 0
			}
			if i > 0 {
				steps = append(steps, b.from-bands[i-1].from)
			}
		}
	}
	pitch = meanOfThoseNear(steps, slices.Min(steps))
	if areLinesThin := 2*pitch < 3*float64(width); !areLinesThin {
		return 0, 0
	}
	return width, pitch
}

// ruledEdges runs down the middle of each line, and goes on past the outermost bands as far as whole cells fit.
func ruledEdges(bands []band, width int, pitch float64, low, high int) []int {
	step := int(pitch + 0.5)
	half := (step - width) / 2
	var known []int
	for _, b := range bands {
		known = append(known, b.from-half)
	}
	if countMisfits(bandWidths(known), pitch) > 0 {
		return nil
	}
	cellsBefore := (known[0] - low + step/4) / step
	last := known[len(known)-1]
	cellsAfter := (high - last + step/4) / step
	known = slices.Insert(known, 0, max(known[0]-cellsBefore*step, low))
	edges := cutIntoCells(append(known, min(last+cellsAfter*step, high)), pitch)
	edges[0] = max(edges[0], low)
	return edges
}

// The colours of the start and the end in the pictures that CS50's maze program draws. Ours are the other way round.
var (
	startInCS50 = color.RGBA{R: 255, A: 255}
	endInCS50   = color.RGBA{G: 171, B: 28, A: 255}
)

// useEndsOfCS50 reports whether the picture has both of those very colours.
func useEndsOfCS50(img image.Image, lines *gridLines, d *draft.Draft) bool {
	var start, end draft.Sighting
	origin := img.Bounds().Min
	for row := range d.Maze.Rows() {
		for col := range d.Maze.Cols() {
			cell := model.Cell{Row: row + 1, Col: col + 1}
			switch color.RGBAModel.Convert(img.At(origin.X+middle(lines.xs, col), origin.Y+middle(lines.ys, row))) {
			case startInCS50:
				start.See(cell, 0)
			case endInCS50:
				end.See(cell, 0)
			}
		}
	}
	if start.Count != 1 || end.Count != 1 {
		return false
	}
	d.Start, d.End = start, end
	return true
}
