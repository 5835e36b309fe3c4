// Package jsonmaze reads a JSON object that holds a maze: a grid or a list of rooms, and keys for its size and ends.
package jsonmaze

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/grid"
	"findapath/model/mazefile/internal/source"
)

// member is a key of the object, or of an object inside it.
type member struct {
	key   string
	value json.RawMessage
	from  int // where the value begins in the text
	line  int
}

// Read reads the object's longest array as the maze. A bare array is left to package grid.
func Read(text *source.Text) (*draft.Draft, error) {
	members := findMembers(text)
	var maze member
	for _, m := range members {
		isNested := m.value[0] == '[' && bytes.ContainsAny(m.value[1:], `[{"`)
		if isNested && !isEnd(m.key) && !isPath(m.key) && len(m.value) > len(maze.value) {
			maze = m
		}
	}
	if len(members) == 0 {
		return nil, draft.ErrOtherFormat
	}
	h := headingOf(members)
	switch {
	case maze.value == nil:
		return nil, draft.Refusef(0, "this JSON has no array that could be the maze's rows")
	case hasRooms(maze.value):
		return readRooms(maze, h)
	case isListOfObjects(maze.value):
		return nil, draft.Refusef(maze.line, "%q is a list of objects, which are not rows of rooms; "+
			"write the maze as an array of rows, or in the course's format", maze.key)
	case isListOfPositions(maze.value):
		return nil, draft.Refusef(maze.line, "%q is a list of positions, and nothing tells whether the row or x comes "+
			"first, or from what they count; write the maze as rows of cells, or in the course's format", maze.key)
	case bytes.Contains(maze.value, []byte(`\u`)):
		return nil, draft.Refusef(maze.line, `the rows have \u escapes; save the JSON with the characters themselves`)
	}
	keepOnly(text, maze)
	return grid.ReadArray(text, h)
}

func isPath(key string) bool { return slices.Contains([]string{"path", "solution"}, firstWord(key)) }

// findMembers returns nothing unless a valid object begins a line near the top.
func findMembers(text *source.Text) []member {
	linesTried := 0
	for span, line := range text.Lines() {
		from := int(span.From) + chars.Indent(line)
		rest, isObject := bytes.CutPrefix(text.Data[from:], []byte("{"))
		if isObject && bytes.HasPrefix(chars.TrimLeft(rest), []byte(`"`)) {
			return membersAt(text, from, 2)
		}
		linesTried++
		if linesTried > source.MaxLinesAbove || chars.Contains(line, '[') {
			break
		}
	}
	return nil
}

// membersAt lists the members of the object that begins somewhere in a text, and those of objects inside it.
func membersAt(text *source.Text, from, depth int) []member {
	const mostKeys = 100
	var object map[string]json.RawMessage
	if json.NewDecoder(bytes.NewReader(text.Data[from:])).Decode(&object) != nil || len(object) > mostKeys {
		return nil
	}
	var members []member
	for _, key := range slices.Sorted(maps.Keys(object)) {
		m := member{key: key, value: object[key]}
		afterKey := from + max(bytes.Index(text.Data[from:], []byte(`"`+key+`"`)), 0)
		m.from = afterKey + max(bytes.Index(text.Data[afterKey:], m.value), 0)
		m.line = 1 + chars.Count(text.Data[:m.from], '\n')
		members = append(members, m)
		if m.value[0] == '{' && depth > 1 && !isEnd(key) {
			members = append(members, membersAt(text, m.from, depth-1)...)
		}
	}
	return members
}

func isListOfObjects(array json.RawMessage) bool {
	return bytes.HasPrefix(chars.TrimLeft(array[1:]), []byte("{"))
}

// isListOfPositions reports whether an array has only pairs, and not all of 0 and 1.
func isListOfPositions(array json.RawMessage) bool {
	first, _, _ := bytes.Cut(array, []byte("]"))
	isOfPairs := chars.Count(first, '[') == 2 && chars.Count(first, ',') == 1 && !chars.Contains(first, '"')
	return isOfPairs && bytes.ContainsAny(array, "23456789")
}

// keepOnly blanks all of the text but one value, which keeps its lines.
func keepOnly(text *source.Text, kept member) {
	text.Data = text.Data[kept.from-(kept.line-1) : kept.from+len(kept.value)]
	for i := range kept.line - 1 {
		text.Data[i] = '\n'
	}
}
