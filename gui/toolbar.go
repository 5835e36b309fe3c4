package gui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/internal/render"
	"findapath/internal/workspace"
	"findapath/model"
)

type toolbar struct {
	box
	w             *window
	tools         map[workspace.Tool]*button
	pan, cost     *button
	compare       *button
	search        *searchControls
	editing, zoom []fyne.CanvasObject
}

func newToolbar(w *window) *toolbar {
	t := &toolbar{w: w, tools: map[workspace.Tool]*button{}, search: newSearchControls(w, 0)}
	files := []fyne.CanvasObject{w.newButton("Open", theme.FolderOpenIcon(), w.chooseFile), w.newButton("Save", theme.DocumentSaveIcon(), func() { w.save(nil) })}
	for _, tool := range []struct {
		name string
		workspace.Tool
	}{{"Wall", workspace.WallTool}, {"Erase", workspace.EraseTool}, {"Start", workspace.StartTool}, {"End", workspace.EndTool}} {
		t.tools[tool.Tool] = w.newButton(tool.name, nil, func() { w.chooseTool(tool.Tool) })
		t.editing = append(t.editing, t.tools[tool.Tool])
	}
	t.cost = w.newChooser(w.costCommands)
	t.pan = w.newButton("Pan", nil, w.togglePanning)
	t.editing = append(t.editing, t.cost)
	t.compare = w.newButton("Compare", nil, w.toggleComparing)
	t.zoom = []fyne.CanvasObject{
		w.newButton("Fit", nil, w.fit), w.newButton("", theme.ZoomInIcon(), func() { w.zoom(1.5) }),
		w.newButton("", theme.ZoomOutIcon(), func() { w.zoom(1 / 1.5) }), t.pan,
	}
	t.box = newBox(func(row area) {
		row = row.inset(6, 4)
		placeRow(&row, files...)
		row.left(em(1))
		placeRow(&row, t.editing...)
		row.left(em(1))
		placeRowRight(&row, t.zoom...)
		row.right(em(0.7))
		placeRowRight(&row, t.compare)
		row.put(t.search.object())
	}, t.compare, t.search.object())
	t.Objects = append(append(append(files, t.editing...), t.Objects...), t.zoom...)
	return t
}

func (t *toolbar) refresh() {
	w, a := t.w, t.w.arrangement
	isLab := a.isReview || a.isPractice
	for tool, b := range t.tools {
		b.setOn(tool == w.tool && !w.isPanning && !isLab)
	}
	t.pan.setOn(w.isPanning)
	t.compare.setOn(a.lanes > 1)

	label, cost := "Cost", w.tool.Tile.Cost()
	if cost > 1 {
		label = fmt.Sprint("Cost ", cost)
	}
	if label != t.cost.Text || t.cost.Visible() != a.hasMore {
		defer t.placeAgain()
	}
	t.cost.set(label, t.cost.Icon, cost > 1 && !w.isPanning)
	setShown(t.cost, a.hasMore)
	setShown(t.search.object(), !a.lanesHaveControls() && !isLab)
	t.search.refresh()
}

func (w *window) chooseTool(tool workspace.Tool) {
	w.leavePractice(func() {
		w.tool, w.isPanning = tool, false
		w.ws.LeaveLab()
		w.refresh()
	})
}

func (w *window) togglePanning() {
	w.isPanning = !w.isPanning
	w.refresh()
}

func (w *window) toggleComparing() {
	w.leavePractice(func() { w.ws.SetComparing(w.ws.Lanes() == 1) })
}

func (w *window) fit() { w.moveCamera(render.View.Fit) }

func (w *window) costCommands() (items []command) {
	for cost := 1; cost <= model.MaxCost; cost++ {
		tool := workspace.Tool{Tile: model.Ground(cost)}
		items = append(items, command{label: fmt.Sprint("Paint cost ", cost), isChecked: w.tool == tool, run: func() { w.chooseTool(tool) }})
	}
	return items
}
