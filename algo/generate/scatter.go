package generate

import "findapath/model"

// scatter makes a third of the cells walls, less the percentage of them that loops asks for.
func scatter(maze *model.Maze, dice *random, loops int) {
	wallsIn300 := 100 - loops
	for row := 1; row <= maze.Rows(); row++ {
		tiles := maze.Row(row)
		for col := range tiles {
			if dice.below(300) < wallsIn300 {
				tiles[col] = model.Wall
			}
		}
	}
	clearStaircase(maze, dice)
}

// clearStaircase opens one random way from the start to the end that goes only down and right.
func clearStaircase(maze *model.Maze, dice *random) {
	here := maze.Start()
	maze.Set(here, model.Open)
	for here != maze.End() {
		rowsToGo := maze.Rows() - here.Row
		colsToGo := maze.Cols() - here.Col
		if dice.below(rowsToGo+colsToGo) < rowsToGo {
			here.Row++
		} else {
			here.Col++
		}
		maze.Set(here, model.Open)
	}
}
