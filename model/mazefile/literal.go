package mazefile

import "bytes"

// literalRows finds the rows of an array literal: [[0,1],[1,0]], {{0,1},{1,0}} or a list of quoted strings.
// It reports whether the rows are strings, in which every character is a cell.
func literalRows(t *text) (rows []span, areStrings bool) {
	head := t.data[:min(len(t.data), 1<<16)]
	if bytes.ContainsAny(head, "[{(") {
		if rows = longestList(t, "[{(", "]})"); len(rows) > 1 && !bytes.ContainsAny(t.at(rows[0]), "\"'") || isCharacterRows(t, rows) {
			return rows, false
		}
	}
	if bytes.ContainsAny(head, `"'`) {
		if rows = longestList(t, `"'`, `"'`); len(rows) > 1 && isStringRows(t, rows) {
			return rows, true
		}
	}
	return nil, false
}

// isCharacterRows reports whether the lists hold short quoted symbols, as in {'#','.'}.
func isCharacterRows(t *text, rows []span) bool {
	if len(rows) < 2 {
		return false
	}
	_, ok := (&splitter{text: t, separator: ','}).split(t.at(rows[0]))
	return ok
}

// isStringRows tells rows in quotes from a table's cells in quotes, which are short, numbers or words.
func isStringRows(t *text, rows []span) bool {
	for _, row := range rows[:min(len(rows), 100)] {
		content := t.at(row)
		if len(content) < 3 || t.isProse(content) || bytes.Contains(content, []byte(".0")) {
			return false
		}
	}
	return true
}

// longestList returns the longest run of innermost bracketed items that have only commas,
// white space and comments between them. A run with nothing longer than a pair is no maze.
func longestList(t *text, openers, closers string) []span {
	var (
		opens, closes      [256]bool
		best, run          []span
		bestBytes, size    int
		inside, stray      bool
		inComment, hasRows bool
		item               span
	)
	for i := range len(openers) {
		opens[openers[i]], closes[closers[i]] = true, true
	}
	endRun := func() {
		if hasRows && size > bestBytes {
			best, bestBytes = run, size
		}
		run, size, hasRows = nil, 0, false
	}
	line := uint32(1)
	for i, b := range t.data {
		switch {
		case b == '\n':
			line++
			inComment, inside = false, inside && openers != closers
		case inComment:
		case inside && closes[b]:
			item.to, inside, stray = uint32(i), false, false
			_, isPair := parsePair(t.at(item))
			run, size, hasRows = append(run, item), size+len(t.at(item)), hasRows || !isPair
			if len(run) > maxRawCells/8 {
				return nil
			}
		case opens[b]:
			if stray || inside {
				endRun()
			}
			item, inside, stray = span{from: uint32(i + 1), line: line}, true, false
		case inside:
		case b == '#' || b == '/':
			inComment = true
		case b != ',' && b != '+' && !isSpace(b):
			stray = true
		}
	}
	endRun()
	if 4*bestBytes < len(t.data) && (len(best) < 3 || len(t.data) > 1<<16) {
		return nil // a few brackets in a title
	}
	return best
}
