package panels

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// FileLines shows a file's numbered lines, of which a run is lit. The user picks another run by dragging.
type FileLines struct {
	widgets.Box
	list        *widgets.RowList
	first, last int // counted from 1
}

// NewFileLines calls picked with the numbers of the first and the last line of a drag, which are equal for a click.
func NewFileLines(lines []string, picked func(first, last int)) *FileLines {
	p := new(FileLines)
	p.list = widgets.NewTextList(func(from, to int) { picked(min(from, to)+1, max(from, to)+1) })
	back := widgets.NewFill(look.Panel)
	p.Box = widgets.NewBox(func(all widgets.Area) {
		all.Put(back)
		all.Put(p.list)
	}, back, p.list)

	rows := widgets.Rows{Length: len(lines), LabelWidth: len(strconv.Itoa(len(lines))), LabelGap: 1}
	rows.TextWidth = widthToFit(lines)
	rows.Slice = func(from, count int) []widgets.Row {
		shown := make([]widgets.Row, count)
		for i := range shown {
			shown[i] = p.rowOf(from+i+1, lines[from+i])
		}
		return shown
	}
	p.list.SetRows(rows)
	return p
}

// widthToFit is that of a usual line. Fitting a long title or a very wide maze would make the text too small to read.
func widthToFit(lines []string) int {
	const mostLetters = 60
	widths := []int{0}
	for _, line := range lines {
		widths = append(widths, utf8.RuneCountInString(line))
	}
	slices.Sort(widths)
	return min(widths[len(widths)*2/3], mostLetters)
}

func (p *FileLines) rowOf(number int, line string) widgets.Row {
	row := widgets.Row{Label: strconv.Itoa(number), Text: strings.Map(visible, line)}
	if number >= p.first && number <= p.last {
		row.Fill = look.Chosen
	}
	return row
}

func visible(letter rune) rune {
	if unicode.IsControl(letter) {
		return '→' // most often a tab
	}
	return letter
}

// Light lights some lines.
func (p *FileLines) Light(first, last int) {
	p.first, p.last = first, last
	p.list.Refresh()
}
