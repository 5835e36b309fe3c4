package render

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// quantiser maps colours to a GIF palette of the theme's own and the blends at their edges. Entry 0 is clear.
type quantiser struct {
	palette color.Palette
	known   map[uint32]uint8 // the entry for each packed colour that has been looked up
}

func newQuantiser(theme *Palette) *quantiser {
	const mostColours = 256
	palette := color.Palette{color.RGBA{}}
	pairs := coloursThatMeet(theme)
	// The pure colours come first and the finest blends last, in case the palette fills up.
	for _, weight := range []uint32{0, 256, 128, 64, 192, 32, 96, 160, 224} {
		for _, pair := range pairs {
			var colour color.Color = mix(pair[0], pair[1], weight)
			if len(palette) < mostColours && !slices.Contains(palette, colour) {
				palette = append(palette, colour)
			}
		}
	}
	return &quantiser{palette: palette, known: map[uint32]uint8{}}
}

func coloursThatMeet(theme *Palette) [][2]color.RGBA {
	pairs := [][2]color.RGBA{
		{theme.Background, theme.Text},
		{theme.Background, theme.Faint},
		{theme.Open, theme.Costly},
		{theme.Open, theme.Current},
		{theme.Done, theme.DoneInk},
		{theme.Waiting, theme.WaitingInk},
		{theme.Path, theme.PathInk},
		{theme.Start, theme.MarkText},
		{theme.End, theme.MarkText},
		{theme.Coin, theme.Ink},
		{theme.Grid, theme.FarPath},
		{theme.Highlight, theme.Bad},
		{theme.Done, theme.Costly},
		{theme.Waiting, theme.PathInk},
	}
	for _, floor := range []color.RGBA{theme.Open, theme.Waiting, theme.Done, theme.Current, theme.Path} {
		for _, other := range []color.RGBA{theme.Wall, theme.Ink, theme.Start, theme.End} {
			pairs = append(pairs, [2]color.RGBA{floor, other})
		}
	}
	return pairs
}

// difference returns a frame that is clear wherever nothing has changed.
func (q *quantiser) difference(before, now *image.RGBA) *image.Paletted {
	changed := changedRows(before, now)
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1) // a frame needs a pixel
	}
	patch := image.NewPaletted(changed, q.palette)
	offset := now.PixOffset(0, changed.Min.Y)
	for i := range patch.Pix {
		colour := binary.LittleEndian.Uint32(now.Pix[offset+4*i:])
		oldColour := binary.LittleEndian.Uint32(before.Pix[offset+4*i:])
		if colour != oldColour {
			patch.Pix[i] = q.entryFor(colour)
		}
	}
	return patch
}

// changedRows returns the band, of the whole width, in which two pictures differ.
func changedRows(before, now *image.RGBA) image.Rectangle {
	var changed image.Rectangle
	for y := range now.Rect.Dy() {
		from := y * now.Stride
		to := from + now.Stride
		if !bytes.Equal(before.Pix[from:to], now.Pix[from:to]) {
			changed = changed.Union(image.Rect(0, y, now.Rect.Dx(), y+1))
		}
	}
	return changed
}

// entryFor returns the nearest entry that is not clear.
func (q *quantiser) entryFor(colour uint32) uint8 {
	entry, isKnown := q.known[colour]
	if !isKnown {
		entry = 1 + uint8(q.palette[1:].Index(unpack(colour)))
		q.known[colour] = entry
	}
	return entry
}
