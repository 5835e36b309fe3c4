package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/internal/search/catalogue"
	"findapath/internal/search/replay"
	"findapath/model"
	"findapath/model/mazefile"
)

// solution prints as it goes, since a path or a trace may have millions of cells.
// The writer keeps its first error for Flush.
type solution struct {
	out    *bufio.Writer
	file   *mazefile.File
	search *catalogue.Entry
	algo.Result
}

func (s solution) print(text string) { _, _ = s.out.WriteString(text) }

// printCell prints "row,col" between two texts. Unlike fmt, it allocates nothing.
func (s solution) printCell(before string, index model.Index, after string) {
	cell := s.file.Maze.Cell(index)
	text := append(s.out.AvailableBuffer(), before...)
	text = strconv.AppendInt(text, int64(cell.Row), 10)
	text = append(text, ',')
	text = strconv.AppendInt(text, int64(cell.Col), 10)
	text = append(text, after...)
	_, _ = s.out.Write(text)
}

func (s solution) verb(event oplog.Event) string {
	add, remove := s.search.Frontier.Verbs()
	switch event.Op() {
	case oplog.Add:
		return add
	case oplog.Remove:
		return remove
	}
	return "update"
}

func (s solution) printText() error {
	m := s.file.Maze
	if err := mazefile.WriteHeaded(s.out, m); err != nil {
		return err
	}
	for _, event := range s.Log {
		s.print(s.verb(event))
		s.printCell(" (", event.Index(), ")\n")
	}
	s.print(fmt.Sprintln(lesson.OutcomeOf(s.Result, replay.Coins(m, s.Path))))
	for i, cell := range s.Path {
		if i < len(s.Path)-1 {
			s.printCell("(", cell, ") ")
		} else {
			s.printCell("(", cell, ")\n")
		}
	}
	return s.out.Flush()
}

// solutionJSON is all but the path and the steps, which are printed after it.
type solutionJSON struct {
	Rows     int                `json:"rows"`
	Cols     int                `json:"cols"`
	Start    [2]int             `json:"start"`
	End      [2]int             `json:"end"`
	Algo     string             `json:"algo"`
	Found    bool               `json:"found"`
	Moves    int                `json:"moves"`
	Cost     float64            `json:"cost"`
	Visited  int                `json:"visited"`
	Coins    int                `json:"coins"`
	Warnings []mazefile.Warning `json:"warnings"`
}

func (s solution) printJSON() error {
	m := s.file.Maze
	head, err := json.Marshal(solutionJSON{
		Rows:     m.Rows(),
		Cols:     m.Cols(),
		Start:    [2]int{m.Start().Row, m.Start().Col},
		End:      [2]int{m.End().Row, m.End().Col},
		Algo:     s.search.ID,
		Found:    s.Found(),
		Moves:    s.Moves(),
		Cost:     math.Round(s.Cost*1e8) / 1e8,
		Visited:  s.Visited,
		Coins:    replay.Coins(m, s.Path),
		Warnings: neverNull(s.file.Warnings),
	})
	if err != nil {
		return fmt.Errorf("encoding the result: %w", err)
	}
	s.print(strings.TrimSuffix(string(head), "}"))
	s.printPathJSON()
	if s.Log != nil {
		s.printStepsJSON()
	}
	s.print("}\n")
	return s.out.Flush()
}

func (s solution) printPathJSON() {
	s.print(`,"path":[`)
	for i, cell := range s.Path {
		if i > 0 {
			s.print(",")
		}
		s.printCell("[", cell, "]")
	}
	s.print("]")
}

func (s solution) printStepsJSON() {
	s.print(`,"steps":[`)
	for i, event := range s.Log {
		if i > 0 {
			s.print(",")
		}
		s.print(`{"op":"`)
		s.print(s.verb(event))
		s.printCell(`","cell":[`, event.Index(), "]}")
	}
	s.print("]")
}
