// Package picture reads a maze from a PNG, GIF, BMP or JPEG picture, and writes one as a PNG.
// It reduces the pixels to four shades, finds the lines between the cells, and looks at the middle of each cell.
package picture

import (
	"image"

	"findapath/model"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// The formats' names.
const (
	Format    = "picture"
	PNGFormat = "png" // a picture that WritePNG made
)

const (
	maxDisagreement = 0.06
	maxCellsOfAnEnd = 4 // more cells of one colour are a solution drawn in
)

var errNotAGrid = draft.Refusef(0,
	"this picture does not show a maze on a square grid, with dark walls on a light ground")

// Read reads a picture of a grid maze. Dark is wall; a green cell is the start and a red one the end.
func Read(file *source.File) (*draft.Draft, error) {
	img, kind, err := decode(file)
	if err != nil {
		return nil, err
	}
	pixels := newShadeMap(img)
	if kind == "jpeg" {
		pixels.isBlurred = true
	}
	lines := pixels.evenGridLines(notedCellSize(file.Data))
	if lines != nil {
		return pixels.sample(lines, PNGFormat)
	}
	return readUnknownGrid(img, pixels)
}

// readUnknownGrid reads a picture that does not say how big its cells are.
func readUnknownGrid(img image.Image, pixels *shadeMap) (*draft.Draft, error) {
	lines, err := pixels.findGridLines()
	if err != nil {
		return nil, err
	}
	d, err := pixels.sample(lines, Format)
	if err != nil {
		return nil, err
	}
	if pixels.disagreement(lines, d.Maze) > maxDisagreement {
		return nil, errNotAGrid
	}
	d.Warnf(0, "the picture is read as %d×%d cells, with dark as wall", d.Maze.Rows(), d.Maze.Cols())
	switch {
	case lines.ruleWidth > 0 && useEndsOfCS50(img, lines, d):
		d.Warnf(0, "red is read as the start and green as the end, as CS50's course draws them")
	case d.Start.IsKnown() && d.End.IsKnown():
		d.Warnf(0, "green is read as the start and red as the end")
	case d.Start.IsKnown():
		d.Warnf(0, "green is read as the start; only red is read as an end")
	case d.End.IsKnown():
		d.Warnf(0, "red is read as the end; only green is read as a start")
	}
	return d, nil
}

// sample makes the maze from the pixel in the middle of each cell.
func (p *shadeMap) sample(lines *gridLines, format string) (*draft.Draft, error) {
	d, err := draft.New(format, len(lines.ys)-1, len(lines.xs)-1, 0)
	if err != nil {
		return nil, err
	}
	var seen [shadeCount]draft.Sighting
	for row := range d.Maze.Rows() {
		tiles := d.Maze.Row(row + 1)
		y := middle(lines.ys, row)
		for col := range tiles {
			s := p.at(middle(lines.xs, col), y)
			isPost := lines.hasThinWalls && row%2 == 0 && col%2 == 0
			if s == dark || isPost {
				tiles[col] = model.Wall
			} else {
				seen[s].See(model.Cell{Row: row + 1, Col: col + 1}, 0)
			}
		}
	}
	if seen[green].Count <= maxCellsOfAnEnd {
		d.Start = seen[green]
	}
	if seen[red].Count <= maxCellsOfAnEnd {
		d.End = seen[red]
	}
	return d, nil
}

// middle is the pixel halfway from edge i to the next.
func middle(edges []int, i int) int { return (edges[i] + edges[i+1] - 1) / 2 }

// disagreement is the share of pixels, away from the cells' edges, that the maze does not explain.
func (p *shadeMap) disagreement(lines *gridLines, m *model.Maze) float64 {
	const enoughCells = 500 // along each side
	wrong, total := 0, 1
	for row := 0; row < m.Rows(); row += 1 + m.Rows()/enoughCells {
		for col := 0; col < m.Cols(); col += 1 + m.Cols()/enoughCells {
			cell := image.Rect(lines.xs[col], lines.ys[row], lines.xs[col+1], lines.ys[row+1])
			if cell.Dx() > 2 && cell.Dy() > 2 {
				cell = cell.Inset(1 + lines.ruleWidth/2)
			}
			area := cell.Dx() * cell.Dy()
			total += area
			if m.Row(row + 1)[col] == model.Wall {
				wrong += area - p.countDark(cell)
			} else {
				wrong += p.countDark(cell)
			}
		}
	}
	return float64(wrong) / float64(total)
}
