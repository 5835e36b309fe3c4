package mazefile

import (
	"image"
	"math"
	"slices"
)

// lattice is where a picture's cells begin and end.
type lattice struct {
	xs, ys []int
	isThin bool // thin walls alternate with wide rooms
}

// evenLattice returns cells of a known size, or nil if they do not fit the picture.
func (p *plate) evenLattice(size int) *lattice {
	if size < 1 || p.width%size != 0 || p.height%size != 0 {
		return nil
	}
	return &lattice{xs: divide([]int{0, p.width}, float64(size)), ys: divide([]int{0, p.height}, float64(size))}
}

// findLattice goes by the lines along which the shade changes. The bands between them are
// all multiples of one cell, or else alternate between a thin wall and a wide room.
func (p *plate) findLattice() (*lattice, error) {
	box := p.mazeBounds()
	across, down := p.changes(box)
	xs, ys := across.edges(box.Min.X, p.isSoft), down.edges(box.Min.Y, p.isSoft)
	if p.midTones > 0.3 || len(xs) == 2 && len(ys) == 2 {
		return nil, refuse(0, notAGrid)
	}
	if l := thinLattice(xs, ys); l != nil {
		return l, nil
	}
	size := cellSize(append(widths(xs), widths(ys)...), p.isSoft)
	if p.isSoft && across.meanRun(box) > 5*size && size < 4 {
		return nil, refuse(0, notAGrid) // curves or slopes, which change shade everywhere
	}
	return &lattice{xs: divide(xs, size), ys: divide(ys, size)}, nil
}

// profile counts, for each place along an axis, the lines of pixels that change shade just before it,
// and those that change both before and after it.
type profile struct{ changes, slivers []int32 }

func (p *plate) changes(box image.Rectangle) (across, down profile) {
	across = profile{make([]int32, box.Dx()), make([]int32, box.Dx())}
	down = profile{make([]int32, box.Dy()), make([]int32, box.Dy())}
	// Colour counts as light, or a dot in a room would add edges of its own.
	differ := func(a, b shade) bool { return a != b && (a == dark || b == dark) }
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			here := p.at(x, y)
			if x > box.Min.X && differ(here, p.at(x-1, y)) {
				across.count(x-box.Min.X, x+1 < box.Max.X && differ(here, p.at(x+1, y)))
			}
			if y > box.Min.Y && differ(here, p.at(x, y-1)) {
				down.count(y-box.Min.Y, y+1 < box.Max.Y && differ(here, p.at(x, y+1)))
			}
		}
	}
	return across, down
}

func (f profile) count(at int, isSliver bool) {
	f.changes[at]++
	if isSliver {
		f.slivers[at]++
	}
}

func (f profile) meanRun(box image.Rectangle) float64 {
	runs := box.Dy()
	for _, count := range f.changes {
		runs += int(count)
	}
	return float64(box.Dx()*box.Dy()) / float64(runs)
}

// edges lists where bands begin, and where the last ends. In a soft picture an edge wobbles,
// so the weaker of two that touch is dropped, unless a real line one pixel wide lies between them.
func (f profile) edges(origin int, isSoft bool) []int {
	edges := []int{origin}
	strongest := slices.Max(f.changes)
	for at, count := range f.changes {
		if count == 0 {
			continue
		}
		if isSoft {
			yields := func(other, sliver int) bool {
				return other > 0 && other < len(f.changes) && 2*f.slivers[sliver] < count &&
					(f.changes[other] > count || f.changes[other] == count && other < at)
			}
			if yields(at-1, at-1) || yields(at+1, at) || 16*count < strongest {
				continue
			}
		}
		edges = append(edges, origin+at)
	}
	return append(edges, origin+len(f.changes))
}

func widths(edges []int) []int {
	bands := make([]int, len(edges)-1)
	for i := range bands {
		bands[i] = edges[i+1] - edges[i]
	}
	return bands
}

// cellSize finds the unit of which the bands are multiples. Scaling by a fraction leaves them a pixel out.
func cellSize(bands []int, isSoft bool) float64 {
	exact := 0
	for _, band := range bands {
		exact = gcd(exact, band)
	}
	narrowest := slices.Min(bands)
	if isSoft {
		slices.Sort(bands)
		narrowest = bands[len(bands)/8]
	}
	if exact > 1 || narrowest == 1 {
		return float64(exact)
	}
	slack := 1 + narrowest/4
	sum, count := 0, 0
	for _, band := range bands {
		if band >= narrowest-slack && band <= narrowest+slack {
			sum, count = sum+band, count+1
		}
	}
	size, misfits := float64(sum)/float64(count), 0
	for _, band := range bands {
		cells := math.Round(float64(band) / size)
		if math.Abs(float64(band)-cells*size) > 1+size/5*math.Sqrt(cells) {
			misfits++
		}
	}
	if 8*misfits > len(bands) {
		return 1
	}
	return size
}

// divide cuts each band into cells of about the given size. A band under half a cell joins the next.
func divide(edges []int, size float64) []int {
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

// thinLattice returns nil unless the bands alternate between thin and wide on both axes.
func thinLattice(xs, ys []int) *lattice {
	if len(xs)%2 != 0 || len(ys)%2 != 0 || min(len(xs), len(ys)) < 4 || max(len(xs), len(ys)) < 6 {
		return nil
	}
	var walls, rooms []int
	for _, edges := range [][]int{xs, ys} {
		for i, band := range widths(edges) {
			if i%2 == 1 {
				rooms = append(rooms, band)
			} else if i > 0 && i < len(edges)-2 { // the outer wall may be thicker, or cut in half
				walls = append(walls, band)
			}
		}
	}
	slices.Sort(walls)
	slices.Sort(rooms)
	wall, room := walls[len(walls)/2], rooms[len(rooms)/2]
	slack := min(room/4, 1+wall/4)
	if rooms[0] <= walls[len(walls)-1] || 4*room < 5*wall+4*min(wall-1, 1) || walls[len(walls)-1]-walls[0] > 2*slack || rooms[0] < room-2*slack {
		return nil
	}
	l := &lattice{xs: addMissingWalls(xs, wall, room), ys: addMissingWalls(ys, wall, room), isThin: true}
	if l.xs == nil || l.ys == nil {
		return nil
	}
	return l
}

// addMissingWalls splits a band that spans several rooms with no wall between them anywhere.
func addMissingWalls(edges []int, wall, room int) []int {
	cuts := []int{edges[0], edges[1]}
	for i := 1; i+2 < len(edges); i += 2 {
		from, length := edges[i], edges[i+1]-edges[i]+wall
		rooms := int(math.Round(float64(length) / float64(wall+room)))
		if rooms < 1 || math.Abs(float64(length-rooms*(wall+room))) > float64(rooms*room)/4 {
			return nil
		}
		for r := 1; r < rooms; r++ {
			cuts = append(cuts, from+length*r/rooms-wall, from+length*r/rooms)
		}
		cuts = append(cuts, edges[i+1], edges[i+2])
	}
	return cuts
}
