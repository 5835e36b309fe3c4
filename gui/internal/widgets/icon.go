package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// colouredIcon is an icon in a colour of the theme. It is drawn afresh only when either changes, as that is slow.
type colouredIcon struct {
	canvas.Image
	source fyne.Resource
	colour color.Color
}

// show hides the icon if source is nil.
func (i *colouredIcon) show(source fyne.Resource, colourName fyne.ThemeColorName) {
	i.Hidden = source == nil
	colour := theme.Color(colourName)
	if source == nil || source == i.source && colour == i.colour {
		return
	}
	i.source = source
	i.colour = colour
	i.Resource = theme.NewColoredResource(source, colourName)
	i.Refresh()
}
