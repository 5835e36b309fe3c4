package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/lesson"
	"findapath/internal/oplog"
	"findapath/internal/platform/memory"
	"findapath/internal/search/replay"
	"findapath/model"
	"findapath/model/mazefile"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve FILE",
		Short:   "Print a maze and the path that a search finds",
		Example: "  mazecli solve maze.txt --algo bfs\n  mazecli solve maze.txt --order RDLU --trace --json",
		Args:    arguments("FILE"),
	}
	search, read, asJSON := addSearchFlags(cmd, algo.DFS), addReadFlags(cmd), addJSONFlag(cmd)
	trace := cmd.Flags().Bool("trace", false, "also print each stack or queue operation")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := readMaze(cmd, args[0], *read)
		if err != nil {
			return err
		}
		if file.Maze.Rows()*file.Maze.Cols() > 1<<20 {
			memory.GiveBack() // the file's text, before the search needs room
		}
		result, err := (&algo.Solver{Record: *trace}).Solve(cmd.Context(), file.Maze, *search)
		if err != nil {
			return err
		}
		if caveat := lesson.Caveat(*search, lesson.HasCosts(file.Maze)); caveat != "" {
			cmd.PrintErrln("note:", caveat)
		}
		s := solution{bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16), file, search.Algorithm, result}
		if *asJSON {
			err = s.printJSON()
		} else {
			err = s.printText()
		}
		if err == nil && !result.Found() {
			return errNegative
		}
		return err
	}
	return cmd
}

// solution prints as it goes, since a path or a trace may have millions of cells.
// The writer keeps its first error for Flush.
type solution struct {
	out       *bufio.Writer
	file      *mazefile.File
	algorithm algo.Algorithm
	algo.Result
}

func (s solution) print(text string) { _, _ = s.out.WriteString(text) }

func (s solution) printCell(open string, index model.Index, shut string) {
	cell := s.file.Maze.Cell(index)
	text := strconv.AppendInt(append(s.out.AvailableBuffer(), open...), int64(cell.Row), 10)
	text = strconv.AppendInt(append(text, ','), int64(cell.Col), 10)
	_, _ = s.out.Write(append(text, shut...))
}

func (s solution) verb(e oplog.Event) string {
	if s.algorithm == algo.DFS {
		return [...]string{oplog.Add: "push", oplog.Remove: "pop"}[e.Op()]
	}
	return [...]string{oplog.Add: "add", oplog.Remove: "remove", oplog.Update: "update"}[e.Op()]
}

func (s solution) printText() error {
	m := s.file.Maze
	if err := mazefile.WriteHeaded(s.out, m); err != nil {
		return err
	}
	for _, e := range s.Log {
		s.print(s.verb(e))
		s.printCell(" (", e.Index(), ")\n")
	}
	s.print(fmt.Sprintln(lesson.Outcome(s.Result, replay.Coins(m, s.Path))))
	for i, cell := range s.Path {
		if i < len(s.Path)-1 {
			s.printCell("(", cell, ") ")
		} else {
			s.printCell("(", cell, ")\n")
		}
	}
	return s.out.Flush()
}

func (s solution) printJSON() error {
	m := s.file.Maze
	head, err := json.Marshal(struct {
		Rows     int                `json:"rows"`
		Cols     int                `json:"cols"`
		Start    [2]int             `json:"start"`
		End      [2]int             `json:"end"`
		Algo     algo.Algorithm     `json:"algo"`
		Found    bool               `json:"found"`
		Moves    int                `json:"moves"`
		Cost     float64            `json:"cost"`
		Visited  int                `json:"visited"`
		Coins    int                `json:"coins"`
		Warnings []mazefile.Warning `json:"warnings"`
	}{
		m.Rows(), m.Cols(), [2]int{m.Start().Row, m.Start().Col}, [2]int{m.End().Row, m.End().Col}, s.algorithm,
		s.Found(), s.Moves(), math.Round(s.Cost*1e8) / 1e8, s.Visited, replay.Coins(m, s.Path), orEmpty(s.file.Warnings),
	})
	if err != nil {
		return fmt.Errorf("encoding the result: %w", err)
	}
	s.print(string(head[:len(head)-1]) + `,"path":[`)
	for i, cell := range s.Path {
		s.printCell(",["[1-min(i, 1):], cell, "]")
	}
	if s.Log != nil {
		s.print(`],"steps":[`)
		for i, e := range s.Log {
			s.print(`,{"op":"`[1-min(i, 1):])
			s.print(s.verb(e))
			s.printCell(`","cell":[`, e.Index(), "]}")
		}
	}
	s.print("]}\n")
	return s.out.Flush()
}
