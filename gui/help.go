package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"findapath/internal/platform/appinfo"
)

// showKeys keeps its size in a presentation, or it would not fit.
func (w *window) showKeys() {
	const width, spacing = 370, 21
	text := func(words string, style fyne.TextStyle, colour fyne.ThemeColorName) fyne.CanvasObject {
		return &canvas.Text{Text: words, TextStyle: style, TextSize: baseTextSize, Color: theme.Color(colour)}
	}
	var objects []fyne.CanvasObject
	var line [2]float32
	put := func(o fyne.CanvasObject, column int, indent float32) {
		area{6 + float32(column)*width + indent, line[column] * spacing, width - indent, spacing}.put(o)
		objects = append(objects, o)
	}
	for i, group := range w.keyGroups() {
		column := min(i/2, 1)
		put(text(group.title, bold, theme.ColorNamePrimary), column, 0)
		for _, b := range group.bindings {
			line[column]++
			put(text(b.keys, bold, theme.ColorNameForeground), column, 0)
			put(text(b.meaning, fyne.TextStyle{}, theme.ColorNameForeground), column, 110)
		}
		line[column] += 1.4
	}
	columns := container.New(placer{func(fyne.Size) {}, fyne.NewSize(2*width, max(line[0], line[1])*spacing)}, objects...)
	w.showModal("Keys", columns, 0, choice{label: "Close"})
}

func (w *window) showAbout() {
	kept := "Nothing can be written on this computer, so preferences and unsaved work are not kept."
	if w.dir != "" {
		kept = "Preferences, unsaved work and crash logs are kept in " + w.dir
	}
	w.tell("About "+appinfo.Name, fmt.Sprintf("%s %s (%s)\nWatch depth-first and breadth-first search solve a maze.\n\n%s\nThe app makes no network connection.",
		appinfo.Name, appinfo.Version, appinfo.ID, kept))
}
