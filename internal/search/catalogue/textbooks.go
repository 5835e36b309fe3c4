package catalogue

import "fmt"

// This file describes searches from other textbooks. The app never runs them, so they have no loop and are in no
// menu, but it replays a student's log of one.

// PushAll returns the entry of "BFS with a stack".
func PushAll() *Entry { return pushAll }

// MarkingOnRemoval describes a search that marks a cell only when it leaves the stack or queue, so that the cell
// may wait there more than once. neighbours says which are added, as in "unvisited neighbour".
// If skipsVisited is false, a cell that leaves for a second time is worked on again.
func MarkingOnRemoval(frontier Frontier, neighbours string, skipsVisited bool) *Entry {
	add, remove := frontier.Verbs()
	store := frontier.Noun()
	name := "Push-all DFS that marks on pop"
	nextCell, place := "top", "on top"
	added, removed := "pushed", "popped"
	if frontier == Queue {
		name = "BFS that marks on removal"
		nextCell, place = "front", "in front"
		added, removed = "added", "removed"
	}
	addedUnmarked := added + ", but not yet marked."
	marking := "mark it visited, even if it was"
	again := Remark{Line: 2, AlsoNext: true, Text: "$cell is " + removed + " again, and nothing skips it."}
	if skipsVisited {
		marking = "if unvisited: mark it; else: skip it"
		again.Text = "$cell is " + removed + ", but it is $barred, so it is skipped."
	}

	loopGoesOn := Remark{
		Line: 1,
		Text: fmt.Sprintf("The %s is not empty and its %s, $cell, is not the end, so the loop goes on.",
			store, nextCell),
	}
	return &Entry{
		Name:     name,
		Frontier: frontier,
		Marking:  OnRemoval,
		Recovery: WalkBack,
		Pseudocode: &Listing{Title: name, Lines: []Line{
			0: {0, add + " the start"},
			1: {0, fmt.Sprintf("while %s not empty, end not %s:", store, place)},
			2: {1, fmt.Sprintf("%s the %s cell", remove, nextCell)},
			3: {1, marking},
			4: {1, "for each " + neighbours + " of it:"},
			5: {2, add + " it, without marking it"},
		}},
		Narration: Narration{
			Begin: []Remark{{Line: 0, Text: "The search begins at the start, so $cell is " + added + "."}},
			Remove: []Remark{
				loopGoesOn,
				{Line: 2, AlsoNext: true, Text: "$cell is " + removed + ", and only now is it marked visited."},
			},
			IdleRemove: []Remark{loopGoesOn, again},
			Add: []Remark{
				{Line: 4, Text: neighbourIsFound.Text},
				{Line: 5, Text: "$cell is an unvisited neighbour of $from, so it is " + addedUnmarked},
			},
			IdleAdd: []Remark{
				{Line: 4, Text: neighbourIsFound.Text},
				{Line: 5, Text: "$cell is $barred, but that is tested only later, so it is " + added + "."},
			},
		},
	}
}

// Recursive describes a depth-first search whose stack is that of its calls. neighbours says on which it calls
// itself, as in "unvisited neighbour". If unmarks is set, a call that fails leaves its cell unvisited again.
func Recursive(neighbours string, unmarks bool) *Entry {
	const name = "Recursive DFS"
	marking := OnCall
	lastLine := "return false"
	failure := "No neighbour of $cell leads to the end, so its call returns."
	if unmarks {
		marking = DuringCall
		lastLine = "unmark the cell; return false"
		failure = "No neighbour of $cell leads to the end, so it is unmarked and its call returns."
	}
	call := Remark{Line: 4, Text: "Looking $direction from $from, the search calls itself on $cell."}
	return &Entry{
		Name:     name,
		Frontier: Stack,
		Marking:  marking,
		Recovery: PourStack,
		Pseudocode: &Listing{Title: name, Lines: []Line{
			0: {0, "search(cell), first on the start:"},
			1: {1, "if blocked or visited: return false"},
			2: {1, "mark it; if it is the end: return true"},
			3: {1, "for each " + neighbours + " of it:"},
			4: {2, "if search(neighbour): return true"},
			5: {1, lastLine},
		}},
		Narration: Narration{
			Begin:      []Remark{{Line: 0, Text: "The first call is on the start, $cell, which is marked visited."}},
			Add:        []Remark{call, {Line: 2, Text: "$from makes a call on $cell, which is marked visited."}},
			IdleAdd:    []Remark{call},
			Remove:     []Remark{{Line: 5, Text: failure}},
			IdleRemove: []Remark{{Line: 1, Text: "$cell is $barred, so this call returns at once."}},
		},
	}
}
