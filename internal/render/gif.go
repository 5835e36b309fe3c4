package render

import (
	"bytes"
	"context"
	"errors"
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

func writeGIF(ctx context.Context, w io.Writer, scene Scene, maxBytes int, progress func(float64)) error {
	if scene.Moment.Run == nil {
		return errors.New("there is no search to animate")
	}
	const fewestFrames = 2
	frames := min(scene.Moment.Step+1, MaxGIFFrames)
	for {
		animation, err := animate(ctx, scene, frames, progress)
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

// animate spreads frames evenly from step 0 to the scene's step.
func animate(ctx context.Context, scene Scene, frames int, progress func(float64)) (*gif.GIF, error) {
	poster := newPoster(scene.Maze, image.Pt(960, 640), 36)
	colours := newQuantiser(scene.Palette)
	config := image.Config{ColorModel: colours.palette, Width: poster.size.X, Height: poster.size.Y}
	animation := &gif.GIF{Config: config}

	now := image.NewRGBA(image.Rectangle{Max: poster.size})
	before := image.NewRGBA(now.Rect)
	run := scene.Moment.Run
	lastStep := int64(scene.Moment.Step)
	delay := min(max(wantedLength/frames, shortestFrame), longestFrame)
	for number := range frames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if progress != nil {
			progress(float64(number) / float64(frames))
		}
		step := lastStep * int64(number) / int64(max(frames-1, 1))
		scene.Moment = run.At(int(step))
		poster.paintImage(now, scene)
		animation.Image = append(animation.Image, colours.difference(before, now))
		animation.Delay = append(animation.Delay, delay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		now, before = before, now
	}
	animation.Delay[frames-1] = lastFrameDelay
	return animation, nil
}
