package gui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

var minimumSize = fyne.NewSize(960, 540)

// panel is a part of the window.
type panel interface {
	object() fyne.CanvasObject
	refresh()
}

// placer lays out by a function. Its minimum size is fixed, so that no text can make the window grow.
type placer struct {
	place   func(fyne.Size)
	minimum fyne.Size
}

func (p placer) Layout(_ []fyne.CanvasObject, size fyne.Size) { p.place(size) }
func (p placer) MinSize([]fyne.CanvasObject) fyne.Size        { return p.minimum }

// area is a rectangle that is used up by cutting strips from it. Cuts are whole units, which keeps rasters sharp.
type area struct{ x, y, width, height float32 }

func areaOf(size fyne.Size) area { return area{0, 0, whole(size.Width), whole(size.Height)} }

func whole(length float32) float32 { return float32(math.Floor(float64(length))) }

func (a *area) top(height float32) area {
	height = min(whole(height), a.height)
	a.y, a.height = a.y+height, a.height-height
	return area{a.x, a.y - height, a.width, height}
}

func (a *area) bottom(height float32) area {
	height = min(whole(height), a.height)
	a.height -= height
	return area{a.x, a.y + a.height, a.width, height}
}

func (a *area) left(width float32) area {
	width = min(whole(width), a.width)
	a.x, a.width = a.x+width, a.width-width
	return area{a.x - width, a.y, width, a.height}
}

func (a *area) right(width float32) area {
	width = min(whole(width), a.width)
	a.width -= width
	return area{a.x + a.width, a.y, width, a.height}
}

func (a area) inset(x, y float32) area {
	return area{a.x + x, a.y + y, max(a.width-2*x, 0), max(a.height-2*y, 0)}
}

func (a area) put(o fyne.CanvasObject) {
	o.Move(fyne.NewPos(a.x, a.y))
	o.Resize(fyne.NewSize(a.width, a.height))
}

// em is the size of text, in which lengths are given so that they grow for a presentation.
func em(count float32) float32 { return whole(count * theme.TextSize()) }

// arrangement is all that decides which panels are shown, and where.
type arrangement struct {
	lanes                                       int
	isPresenting, hasMore, isReview, isPractice bool
	noticeHeight, textSize                      float32
}

// lanesHaveControls is false while the one search's few controls fit in the toolbar.
func (a arrangement) lanesHaveControls() bool {
	return (a.lanes > 1 || a.hasMore) && !a.isPresenting && !a.isReview && !a.isPractice
}

// arrange returns the panels that are shown, and puts them in the window if they have changed.
func (w *window) arrange() []panel {
	a := arrangement{
		w.ws.Lanes(), w.isPresenting, w.prefs.MoreSearches, w.ws.Review() != nil, w.ws.Practice() != nil,
		w.arrangement.noticeHeight, theme.TextSize(),
	}
	panels := []panel{w.lanes[0], w.status, w.transport}
	switch {
	case a.lanes > 1:
		panels = append(panels, w.lanes[1])
	case a.isReview:
		panels = append(panels, w.stores, w.review)
	case a.isPractice:
		panels = append(panels, w.code, w.stores, w.practice)
	case a.isPresenting:
		panels = append(panels, w.code, w.stores)
	default:
		panels = append(panels, w.code, w.stores, w.path)
	}
	if !a.isPresenting {
		panels = append(panels, w.toolbar, w.notices)
	}
	panels = append(panels, w.progress)

	if a != w.arrangement {
		w.arrangement, w.content.Objects = a, nil
		w.arrangement.noticeHeight = -1
		w.lanes[1].grid.painter.Keep(nil)
		for _, p := range panels {
			w.content.Objects = append(w.content.Objects, p.object())
		}
	}
	return panels
}

func (w *window) placeIfStale() {
	if w.arrangement.noticeHeight != w.notices.heightFor(w.content.Size().Width) {
		w.content.Refresh()
	}
}

func (w *window) place(size fyne.Size) {
	const gap = 6
	a, rest := &w.arrangement, areaOf(size)
	a.noticeHeight = w.notices.heightFor(size.Width)
	if !a.isPresenting {
		rest.top(em(3.1)).put(w.toolbar.object())
		rest.top(a.noticeHeight).put(w.notices.object())
	}
	rest.bottom(w.transport.height()).put(w.transport.object())
	rest.bottom(em(2.1)).put(w.status.object())

	column := func(ems float32) area {
		rest.right(gap)
		return rest.right(em(ems)).inset(0, gap/2)
	}
	switch {
	case a.lanes > 1:
	case a.isReview:
		column(27).put(w.review.object())
		column(13).put(w.stores.object())
	default:
		if a.isPractice {
			column(13).put(w.practice.object())
		} else if !a.isPresenting {
			column(13).put(w.path.object())
		}
		middle := column(22.5)
		middle.top(w.code.height()).put(w.code.object())
		middle.top(gap)
		middle.put(w.stores.object())
		rest.right(gap)
	}

	strip := rest
	strip.bottom(em(3.2)).inset(max(gap, (rest.width-em(34))/2), 2).put(w.progress.object())
	width := whole(rest.width / float32(a.lanes))
	for _, l := range w.lanes[:a.lanes] {
		rest.left(width).put(l.object())
	}
}
