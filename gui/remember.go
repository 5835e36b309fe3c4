package gui

import (
	"slices"

	"findapath/algo"
	"findapath/internal/render"
	"findapath/internal/workspace/searching"
)

// This file is what the window carries from one start to the next.

// recall puts back what was remembered. Whatever no longer makes sense keeps its default.
func (w *window) recall() {
	w.ws.Player.SetSpeed(w.prefs.Speed)
	if overlay := render.Overlay(w.prefs.Overlay); slices.Contains(render.Overlays(), overlay) {
		w.viewer.overlay = overlay
	}
	saved := w.prefs.Search
	options := algo.Options{
		Algorithm: algo.Algorithm(saved.Algorithm),
		Order:     algo.Order(saved.Order),
		Diagonal:  saved.Diagonal,
		Heuristic: algo.Heuristic(saved.Heuristic),
	}
	complete, err := options.Complete()
	if err != nil {
		return
	}
	complete.Heuristic = options.Heuristic // one that was never chosen goes on following the moves
	w.ws.ChangeSearches(func(settings *searching.Settings) {
		settings.Options[0] = complete
		if !w.prefs.MoreSearches {
			*settings = settings.Basic()
		}
	})
}

func (w *window) savePrefs() {
	size := w.native.Canvas().Size()
	if size.Width > 0 && w.stage.hasOwnSize() {
		w.prefs.Width = size.Width
		w.prefs.Height = size.Height
	}
	w.prefs.Speed = w.ws.Player.Speed()
	w.prefs.Overlay = string(w.viewer.overlay)
	options := w.ws.Searches().Options[0]
	w.prefs.Search.Algorithm = string(options.Algorithm)
	w.prefs.Search.Order = string(options.Order)
	w.prefs.Search.Diagonal = options.Diagonal
	w.prefs.Search.Heuristic = string(options.Heuristic)
	_ = w.prefs.Save(w.dir) // not being remembered is no reason to interrupt anyone
}
