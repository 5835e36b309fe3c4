package jsonmaze

import (
	"bytes"
	"cmp"
	"encoding/json"

	"findapath/model"
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/heading"
	"findapath/model/mazefile/internal/sides"
)

// room has true or false for each side. Which of the two means a wall differs from file to file.
type room struct {
	North, East, South, West *bool
	Top, Right, Bottom, Left *bool
}

// trueSides reports false if a side is missing.
func (r room) trueSides() (sides.Set, bool) {
	var set sides.Set
	for side, value := range map[sides.Set]*bool{
		sides.North: cmp.Or(r.North, r.Top),
		sides.East:  cmp.Or(r.East, r.Right),
		sides.South: cmp.Or(r.South, r.Bottom),
		sides.West:  cmp.Or(r.West, r.Left),
	} {
		if value == nil {
			return 0, false
		}
		if *value {
			set |= side
		}
	}
	return set, true
}

// hasRooms reports whether an array is of rows of objects.
func hasRooms(array json.RawMessage) bool {
	row, isRow := bytes.CutPrefix(chars.TrimLeft(array[1:]), []byte("["))
	return isRow && bytes.HasPrefix(chars.TrimLeft(row), []byte("{"))
}

// readRooms goes by the border to tell whether true is a wall or a way through.
func readRooms(maze member, h *heading.Heading) (*draft.Draft, error) {
	var rooms [][]room
	if json.Unmarshal(maze.value, &rooms) != nil {
		return nil, notRooms(maze)
	}
	b, err := build(maze, rooms, 0)
	if err != nil {
		return nil, err
	}
	if b.Gaps > len(rooms)+len(rooms[0]) { // over half of the border
		b, err = build(maze, rooms, sides.All)
	}
	if err == nil {
		err = h.CheckSize(len(rooms), len(rooms[0]))
	}
	if err != nil {
		return nil, err
	}
	h.GiveRooms(b.Draft)
	return b.Draft, nil
}

// build turns the given sides from true to false, and the other way.
func build(maze member, rooms [][]room, turned sides.Set) (*sides.Builder, error) {
	b, err := sides.NewBuilder(len(rooms), len(rooms[0]), maze.line)
	if err != nil {
		return nil, err
	}
	for row := range rooms {
		for col, r := range rooms[row] {
			walls, isWhole := r.trueSides()
			if !isWhole || col >= len(rooms[0]) {
				return nil, notRooms(maze)
			}
			if err := b.Put(model.Cell{Row: row + 1, Col: col + 1}, walls^turned, maze.line); err != nil {
				return nil, err
			}
		}
	}
	return b, b.CheckWhole()
}

func notRooms(maze member) error {
	return draft.Refusef(maze.line, "%q has an object for each cell; that can be read only in rows of one length, "+
		"with true or false for each of north, east, south and west", maze.key)
}
