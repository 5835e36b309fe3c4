package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/internal/render"
)

const (
	baseTextSize = 13

	lightTheme = "light"
	darkTheme  = "dark"

	colorPanel   fyne.ThemeColorName = "panel"
	colorFaint   fyne.ThemeColorName = "faint"
	colorLit     fyne.ThemeColorName = "lit"
	colorChosen  fyne.ThemeColorName = "chosen"
	colorNote    fyne.ThemeColorName = "note"
	colorCaution fyne.ThemeColorName = "caution"
	colorBad     fyne.ThemeColorName = "bad"
	colorGood    fyne.ThemeColorName = "good"
)

func hex(rgb uint32) color.Color {
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}
}

// forMenus takes a trace off a colour's opacity. Fyne draws a menu's shortcuts with the low byte
// of 95% of the text's alpha, which for an opaque colour is too faint to read.
func forMenus(c color.RGBA) color.Color {
	return color.RGBA64{uint16(c.R) * 0x101, uint16(c.G) * 0x101, uint16(c.B) * 0x101, 0xFF90}
}

// themeColours are light and then dark.
var themeColours = map[fyne.ThemeColorName][2]color.Color{
	theme.ColorNameBackground:          {render.Light.Background, render.Dark.Background},
	theme.ColorNameForeground:          {forMenus(render.Light.Text), forMenus(render.Dark.Text)},
	theme.ColorNamePrimary:             {hex(0x0B5CAD), hex(0x2F7FD6)},
	theme.ColorNameForegroundOnPrimary: {color.White, color.White},
	theme.ColorNameButton:              {hex(0xE3E6EC), hex(0x2C323E)},
	theme.ColorNameDisabledButton:      {hex(0xECEEF2), hex(0x1E222A)},
	theme.ColorNameDisabled:            {hex(0x98A0AD), hex(0x687183)},
	theme.ColorNameInputBackground:     {hex(0xDDE1E8), hex(0x333A47)},
	theme.ColorNameOverlayBackground:   {color.White, hex(0x20252E)},
	theme.ColorNameMenuBackground:      {color.White, hex(0x272D38)},
	theme.ColorNameSeparator:           {render.Light.Grid, render.Dark.Grid},
	colorPanel:                         {render.Light.Open, render.Dark.Open},
	colorFaint:                         {render.Light.Faint, render.Dark.Faint},
	colorLit:                           {hex(0xFFD9B3), hex(0x7A3D0A)},
	colorChosen:                        {hex(0xE2D6FB), hex(0x4B3880)},
	colorNote:                          {hex(0xE1EEFB), hex(0x1B2F47)},
	colorCaution:                       {hex(0xFFE08A), hex(0x66500A)},
	colorBad:                           {hex(0xFDD5D5), hex(0x6B2222)},
	colorGood:                          {hex(0xCDF0E2), hex(0x17503E)},
}

// appTheme is Fyne's theme in the maze's colours, a little tighter, at any size.
type appTheme struct {
	fyne.Theme
	choice string
	scale  float32
}

func isDark(choice string, system fyne.ThemeVariant) bool {
	return choice == darkTheme || choice != lightTheme && system == theme.VariantDark
}

func (t appTheme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	variant, side := theme.VariantLight, 0
	if isDark(t.choice, system) {
		variant, side = theme.VariantDark, 1
	}
	if pair, isOurs := themeColours[name]; isOurs {
		return pair[side]
	}
	return t.Theme.Color(name, variant)
}

func (t appTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return whole(baseTextSize * t.scale)
	case theme.SizeNameSubHeadingText:
		return whole(16 * t.scale)
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInlineIcon:
		return 18 * t.scale
	default:
		return t.Theme.Size(name)
	}
}

func (w *window) applyTheme() {
	t := appTheme{theme.DefaultTheme(), w.prefs.Theme, 1}
	if w.isPresenting {
		t.scale = 1.55
	}
	w.app.Settings().SetTheme(t)
}

func (w *window) palette() *render.Palette {
	if isDark(w.prefs.Theme, w.app.Settings().ThemeVariant()) {
		return render.Dark
	}
	return render.Light
}
