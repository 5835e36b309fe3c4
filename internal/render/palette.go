// Package render draws a maze and a moment of a run. The window, PNG, GIF, SVG and PDF all use
// the one set of rules, which begins in painter.go.
package render

import (
	"image/color"

	"findapath/internal/search/replay"
	"findapath/model"
)

// Palette is the colours of a theme. The states differ in brightness and in symbol as well as in hue.
type Palette struct {
	Background, Text, Faint           color.RGBA
	Open, Grid, Wall, WallInk, Costly color.RGBA
	Waiting, WaitingInk               color.RGBA
	Done, DoneInk                     color.RGBA
	Current, Path, PathInk, FarPath   color.RGBA
	FarCurrent                        color.RGBA
	Start, End, MarkText              color.RGBA
	Coin, Ink, Highlight, Bad, Legal  color.RGBA
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// The two themes. In both, walls are the darkest thing, or the eye would take them for the corridors.
var (
	Light = &Palette{
		Background: rgb(0xF4F5F7),
		Text:       rgb(0x1B2330),
		Faint:      rgb(0x5C6675),
		Open:       rgb(0xFFFFFF),
		Grid:       rgb(0xD3D8E0),
		Wall:       rgb(0x2B3444),
		WallInk:    rgb(0xFFFFFF),
		Costly:     rgb(0xA97C50),
		Waiting:    rgb(0x8CC4F5),
		WaitingInk: rgb(0x0B5CAD),
		Done:       rgb(0xDADDE6),
		DoneInk:    rgb(0x7A8496),
		Current:    rgb(0xF57C1F),
		FarCurrent: rgb(0xF57C1F),
		Path:       rgb(0xFFE58A),
		PathInk:    rgb(0x9C4A00),
		FarPath:    rgb(0xFF5A00),
		Start:      rgb(0x00795C),
		End:        rgb(0xB0226E),
		MarkText:   rgb(0xFFFFFF),
		Coin:       rgb(0xF2B705),
		Ink:        rgb(0x1B2330),
		Highlight:  rgb(0x6A2FD8),
		Bad:        rgb(0xD11A1A),
		Legal:      rgb(0x00795C),
	}
	Dark = &Palette{
		Background: rgb(0x1C2028),
		Text:       rgb(0xE9ECF1),
		Faint:      rgb(0x9BA5B5),
		Open:       rgb(0x3E475A),
		Grid:       rgb(0x2A313E),
		Wall:       rgb(0x07090C),
		WallInk:    rgb(0x9BA5B5),
		Costly:     rgb(0x94602A),
		Waiting:    rgb(0x1768BC),
		WaitingInk: rgb(0xC4E2FF),
		Done:       rgb(0x747F96),
		DoneInk:    rgb(0xC9D0DC),
		Current:    rgb(0xD9650B),
		FarCurrent: rgb(0xD9650B),
		Path:       rgb(0x806A1C),
		PathInk:    rgb(0xFFD84D),
		FarPath:    rgb(0xFFB020),
		Start:      rgb(0x3DDBA8),
		End:        rgb(0xFF8AC4),
		MarkText:   rgb(0x10141A),
		Coin:       rgb(0xC79200),
		Ink:        rgb(0xF6F8FB),
		Highlight:  rgb(0xC5A3FF),
		Bad:        rgb(0xFF6B6B),
		Legal:      rgb(0x3DDBA8),
	}
)

// Print is for a black-and-white printer, whose greys cannot be trusted: so every symbol is solid black.
// Walls are not, which saves toner and lets the path show among them.
var Print = &Palette{
	Background: rgb(0xFFFFFF),
	Text:       rgb(0x000000),
	Faint:      rgb(0x404040),
	Open:       rgb(0xFFFFFF),
	Grid:       rgb(0x909090),
	Wall:       rgb(0x484848),
	WallInk:    rgb(0xFFFFFF),
	Costly:     rgb(0xA0A0A0),
	Waiting:    rgb(0xB8B8B8),
	WaitingInk: rgb(0x000000),
	Done:       rgb(0xE0E0E0),
	DoneInk:    rgb(0x000000),
	Current:    rgb(0x888888),
	FarCurrent: rgb(0x000000),
	Path:       rgb(0xFFFFFF),
	PathInk:    rgb(0x000000),
	FarPath:    rgb(0x000000),
	Start:      rgb(0x000000),
	End:        rgb(0x000000),
	MarkText:   rgb(0xFFFFFF),
	Coin:       rgb(0xFFFFFF),
	Ink:        rgb(0x000000),
	Highlight:  rgb(0x000000),
	Bad:        rgb(0x000000),
	Legal:      rgb(0x000000),
}

// floorColour darkens with cost, but only faintly once the search has coloured the cell, so that its state shows.
func (p *Palette) floorColour(tile model.Tile, state replay.State) color.RGBA {
	extraCost := uint32(tile.Cost() - 1)
	switch state {
	case replay.Waiting:
		return mix(p.Waiting, p.Costly, 6*extraCost)
	case replay.Done:
		return mix(p.Done, p.Costly, 4*extraCost)
	default:
		return mix(p.Open, p.Costly, 26*extraCost)
	}
}

// farDone is the colour of done cells from far out, where a faint grey would be lost among walls.
func (p *Palette) farDone() color.RGBA { return mix(p.Done, p.WaitingInk, 110) }

// mix goes from a to b as weight goes from 0 to 256.
func mix(a, b color.RGBA, weight uint32) color.RGBA { return unpack(blend(pack(a), pack(b), weight)) }

// A packed colour is the four bytes of an opaque pixel, read as one little-endian number.
const (
	redAndBlueBits = 0x00FF00FF
	greenBits      = 0x0000FF00
	alphaBits      = 0xFF000000
)

func pack(c color.RGBA) uint32 { return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | alphaBits }

func unpack(packed uint32) color.RGBA {
	return color.RGBA{R: uint8(packed), G: uint8(packed >> 8), B: uint8(packed >> 16), A: 0xFF}
}

// blend is mix for packed colours. Red and blue are far enough apart to share one multiplication.
func blend(a, b, weight uint32) uint32 {
	redAndBlue := ((a&redAndBlueBits)*(256-weight) + (b&redAndBlueBits)*weight) / 256
	green := ((a&greenBits)*(256-weight) + (b&greenBits)*weight) / 256
	return (redAndBlue & redAndBlueBits) | (green & greenBits) | alphaBits
}
