package document

import "findapath/model"

// Tool is what a stroke does: move a mark, or paint a tile.
type Tool struct {
	Mark Mark
	Tile model.Tile
}

// Mark is the start or the end.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	StartMark
	EndMark
)

// The tools that are always at hand.
var (
	WallTool  = Tool{Tile: model.Wall}
	EraseTool = Tool{Tile: model.Open}
	CoinTool  = Tool{Tile: model.Coin}
	StartTool = Tool{Mark: StartMark}
	EndTool   = Tool{Mark: EndMark}
)

// CostTool paints open ground of a cost from 1 to 9.
func CostTool(cost int) Tool { return Tool{Tile: model.Ground(cost)} }

// Paints reports whether the tool changes tiles, rather than move a mark.
func (t Tool) Paints() bool { return t.Mark == NoMark }

// ToolAt returns what a press on a cell does while a tool is chosen. A mark that is missing is placed first,
// a press on a mark picks it up, and a press on a wall or a coin with its own tool erases.
func (d *Document) ToolAt(cell model.Cell, chosen Tool) Tool {
	isStart := cell == d.maze.Start()
	isEnd := cell == d.maze.End()
	canToggle := chosen == WallTool || chosen == CoinTool
	switch {
	case d.missing.Start:
		return StartTool
	case d.missing.End:
		return EndTool
	case isEnd && (!isStart || chosen == EndTool):
		return EndTool
	case isStart:
		return StartTool
	case canToggle && d.maze.At(cell) == chosen.Tile:
		return EraseTool
	}
	return chosen
}
