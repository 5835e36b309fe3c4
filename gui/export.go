package gui

import (
	"context"
	"io"

	"findapath/internal/render"
	"findapath/internal/search/replay"
	"findapath/model"
)

// export writes the first lane's moment as a picture, or its whole run as an animation.
func (w *window) export(kind render.Kind) {
	if w.ws.IsPlacing() {
		w.tell("The maze is not ready", "Place the start and the end first.")
		return
	}
	w.ws.Pause()
	scene, options := w.scene(0), w.ws.Options(0)
	scene.Maze = w.ws.Snapshot()
	title := map[bool]string{false: "Export this moment", true: "Export the run as an animation"}[kind == render.GIF]
	w.pickNewFile(title, w.stem()+"-"+string(w.algorithm(0))+string(kind), func(path string) {
		kind, err := render.KindOf(path)
		if w.ws.Failed(err) {
			return
		}
		w.writeFile(path, func(ctx context.Context, out io.Writer, progress func(float64)) (err error) {
			if run := scene.Moment.Run; kind == render.GIF {
				if run == nil {
					if run, err = replay.Record(ctx, scene.Maze, options, progress); err != nil {
						return err
					}
				}
				scene.Moment, scene.Wrong, scene.Legal = run.At(run.Len()), model.Cell{}, nil
			}
			return render.Export(ctx, out, kind, scene, progress)
		}, func() {})
	})
}
