package picture

import (
	"math"
	"slices"

	"findapath/model/mazefile/internal/arith"
)

// gridLines are where a picture's cells begin and end.
type gridLines struct {
	xs, ys       []int
	hasThinWalls bool // they alternate with wide rooms
	ruleWidth    int  // of the lines that are drawn between the cells, if there are any
}

// evenGridLines returns cells of a known size, or nil if they do not fit the picture.
func (p *shadeMap) evenGridLines(size int) *gridLines {
	if size < 1 || p.width%size != 0 || p.height%size != 0 {
		return nil
	}
	return &gridLines{
		xs: cutIntoCells([]int{0, p.width}, float64(size)),
		ys: cutIntoCells([]int{0, p.height}, float64(size)),
	}
}

// findGridLines goes by the edges along which the shade changes. The bands between them are
// all multiples of one cell, or else alternate between a thin wall and a wide room.
func (p *shadeMap) findGridLines() (*gridLines, error) {
	box := p.mazeBounds()
	across, down := p.countChanges(box)
	xs := across.edges(box.Min.X, p.isBlurred)
	ys := down.edges(box.Min.Y, p.isBlurred)
	isBlank := len(xs) == 2 && len(ys) == 2
	if isBlank || p.midTones > 0.3 {
		return nil, errNotAGrid
	}
	ruled := p.ruledGridLines(box)
	if ruled != nil {
		return ruled, nil
	}
	thin := thinGridLines(xs, ys)
	if thin != nil {
		return thin, nil
	}
	size := cellSize(append(bandWidths(xs), bandWidths(ys)...), p.isBlurred)
	if p.isBlurred && size < 4 && across.meanRun(box) > 5*size {
		return nil, errNotAGrid // curves or slopes, which change shade everywhere
	}
	return &gridLines{xs: cutIntoCells(xs, size), ys: cutIntoCells(ys, size)}, nil
}

// cellSize finds the unit of which the bands are multiples. Scaling by a fraction leaves them a pixel out.
func cellSize(bands []int, isBlurred bool) float64 {
	exact := 0
	for _, band := range bands {
		exact = arith.GCD(exact, band)
	}
	narrowest := slices.Min(bands)
	if isBlurred {
		slices.Sort(bands)
		narrowest = bands[len(bands)/8] // the very narrowest may be noise
	}
	if exact > 1 || narrowest == 1 {
		return float64(exact)
	}
	size := meanOfThoseNear(bands, narrowest)
	if 8*countMisfits(bands, size) > len(bands) {
		return 1
	}
	return size
}

func meanOfThoseNear(bands []int, width int) float64 {
	slack := 1 + width/4
	total, count := 0, 0
	for _, band := range bands {
		if band >= width-slack && band <= width+slack {
			total += band
			count++
		}
	}
	return float64(total) / float64(count)
}

// countMisfits counts the bands that are not close to a whole number of cells.
func countMisfits(bands []int, size float64) int {
	misfits := 0
	for _, band := range bands {
		cells := math.Round(float64(band) / size)
		slack := 1 + size/5*math.Sqrt(cells)
		if math.Abs(float64(band)-cells*size) > slack {
			misfits++
		}
	}
	return misfits
}

// cutIntoCells cuts each band into cells of about the given size. A band under half a cell joins the next.
func cutIntoCells(edges []int, size float64) []int {
	cuts := []int{edges[0]}
	for _, to := range edges[1:] {
		from := cuts[len(cuts)-1]
		cells := int(math.Round(float64(to-from) / size))
		for i := 1; i <= cells; i++ {
			cuts = append(cuts, from+(to-from)*i/cells)
		}
	}
	return cuts
}
