package worksheet

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"strconv"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/render"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/internal/text/phrase"
)

// Part is one of the two documents.
type Part string

// The parts.
const (
	Sheets Part = "sheets"
	Key    Part = "key"
)

// A sheet's measures, in points.
const (
	gap            = 8
	headerLine     = 24
	tableHeading   = 17
	leastRowHeight = 17 // 6 mm, as on narrow-ruled paper
	mostRowHeight  = 22
	keyRowHeight   = 15
	pathLine       = 22
	leastSpareRows = 2
)

var (
	titleType   = render.Type{Size: 15, IsBold: true}
	nameType    = render.Type{Size: 12}
	bodyType    = render.Type{Size: 9}
	headingType = render.Type{Size: 9, IsBold: true}
	faintType   = render.Type{Size: 8, IsFaint: true}
	pathType    = render.Type{Size: 11}
)

// Write writes the sheets, or their key, as a PDF. progress may be nil.
func (s *Set) Write(ctx context.Context, w io.Writer, part Part, progress func(done float64)) error {
	return render.WritePDF(ctx, w, s.title(part), s.Paper, func(pages *render.Pages) error {
		for i, version := range s.All {
			if progress != nil {
				progress(float64(i) / float64(len(s.All)))
			}
			err := s.draw(ctx, pages, version, part)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Preview returns the first page of a version, and how many pages that version has.
func (s *Set) Preview(ctx context.Context, version Version, part Part) (first *image.RGBA, count int, err error) {
	first, count = render.PreviewPages(s.Paper, func(pages *render.Pages) { err = s.draw(ctx, pages, version, part) })
	return first, count, err
}

func (s *Set) title(part Part) string {
	title := cmp.Or(s.Title, catalogue.Of(s.Algorithm).Pseudocode.Title+" by hand")
	if part == Key {
		return "Key: " + title
	}
	return title
}

// sheet is one version being drawn.
type sheet struct {
	*Set
	pages   *render.Pages
	version Version
	part    Part

	page int             // from 1
	rest image.Rectangle // of the page
}

func (s *Set) draw(ctx context.Context, pages *render.Pages, version Version, part Part) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	scene := render.Scene{Maze: version.Maze, Palette: render.Print}
	if part == Key {
		run, err := replay.Record(ctx, version.Maze, algo.Options{Algorithm: s.Algorithm, Order: s.Order}, nil)
		if err != nil {
			return err
		}
		scene.Moment = run.At(run.Len())
		if !s.hasStack() {
			scene.Overlay = render.Arrows
		}
	}

	sh := &sheet{Set: s, pages: pages, version: version, part: part}
	sh.turn()
	sh.drawMazeAndRules(scene)
	if part == Key {
		sh.drawPathAnswer()
		answers := s.answers(version)
		sh.drawTable(answers, len(answers), keyRowHeight)
	} else {
		sh.drawPathLines()
		sh.drawBlankTable()
	}
	return nil
}

func (s *sheet) cutTop(height int) image.Rectangle {
	top := s.rest
	top.Max.Y = top.Min.Y + height
	s.rest.Min.Y = top.Max.Y
	return top
}

func middleLeft(area image.Rectangle) image.Point {
	return image.Pt(area.Min.X, area.Min.Y+area.Dy()/2)
}

// turn begins a page. Each one says whose it is, in case they come apart.
func (s *sheet) turn() {
	s.pages.Turn()
	s.page++
	s.rest = s.Paper.Printable()

	label := s.version.Label()
	if s.page > 1 {
		label += ", page " + strconv.Itoa(s.page)
	}
	line := s.cutTop(headerLine - gap)
	labelWidth := s.pages.Width(label, nameType)
	s.pages.WriteWithin(s.title(s.part), middleLeft(line), titleType, line.Dx()-labelWidth-2*gap)
	s.pages.Write(label, image.Pt(line.Max.X-labelWidth, middleLeft(line).Y), nameType)
	s.drawName()
	s.cutTop(gap)

	if s.part == Key { // so that the sheets can be made again
		const recipe = "Seed %d, size %dx%d, order %s"
		below := image.Pt(s.rest.Min.X, s.rest.Max.Y+gap)
		s.pages.Write(fmt.Sprintf(recipe, s.Seed, s.Rows, s.Cols, s.Order), below, faintType)
	}
}

func (s *sheet) drawName() {
	const label = "Name: "
	line := s.cutTop(headerLine)
	line.Min.Y += gap
	if s.part == Key && !s.version.isNamePrinted {
		return
	}
	s.pages.Write(label, middleLeft(line), nameType)
	line.Min.X += s.pages.Width(label, nameType)
	if s.version.isNamePrinted {
		s.pages.WriteWithin(s.version.Name, middleLeft(line), nameType, line.Dx())
	} else {
		s.pages.Rule(image.Pt(line.Min.X, line.Max.Y-2), image.Pt(line.Min.X+line.Dx()*2/3, line.Max.Y-2))
	}
}

// drawMazeAndRules puts the rules beside the maze, or below one that needs the page's width.
func (s *sheet) drawMazeAndRules(scene render.Scene) {
	const (
		rulers          = 24
		mostCell        = 28
		leastCellBeside = 18
		widthBeside     = 230
		mostHeight      = 400
	)
	cell := min(mostCell, (widthBeside-rulers)/s.Cols, mostHeight/s.Rows)
	isBeside := (widthBeside-rulers)/s.Cols >= leastCellBeside
	if !isBeside {
		cell = min(leastCellBeside+2, (s.rest.Dx()-rulers)/s.Cols, mostHeight/s.Rows)
	}
	maze := image.Rect(0, 0, s.Cols*cell+rulers, s.Rows*cell+rulers).Add(s.rest.Min)
	s.pages.Maze(scene, maze)

	text := s.rest
	if isBeside {
		text.Min.X = maze.Max.X + gap
	} else {
		text.Min.Y = maze.Max.Y
	}
	s.rest.Min.Y = max(maze.Max.Y, s.drawParagraphs(s.besideMaze(), text))
}

// besideMaze is the rules, or for the key what to look for. The order is in the same place in both.
func (s *sheet) besideMaze() []string {
	rules := s.rules()
	if s.part == Sheets {
		return rules
	}
	outcome := lesson.OutcomeOf(s.version.Result, 0)
	marks := "The line is the path. A cell with a dot was pushed, and popped again."
	if !s.hasStack() {
		marks = "The cells with a bold frame are the path. Those with a thin one are still in the queue. " +
			"A cell's arrow points to the cell that first accessed it."
	}
	return []string{phrase.Sentence(outcome.String()), rules[orderRule], marks}
}

// drawParagraphs returns where they end.
func (s *sheet) drawParagraphs(paragraphs []string, area image.Rectangle) int {
	y := area.Min.Y + gap/2
	for i, paragraph := range paragraphs {
		look := bodyType
		look.IsBold = i == orderRule
		for _, line := range s.pages.Wrap(paragraph, look, area.Dx()) {
			s.pages.Write(line, image.Pt(area.Min.X, y+look.LineHeight()/2), look)
			y += look.LineHeight()
		}
		y += gap / 2
	}
	return y
}

const pathLabel = "The path, from S to E: "

// drawPathLines has room for the longest path that any version could have.
func (s *sheet) drawPathLines() {
	longest := s.work.mostRows()
	cellsInALine := 20
	if s.hasLongNames() {
		cellsInALine = 14
	}
	if !s.hasStack() {
		longest = min(longest, s.Rows+s.Cols) // a search that spreads out does not get far
	}
	const labelInCells = 4
	indent := s.pages.Width(pathLabel, headingType)
	s.pages.Write(pathLabel, s.rest.Min.Add(image.Pt(0, pathLine-gap)), headingType)
	for range (longest-1+labelInCells)/cellsInALine + 1 {
		line := s.cutTop(pathLine)
		s.pages.Rule(image.Pt(line.Min.X+indent, line.Max.Y-2), image.Pt(line.Max.X, line.Max.Y-2))
		indent = 0
	}
	s.cutTop(gap)
}

func (s *sheet) drawPathAnswer() {
	s.pages.Write(pathLabel, middleLeft(s.cutTop(pathType.LineHeight())), headingType)
	for _, line := range s.pages.Wrap(cellsText(s.version.Maze, s.version.Result.Path), pathType, s.rest.Dx()) {
		s.pages.Write(line, middleLeft(s.cutTop(pathType.LineHeight())), pathType)
	}
	s.cutTop(gap)
}

// drawBlankTable has as many rows for every version, and more than any needs. The first is filled in as an example.
func (s *sheet) drawBlankTable() {
	rows := s.work.mostRows() + leastSpareRows
	height := min((s.rest.Dy()-tableHeading)/rows, mostRowHeight)
	if height < leastRowHeight {
		height = leastRowHeight + 2 // there will be another page in any case
	}
	s.drawTable(s.answers(s.version)[:1], rows, height)

	if s.page > 1 && s.page%2 == 1 { // or, printed on both sides, the next student's would begin on its back
		s.turn()
		s.pages.Write("This side is for rough work.", middleLeft(s.cutTop(headerLine)), faintType)
	}
}

// drawTable draws so many rows, over as many pages as they need.
func (s *sheet) drawTable(filled []row, count, rowHeight int) {
	for number := 1; number <= count; {
		if s.rest.Dy() < tableHeading+rowHeight {
			s.turn()
		}
		top := s.rest.Min.Y
		s.drawTableHeading()
		for ; number <= count && s.rest.Dy() >= rowHeight; number++ {
			texts := row{strconv.Itoa(number)}
			if number <= len(filled) {
				texts = append(texts, filled[number-1]...)
			}
			s.drawRow(texts, s.cutTop(rowHeight), bodyType)
		}
		for _, x := range s.columnEdges() {
			s.pages.Rule(image.Pt(x, top), image.Pt(x, s.rest.Min.Y))
		}
	}
}

func (s *sheet) columnEdges() []int {
	edges := []int{s.rest.Min.X}
	for i, column := range s.columns() {
		edges = append(edges, edges[i]+column.width)
	}
	edges[len(edges)-1] = s.rest.Max.X
	return edges
}

func (s *sheet) drawTableHeading() {
	var headings row
	for _, column := range s.columns() {
		headings = append(headings, column.heading)
	}
	area := s.cutTop(tableHeading)
	s.pages.Shade(area)
	s.pages.Rule(area.Min, image.Pt(area.Max.X, area.Min.Y))
	s.drawRow(headings, area, headingType)
}

func (s *sheet) drawRow(texts row, area image.Rectangle, look render.Type) {
	const padding = 5
	edges := s.columnEdges()
	for i, text := range texts {
		s.pages.WriteWithin(text, image.Pt(edges[i]+padding, middleLeft(area).Y), look, edges[i+1]-edges[i]-2*padding)
	}
	s.pages.Rule(image.Pt(area.Min.X, area.Max.Y), area.Max)
}
