// Package look is the window's colours and sizes.
package look

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/internal/render"
)

// BaseTextSize is the size of text outside a presentation.
const BaseTextSize = 13

// The themes that a user can choose, as the preferences spell them.
const (
	Light  = "light"
	Dark   = "dark"
	System = ""
)

// The colours that Fyne has no name for.
const (
	Panel   fyne.ThemeColorName = "panel"
	Desk    fyne.ThemeColorName = "desk" // round the maze
	Line    fyne.ThemeColorName = "line"
	Tint    fyne.ThemeColorName = "tint"
	Accent  fyne.ThemeColorName = "accent"
	Tip     fyne.ThemeColorName = "tip"
	Faint   fyne.ThemeColorName = "faint"
	Lit     fyne.ThemeColorName = "lit"
	Chosen  fyne.ThemeColorName = "chosen"
	Note    fyne.ThemeColorName = "note"
	Caution fyne.ThemeColorName = "caution"
	Bad     fyne.ThemeColorName = "bad"
	Good    fyne.ThemeColorName = "good"
)

// The styles of text.
var (
	Plain     = fyne.TextStyle{}
	Bold      = fyne.TextStyle{Bold: true}
	Monospace = fyne.TextStyle{Monospace: true}
)

func hex(rgb uint32) color.Color {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}

// forMenus takes a trace off a colour's opacity. Fyne draws a menu's shortcuts with the low byte
// of 95% of the text's alpha, which for an opaque colour is too faint to read.
func forMenus(c color.RGBA) color.Color {
	return color.RGBA64{R: uint16(c.R) * 0x101, G: uint16(c.G) * 0x101, B: uint16(c.B) * 0x101, A: 0xFF90}
}

// The window's own background is the panels' colour. Clearing is free, but without a graphics card a fill is not.
var colours = map[fyne.ThemeColorName]struct{ light, dark color.Color }{
	theme.ColorNameBackground:          {color.White, hex(0x252A34)},
	Desk:                               {render.Light.Background, render.Dark.Background},
	theme.ColorNameForeground:          {forMenus(render.Light.Text), forMenus(render.Dark.Text)},
	theme.ColorNamePrimary:             {hex(0x0B5CAD), hex(0x2B74C7)},
	theme.ColorNameForegroundOnPrimary: {color.White, color.White},
	theme.ColorNameButton:              {color.White, hex(0x323946)},
	theme.ColorNameSuccess:             {hex(0x00795C), hex(0x4CC9A0)},
	theme.ColorNameWarning:             {hex(0xB06000), hex(0xF0B35A)},
	theme.ColorNameDisabledButton:      {hex(0xECEEF2), hex(0x1E222A)},
	theme.ColorNameDisabled:            {hex(0x98A0AD), hex(0x687183)},
	theme.ColorNameInputBackground:     {color.White, hex(0x161A21)},
	theme.ColorNameInputBorder:         {hex(0x9AA3B2), hex(0x687183)},
	theme.ColorNameHover:               {color.NRGBA{A: 0x14}, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0x18}},
	theme.ColorNameError:               {hex(0xC01717), hex(0xFF8585)},
	theme.ColorNameOverlayBackground:   {color.White, hex(0x252A34)},
	theme.ColorNameMenuBackground:      {color.White, hex(0x272D38)},
	theme.ColorNameSeparator:           {render.Light.Grid, render.Dark.Grid},
	Panel:                              {color.White, hex(0x252A34)},
	Line:                               {hex(0xCDD3DC), hex(0x434B5B)},
	Tint:                               {hex(0xDCEAFA), hex(0x21426B)},
	Accent:                             {hex(0x0B5CAD), hex(0x8CC4FF)},
	Tip:                                {hex(0x2B3444), hex(0xE3E7EE)},
	Faint:                              {render.Light.Faint, render.Dark.Faint},
	Lit:                                {hex(0xFFD9B3), hex(0x7A3D0A)},
	Chosen:                             {hex(0xE2D6FB), hex(0x4B3880)},
	Note:                               {hex(0xEAF2FB), hex(0x1F2F45)},
	Caution:                            {hex(0xFFEDB3), hex(0x594710)},
	Bad:                                {hex(0xFDD5D5), hex(0x6B2222)},
	Good:                               {hex(0xCDF0E2), hex(0x17503E)},
}

// appTheme is Fyne's theme in the maze's colours, a little tighter, at any size.
type appTheme struct {
	fyne.Theme
	choice string
	scale  float32
}

// NewTheme returns the theme for a user's choice of Light, Dark or System. The scale is 1 outside a presentation.
func NewTheme(choice string, scale float32) fyne.Theme {
	return appTheme{Theme: theme.DefaultTheme(), choice: choice, scale: scale}
}

func isDark(choice string, system fyne.ThemeVariant) bool {
	if choice == Light || choice == Dark {
		return choice == Dark
	}
	return system == theme.VariantDark
}

func (t appTheme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	pair, isOurs := colours[name]
	wantsDark := isDark(t.choice, system)
	switch {
	case isOurs && wantsDark:
		return pair.dark
	case isOurs:
		return pair.light
	case wantsDark:
		return t.Theme.Color(name, theme.VariantDark)
	}
	return t.Theme.Color(name, theme.VariantLight)
}

func (t appTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return Whole(BaseTextSize * t.scale)
	case theme.SizeNameSubHeadingText:
		return Whole(16 * t.scale)
	case theme.SizeNameHeadingText:
		return Whole(19 * t.scale)
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInlineIcon:
		return 18 * t.scale
	default:
		return t.Theme.Size(name)
	}
}

// Palette returns the maze's colours in the theme that is in use.
func Palette() *render.Palette {
	if theme.Color(Faint) == render.Dark.Faint {
		return render.Dark
	}
	return render.Light
}

// Whole rounds a length down. Whole lengths keep rasters sharp.
func Whole(length float32) float32 { return float32(math.Floor(float64(length))) }

// Em is the size of text, in which lengths are given so that they grow for a presentation.
func Em(count float32) float32 { return Whole(count * theme.TextSize()) }

// RowHeight is the height of a line in a list.
func RowHeight() float32 { return Em(1.5) }

// TitleHeight is the height of a panel's title.
func TitleHeight() float32 { return Em(2.1) }

// TextUnit is the pixels in a point of text, for a raster this many pixels and units wide.
func TextUnit(pixels int, units float32) float64 {
	return float64(float32(pixels) / max(units, 1) * theme.TextSize() / BaseTextSize)
}
