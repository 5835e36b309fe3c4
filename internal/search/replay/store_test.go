package replay

import (
	"testing"

	"findapath/algo"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

// BenchmarkListingAStack lists a screenful from anywhere in the stack, at steps all along the timeline.
func BenchmarkListingAStack(b *testing.B) {
	const side, screenful = 4096, 40
	maze := mazetest.Open(side, side)
	maze.Set(model.Cell{Row: side - 1, Col: side}, model.Wall) // with the end shut in, every cell is visited
	maze.Set(model.Cell{Row: side, Col: side - 1}, model.Wall)
	for _, algorithm := range []algo.Algorithm{algo.DFS, algo.PushAll} {
		run, err := Record(b.Context(), maze, algo.Options{Algorithm: algorithm}, nil)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(string(algorithm), func(b *testing.B) {
			random := mazetest.Seeded(1)
			for b.Loop() {
				stack := run.At(random.IntN(len(run.Log))).Stores()[0]
				stack.Entries(random.IntN(stack.Len+1), screenful)
			}
		})
	}
}
