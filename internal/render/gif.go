package render

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"io"
)

// The limits of a GIF. A longer run skips steps to stay within both.
const (
	MaxGIFFrames = 300
	MaxGIFBytes  = 8 << 20
)

// A GIF's timing, in hundredths of a second.
const (
	wantedLength   = 2000
	shortestFrame  = 7
	longestFrame   = 50
	lastFrameDelay = 300
)

func writeGIF(ctx context.Context, w io.Writer, figure Figure, maxBytes int, progress func(float64)) error {
	const fewestFrames = 2
	frames := min(figure.LastStep()+1, MaxGIFFrames)
	for {
		animation, err := animate(ctx, figure, frames, progress)
		if err != nil {
			return err
		}
		var encoded bytes.Buffer
		if err := gif.EncodeAll(&encoded, animation); err != nil {
			return err
		}
		if encoded.Len() <= maxBytes || frames <= fewestFrames {
			_, err := encoded.WriteTo(w)
			return err
		}
		// With fewer frames each one changes more, so try well under the number that would fit at this size.
		framesThatFit := frames * maxBytes / encoded.Len()
		frames = max(fewestFrames, framesThatFit*3/4)
	}
}

// spreadSteps picks so many steps, evenly from 0 to the last.
func spreadSteps(last, count int) []int {
	steps := make([]int, count)
	for i := range steps {
		steps[i] = int(int64(last) * int64(i) / int64(max(count-1, 1)))
	}
	return steps
}

func animate(ctx context.Context, figure Figure, frames int, progress func(float64)) (*gif.GIF, error) {
	steps := spreadSteps(figure.LastStep(), frames)
	poster := newPoster(figure, gifRoom)
	poster.makeRoomForSteps(steps)
	colours := newQuantiser(figure.Scenes[0].Palette)
	config := image.Config{ColorModel: colours.palette, Width: poster.size.X, Height: poster.size.Y}
	animation := &gif.GIF{Config: config}

	now := image.NewRGBA(image.Rectangle{Max: poster.size})
	before := image.NewRGBA(now.Rect)
	delay := min(max(wantedLength/frames, shortestFrame), longestFrame)
	for number, step := range steps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		progress(float64(number) / float64(frames))
		poster.paint(poster.painter.rasterOn(now), figure.scenesAt(step))
		animation.Image = append(animation.Image, colours.difference(before, now))
		animation.Delay = append(animation.Delay, delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		now, before = before, now
	}
	animation.Delay[frames-1] = lastFrameDelay
	return animation, nil
}
