//go:build !ci

package display

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

type nativeWindow = *glfw.Window

// NoteWindow must be called while the window is being drawn, which is the one time that GLFW will say which it is.
func (d *Desktop) NoteWindow() {
	if d.native == nil {
		d.native = glfw.GetCurrentContext()
	}
}

// monitor is the one under the middle of the window.
func (d *Desktop) monitor() *glfw.Monitor {
	if d.native == nil {
		return nil
	}
	frame := d.Placement().frame
	middle := frame.Min.Add(frame.Max).Div(2)
	for _, monitor := range glfw.GetMonitors() {
		if middle.In(workArea(monitor)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

func workArea(monitor *glfw.Monitor) image.Rectangle {
	x, y, width, height := monitor.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}

// Room is the largest that the inside of the window can be. It is zero if that is not known.
func (d *Desktop) Room() image.Point {
	monitor := d.monitor()
	if monitor == nil {
		return image.Point{}
	}
	left, top, right, bottom := d.native.GetFrameSize()
	return workArea(monitor).Size().Sub(image.Pt(left+right, top+bottom))
}

// Placement returns where the window is now.
func (d *Desktop) Placement() Placement {
	if d.native == nil {
		return Placement{}
	}
	x, y := d.native.GetPos()
	width, height := d.native.GetSize()
	isMaximised := d.native.GetAttrib(glfw.Maximized) == glfw.True
	return Placement{frame: image.Rect(x, y, x+width, y+height), isMaximised: isMaximised}
}

// PutBack moves the window to where it was, unless it is there.
func (d *Desktop) PutBack(was Placement) {
	switch {
	case d.native == nil || d.Placement() == was:
	case was.isMaximised:
		d.native.Maximize()
	default:
		d.native.SetSize(was.frame.Dx(), was.frame.Dy())
		d.native.SetPos(was.frame.Min.X, was.frame.Min.Y)
	}
}
