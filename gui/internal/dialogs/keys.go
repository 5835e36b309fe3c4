package dialogs

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
)

const (
	keyColumnWidth = 370
	keyNameWidth   = 110
	keyLineHeight  = 21
)

// keySheet is the list of keys as it is being written.
type keySheet struct {
	objects []fyne.CanvasObject
	line    widgets.Area
}

// ShowKeys lists the table's keys, with some topics in each column.
// The text keeps its size in a presentation, or it would not fit.
func (s *Stack) ShowKeys(table actions.Table, columns [][]actions.Topic) {
	if s.Kit.Canvas.Size().Width < float32(len(columns))*keyColumnWidth+60 {
		columns = [][]actions.Topic{slices.Concat(columns...)}
	}
	var sheet keySheet
	var size fyne.Size
	for _, topics := range columns {
		sheet.line = widgets.Area{X: size.Width + 6, Width: keyColumnWidth, Height: keyLineHeight}
		for _, topic := range topics {
			sheet.addTopic(topic, table.HelpOn(topic))
		}
		size.Width += keyColumnWidth
		size.Height = max(size.Height, sheet.line.Y)
	}
	content := widgets.NewBoxOfAtLeast(size, func(widgets.Area) {}, sheet.objects...)
	s.Show(&Dialog{Title: "Keys", Content: content.Object(), Choices: []Choice{{Label: "Close"}}})
}

func (k *keySheet) addTopic(topic actions.Topic, lines []actions.Help) {
	k.write(k.line, string(topic), look.Bold, theme.ColorNamePrimary)
	for _, help := range lines {
		k.line.Y += keyLineHeight
		rest := k.line
		k.write(rest.CutLeft(keyNameWidth), help.Keys, look.Bold, theme.ColorNameForeground)
		k.write(rest, help.Meaning, look.Plain, theme.ColorNameForeground)
	}
	k.line.Y += 1.4 * keyLineHeight
}

func (k *keySheet) write(where widgets.Area, words string, style fyne.TextStyle, colour fyne.ThemeColorName) {
	text := &canvas.Text{Text: words, TextStyle: style, TextSize: look.BaseTextSize, Color: theme.Color(colour)}
	where.Put(text)
	k.objects = append(k.objects, text)
}
