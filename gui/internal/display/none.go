//go:build ci

package display

import "image"

// Fyne's test driver has no desktop.
type nativeWindow struct{}

// NoteWindow has no window to note.
func (d *Desktop) NoteWindow() { d.native = nativeWindow{} }

// Room is not known.
func (d *Desktop) Room() image.Point { return image.Point{} }

// Placement is not known.
func (d *Desktop) Placement() Placement {
	return Placement{frame: image.Rectangle{}, isMaximised: false}
}

// PutBack has nothing to move.
func (d *Desktop) PutBack(Placement) {}
