package dialogs

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

// section is a part of the guide, as Markdown that Fyne can show.
type section struct{ title, text string }

// paragraphs are shown one by one, as Fyne leaves no space between those of one text.
func (s section) paragraphs() []fyne.CanvasObject {
	var shown []fyne.CanvasObject
	for paragraph := range strings.SplitSeq("## "+s.title+"\n\n"+s.text, "\n\n") {
		if strings.TrimSpace(paragraph) != "" {
			text := widget.NewRichTextFromMarkdown(paragraph)
			text.Wrapping = fyne.TextWrapWord
			shown = append(shown, text)
		}
	}
	return shown
}

// ShowGuide shows a page of the manual, with its sections listed beside it.
func (s *Stack) ShowGuide(markdown string) {
	sections := sectionsOf(markdown)
	text := container.NewVBox()
	page := container.NewVScroll(text)
	contents := s.Kit.NewList()

	chosen := 0
	contents.SetRows(len(sections), func(index int) widgets.ListRow {
		row := widgets.ListRow{Cells: []string{sections[index].title}}
		if index == chosen {
			row.Fill = look.Tint
		}
		return row
	})
	choose := func(index int) {
		chosen = min(max(index, 0), len(sections)-1)
		text.Objects = sections[chosen].paragraphs()
		page.Refresh()
		page.ScrollToTop()
		contents.ScrollTo(chosen)
	}
	contents.OnClick = choose
	choose(0)

	// Up and Down choose a section. Page Up and Page Down move within it.
	move := func(rows int) {
		if rows == 1 || rows == -1 {
			choose(chosen + rows)
		} else {
			page.ScrollToOffset(page.Offset.AddXY(0, float32(rows)*look.RowHeight()))
		}
	}
	s.Show(&Dialog{
		Title:   "Guide",
		Content: container.NewBorder(nil, nil, widgets.Sized(contents, 13, 0), nil, page),
		Width:   66,
		Height:  42,
		Choices: []Choice{{Label: "Close"}},
		OnArrow: move,
	})
}

var (
	picture = regexp.MustCompile(`!\[[^\]]*\]\([^)]*\)`)
	link    = regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)
)

// sectionsOf splits a page at its headings. It leaves out pictures and links, which lead to other files.
func sectionsOf(markdown string) []section {
	markdown = link.ReplaceAllString(picture.ReplaceAllString(markdown, ""), "$1")
	var sections []section
	for _, part := range strings.Split(markdown, "\n## ")[1:] {
		title, text, _ := strings.Cut(part, "\n")
		sections = append(sections, section{title: title, text: tablesAsLists(text)})
	}
	return sections
}

// tablesAsLists is needed because Fyne's Markdown has no tables. A row becomes its first cell in bold,
// and then each of the others after its column's heading.
func tablesAsLists(text string) string {
	var out strings.Builder
	var headings []string
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.Trim(line, "| \n"), " | ")
		switch {
		case !strings.HasPrefix(line, "|"):
			headings = nil
			out.WriteString(line)
		case headings == nil:
			headings = cells
		case !strings.HasPrefix(line, "|-"):
			out.WriteString("- **" + strings.ReplaceAll(cells[0], "**", "") + ".**")
			for i := 1; i < min(len(cells), len(headings)); i++ {
				out.WriteString(" " + headings[i] + ": " + strings.TrimSuffix(cells[i], ".") + ".")
			}
			out.WriteString("\n")
		}
	}
	return out.String()
}
