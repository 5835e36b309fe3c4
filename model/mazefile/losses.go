package mazefile

import (
	"slices"

	"findapath/model"
)

// feature is something that a maze may have and a format may lack, as a noun phrase.
type feature string

const (
	startAndEnd feature = "the start and the end"
	endOnStart  feature = "an end that is on the start"
	coins       feature = "coins"
	costs       feature = "cell costs"
)

// Losses lists what m has and the format cannot hold, each as a noun phrase.
func Losses(m *model.Maze, format Format) []string {
	chosen, err := writerOf(format)
	if err != nil || len(chosen.lacks) == 0 {
		return nil
	}
	has := featuresOf(m)
	var losses []string
	for _, lacking := range chosen.lacks {
		if has[lacking] {
			losses = append(losses, string(lacking))
		}
	}
	return losses
}

func featuresOf(m *model.Maze) map[feature]bool {
	var hasTile [256]bool
	for _, tile := range m.Tiles() {
		hasTile[tile] = true
	}
	return map[feature]bool{
		startAndEnd: true,
		endOnStart:  m.Start() == m.End(),
		coins:       hasTile[model.Coin],
		costs:       slices.Contains(hasTile[model.Ground(2):model.Ground(model.MaxCost)+1], true),
	}
}
