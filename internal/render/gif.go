package render

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

// The limits of a GIF. A longer run skips steps to stay within both.
const (
	MaxGIFFrames = 300
	MaxGIFBytes  = 8 << 20
)

func writeGIF(ctx context.Context, w io.Writer, scene Scene, maxBytes int, progress func(float64)) error {
	if scene.Moment.Run == nil {
		return errors.New("there is no search to animate")
	}
	for frames := min(scene.Moment.Step+1, MaxGIFFrames); ; {
		animation, err := animate(ctx, scene, frames, progress)
		if err != nil {
			return err
		}
		var encoded bytes.Buffer
		if err := gif.EncodeAll(&encoded, animation); err != nil {
			return err
		}
		if encoded.Len() <= maxBytes || frames <= 2 {
			_, err := encoded.WriteTo(w)
			return err
		}
		frames = max(2, frames*maxBytes/encoded.Len()*3/4)
	}
}

func animate(ctx context.Context, scene Scene, frames int, progress func(float64)) (*gif.GIF, error) {
	p, q := newPoster(scene.Maze, image.Pt(960, 640), 36), newQuantiser(scene.Palette)
	bounds := image.Rectangle{Max: p.size}
	now, before := image.NewRGBA(bounds), image.NewRGBA(bounds)
	animation := &gif.GIF{Config: image.Config{ColorModel: q.palette, Width: p.size.X, Height: p.size.Y}}
	run, last := scene.Moment.Run, scene.Moment.Step
	delay := min(max(2000/frames, 7), 50) // hundredths of a second
	for i := range frames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(float64(i) / float64(frames))
		}
		scene.Moment = run.At(int(int64(last) * int64(i) / int64(max(frames-1, 1))))
		p.paint(raster{&p.painter.masks, now}, scene)
		animation.Image = append(animation.Image, q.difference(before, now))
		animation.Delay = append(animation.Delay, delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		now, before = before, now
	}
	animation.Delay[frames-1] = 300
	return animation, nil
}

// quantiser maps colours to a GIF palette of the theme's own and the blends at their edges. Entry 0 is clear.
type quantiser struct {
	palette color.Palette
	known   map[uint32]uint8
}

func newQuantiser(p *Palette) *quantiser {
	q := &quantiser{palette: color.Palette{color.RGBA{}}, known: map[uint32]uint8{}}
	add := func(c color.RGBA) {
		if len(q.palette) < 256 && !slices.Contains(q.palette, color.Color(c)) {
			q.palette = append(q.palette, c)
		}
	}
	pairs := [][2]color.RGBA{
		{p.Background, p.Text}, {p.Background, p.Faint}, {p.Open, p.Costly}, {p.Done, p.DoneInk}, {p.Waiting, p.WaitingInk},
		{p.Path, p.PathInk}, {p.Start, p.MarkText}, {p.End, p.MarkText}, {p.Coin, p.Ink}, {p.Grid, p.FarPath},
		{p.Highlight, p.Bad}, {p.Done, p.Costly}, {p.Waiting, p.PathInk},
	}
	for _, floor := range []color.RGBA{p.Open, p.Waiting, p.Done, p.Current, p.Path} {
		pairs = append(pairs, [2]color.RGBA{floor, p.Wall}, [2]color.RGBA{floor, p.Ink}, [2]color.RGBA{floor, p.Start}, [2]color.RGBA{floor, p.End})
	}
	for _, weight := range []uint32{0, 256, 128, 64, 192, 32, 96, 160, 224} {
		for _, pair := range pairs {
			add(mix(pair[0], pair[1], weight))
		}
	}
	return q
}

// difference returns a frame that is clear wherever nothing has changed.
func (q *quantiser) difference(before, now *image.RGBA) *image.Paletted {
	var changed image.Rectangle
	for y := range now.Rect.Dy() {
		if row := y * now.Stride; !bytes.Equal(before.Pix[row:row+now.Stride], now.Pix[row:row+now.Stride]) {
			changed = changed.Union(image.Rect(0, y, now.Rect.Dx(), y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(changed, q.palette)
	offset := now.PixOffset(0, changed.Min.Y)
	for i := range frame.Pix {
		colour := binary.LittleEndian.Uint32(now.Pix[offset+4*i:])
		if colour == binary.LittleEndian.Uint32(before.Pix[offset+4*i:]) {
			continue
		}
		index, known := q.known[colour]
		if !known {
			index = 1 + uint8(q.palette[1:].Index(unpack(colour)))
			q.known[colour] = index
		}
		frame.Pix[i] = index
	}
	return frame
}
