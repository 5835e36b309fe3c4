// Package display asks the desktop what Fyne does not say: how much room there is, and where the window stands.
package display

import "image"

// Desktop is the screen that a window is on. Lengths are in the system's own units, which on most are pixels.
type Desktop struct{ native nativeWindow }

// Placement is where a window stands.
type Placement struct {
	frame       image.Rectangle
	isMaximised bool
}
