package dialogs

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/look"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
)

// browserView is the controls of the app's own picker.
type browserView struct {
	up, newFolder *widgets.Button
	where         *widget.Label
	search, name  *widgets.Entry
	places        []*placeButton
	list          *widgets.List
	empty         *widget.Label // says why the list is empty
	problem       *widget.Label

	folder string
}

func (b *browser) newContent() fyne.CanvasObject {
	toolbar := b.newToolbar()
	files := b.newFilesAndPlaces()
	fields := b.newFields()
	problem := widgets.NewLine("", look.Plain)
	problem.Importance = widget.DangerImportance
	b.view.problem = problem

	place := func(all widgets.Area) {
		gap := look.Em(0.6)
		all = all.Inset(theme.InnerPadding(), 0)
		all.CutTop(max(b.view.up.MinSize().Height, b.view.search.MinSize().Height)).Put(toolbar)
		all.CutTop(gap)
		all.CutBottom(look.Em(1.8)).Put(problem)
		all.CutBottom(fields.MinSize().Height).Put(fields)
		all.CutBottom(gap)
		all.Put(files)
	}
	window := b.stack.Kit.Canvas.Size()
	roomForTitleAndButtons := look.Em(9.5)
	width := min(look.Em(56), window.Width-look.Em(4))
	height := min(look.Em(32), window.Height-roomForTitleAndButtons)
	return widgets.NewBoxOfAtLeast(fyne.NewSize(width, height), place, toolbar, files, fields, problem).Object()
}

func (b *browser) newToolbar() fyne.CanvasObject {
	kit := b.stack.Kit
	v := &b.view
	v.up = kit.NewButton("Up", theme.MoveUpIcon(), b.goUp)
	v.where = widgets.NewLine("", look.Bold)
	v.search = kit.NewEntry("")
	v.search.PlaceHolder = "Filter by name"
	v.search.OnChanged = func(string) { b.applyFilters() }
	v.newFolder = kit.NewButton("New folder", theme.FolderNewIcon(), b.askForNewFolder)
	widgets.SetShown(v.newFolder, b.picker.Kind != ExistingFile)

	place := func(row widgets.Area) {
		row.PutRow(v.up)
		if v.newFolder.Visible() {
			row.CutRight(v.newFolder.MinSize().Width + look.Em(0.5)).Put(v.newFolder)
			row.CutRight(look.Em(0.5))
		}
		row.CutRight(look.Em(10.5)).Put(v.search)
		row.Inset(0, (row.Height-v.where.MinSize().Height)/2).Put(v.where)
		v.fitWhere()
	}
	return widgets.NewBox(place, v.up, v.where, v.search, v.newFolder).Object()
}

func (b *browser) newFilesAndPlaces() fyne.CanvasObject {
	v := &b.view
	sidebar := container.NewVBox()
	for _, place := range findPlaces(b.picker.MazeFolder) {
		button := newPlaceButton(place, b.stack.Kit.Keyboard, func() { b.enter(place.folder) })
		v.places = append(v.places, button)
		sidebar.Add(button)
	}
	v.list = b.stack.Kit.NewList()
	v.list.OnClick = b.click
	v.empty = &widget.Label{Alignment: fyne.TextAlignCenter, Importance: widget.LowImportance}
	frame := &canvas.Rectangle{
		FillColor:    theme.Color(theme.ColorNameInputBackground),
		StrokeColor:  theme.Color(theme.ColorNameSeparator),
		StrokeWidth:  1,
		CornerRadius: theme.InputRadiusSize(),
	}

	place := func(all widgets.Area) {
		if len(v.places) > 0 {
			all.CutLeft(look.Em(10.5)).Put(sidebar)
			all.CutLeft(look.Em(0.6))
		}
		all.Put(frame)
		all.Inset(theme.Padding(), theme.Padding()).Put(v.list)
		all.Inset(0, (all.Height-v.empty.MinSize().Height)/2).Put(v.empty)
	}
	return widgets.NewBox(place, sidebar, frame, v.list, v.empty).Object()
}

func (b *browser) newFields() fyne.CanvasObject {
	kit := b.stack.Kit
	p := b.picker
	name := kit.NewEntry(p.Name)
	name.PlaceHolder = "A name or a whole path"
	if p.Kind == AnyFolder {
		name.PlaceHolder = "This folder, or type another"
	}
	name.OnChanged = func(string) { b.nameChanged() }
	b.view.name = name

	fields := []Field{{Label: "Name", Control: name}}
	if len(p.Formats) > 0 {
		formatName := func(index int) string { return p.Formats[index].Name }
		chooser := widgets.NewChooser(kit, &p.Format, indexes(len(p.Formats)), formatName, b.formatChanged)
		fields = append(fields, Field{Label: "Format", Control: chooser})
	}
	if len(p.Filters) > 0 {
		filters := p.filters()
		filterName := func(index int) string { return filters[index].Name }
		chooser := widgets.NewChooser(kit, &b.filter, indexes(len(filters)), filterName, b.applyFilters)
		fields = append(fields, Field{Label: "Show", Control: chooser})
	}
	return NewFields(fields)
}

func indexes(count int) []int {
	all := make([]int, count)
	for index := range all {
		all[index] = index
	}
	return all
}

func (v *browserView) showFolder(folder string) {
	v.folder = folder
	v.fitWhere()
	for _, button := range v.places {
		button.lightIfAt(folder)
	}
}

// fitWhere drops folders from the front of the path until it fits, since its end says the most.
func (v *browserView) fitWhere() {
	const separator = string(filepath.Separator)
	room := v.where.Size().Width - 2*theme.InnerPadding()
	text := check.Printable(v.folder)
	parts := strings.Split(text, separator)
	for len(parts) > 1 && fyne.MeasureText(text, theme.TextSize(), look.Bold).Width > room {
		parts = parts[1:]
		text = "…" + separator + strings.Join(parts, separator)
	}
	widgets.SetText(v.where, text)
}

func (b *browser) rowAt(index int) widgets.ListRow {
	entry := b.shown[index]
	row := widgets.ListRow{Icon: iconFor(entry), Cells: []string{check.Printable(entry.name)}}
	if !entry.changed.IsZero() {
		row.Detail = entry.changed.Format("2 Jan 2006, 15:04")
	}
	if index == b.chosen {
		row.Fill = look.Chosen
	}
	return row
}

func iconFor(entry folderEntry) fyne.Resource {
	if entry.isFolder {
		return theme.NewPrimaryThemedResource(theme.FolderIcon())
	}
	icon := theme.FileIcon()
	switch strings.ToLower(filepath.Ext(entry.name)) {
	case ".maze", ".map":
		return theme.GridIcon() // at full strength, so that mazes stand out
	case ".png", ".gif", ".svg", ".jpg", ".jpeg", ".bmp":
		icon = theme.FileImageIcon()
	case ".txt", ".csv", ".log", ".out":
		icon = theme.FileTextIcon()
	}
	return theme.NewColoredResource(icon, look.Faint)
}
