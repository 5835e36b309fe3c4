package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"findapath/internal/appinfo"
)

func (w *window) showKeys() {
	text := func(words string, style fyne.TextStyle, colour fyne.ThemeColorName) fyne.CanvasObject {
		return &canvas.Text{Text: words, TextStyle: style, TextSize: baseTextSize, Color: theme.Color(colour)}
	}
	columns := container.NewGridWithColumns(2)
	groups := w.keyGroups()
	for _, half := range [][]keyGroup{groups[:2], groups[2:]} {
		column := container.New(layout.NewFormLayout())
		for _, group := range half {
			column.Add(text(group.title, bold, theme.ColorNamePrimary))
			column.Add(text("", bold, colorFaint))
			for _, b := range group.bindings {
				column.Add(text(b.keys, bold, theme.ColorNameForeground))
				column.Add(text(b.meaning, fyne.TextStyle{}, theme.ColorNameForeground))
			}
		}
		columns.Add(column)
	}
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
