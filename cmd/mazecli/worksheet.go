package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/internal/lesson/worksheet"
	"findapath/internal/render"
	"findapath/model"
	"findapath/model/mazefile"
)

type worksheetFlags struct {
	options     worksheet.Options
	size        string
	namesPath   string
	namesColumn string
	output, key string
	asJSON      bool

	warnings []mazefile.Warning
}

func worksheetCommand() *cobra.Command {
	flags := &worksheetFlags{options: worksheet.Options{Algorithm: algo.DFS, Paper: render.A4, Versions: 1}}
	cmd := &cobra.Command{
		Use:   "worksheet -o SHEETS.pdf [--key KEY.pdf]",
		Short: "Make sheets for doing a search by hand, a different maze for each student",
		Long: "Make sheets for doing a search by hand, a different maze for each student.\n" +
			"All need about the same work, make depth-first search pop, and give it the longer path.",
		Example: "  mazecli worksheet --algo dfs --size 5x7 --versions 30 --seed 4 -o sheet.pdf --key key.pdf\n" +
			"  mazecli worksheet --algo bfs --names roster.csv --paper letter -o sheet.pdf --key key.pdf",
		Args: arguments(),
		RunE: flags.run,
	}
	options := &flags.options
	addChoice(cmd, &options.Algorithm, "algo", "the search", worksheet.Searches())
	cmd.Flags().Var((*orderFlag)(&options.Order), "order",
		"the order in which neighbours are tried (default down, right, up, left)")
	cmd.Flags().StringVar(&flags.size, "size", "5x7", "`ROWSxCOLS`")
	cmd.Flags().Var((*wholeFlag)(&options.Versions), "versions", "how many sheets; any beyond --names have no name")
	cmd.Flags().StringVar(&flags.namesPath, "names", "", "a `FILE` with a name a line, or a roster as CSV")
	cmd.Flags().StringVar(&flags.namesColumn, "names-column", "",
		"the `HEADING` or the number of the column of names, or several with commas (default it is looked for)")
	cmd.Flags().Var((*seedFlag)(&options.Seed), "seed",
		"the same number or word gives the same sheets (default a new one, which is printed)")
	addChoice(cmd, &options.Paper, "paper", "the size of a page", render.Papers())
	cmd.Flags().StringVar(&options.Title, "title", "", "the `TEXT` at the top of each sheet (default names the search)")
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the PDF `FILE` for the sheets")
	_ = cmd.MarkFlagRequired("output")
	cmd.Flags().StringVar(&flags.key, "key", "", "the PDF `FILE` for the answers")
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

func (flags *worksheetFlags) run(cmd *cobra.Command, _ []string) error {
	options := &flags.options
	var err error
	options.Rows, options.Cols, err = parseSize(flags.size)
	if err != nil {
		return err
	}
	err = flags.checkOutputs(cmd)
	if err != nil {
		return err
	}
	err = flags.readNames(cmd)
	if err != nil {
		return err
	}
	isNewSeed := !cmd.Flags().Changed("seed")
	if isNewSeed {
		options.Seed = rand.Uint64N(1_000_000)
	}
	set, err := worksheet.New(cmd.Context(), *options)
	if err != nil {
		return err
	}
	if isNewSeed {
		cmd.PrintErrln("seed:", options.Seed)
	}
	for _, warning := range set.Warnings {
		flags.warn(cmd, 0, warning)
	}

	progress := newProgressLine(cmd, "drawing")
	err = set.Save(cmd.Context(), flags.output, flags.key, progress.show)
	progress.clear()
	if err != nil || !flags.asJSON {
		return err
	}
	return printJSON(cmd, flags.answer(set))
}

func (flags *worksheetFlags) checkOutputs(cmd *cobra.Command) error {
	paths := []string{flags.output}
	if cmd.Flags().Changed("key") {
		paths = append(paths, flags.key)
	}
	for _, path := range paths {
		if flags.namesPath != "" && replacesInput(cmd, flags.namesPath, path) {
			return fmt.Errorf("%s is also the input, and replacing it would lose the names; name another file", path)
		}
		if !strings.EqualFold(filepath.Ext(path), string(render.PDF)) {
			return fmt.Errorf("the name %q must end in .pdf", path)
		}
	}
	return nil
}

func (flags *worksheetFlags) readNames(cmd *cobra.Command) error {
	if !cmd.Flags().Changed("names") {
		if flags.namesColumn != "" {
			return errors.New("--names-column needs --names")
		}
		return nil
	}
	roster, err := readInput(cmd, flags.namesPath, func(r io.Reader) (worksheet.Roster, error) {
		return worksheet.ReadNames(r, flags.namesColumn)
	})
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("versions") && flags.options.Versions < len(roster.Names) {
		return fmt.Errorf("there are %d names, so --versions cannot be %d", len(roster.Names), flags.options.Versions)
	}
	flags.options.Names = roster.Names
	for _, warning := range roster.Warnings {
		flags.warn(cmd, warning.Line, warning.Message)
	}
	return nil
}

func (flags *worksheetFlags) warn(cmd *cobra.Command, line int, message string) {
	warn(cmd, flags.namesPath, line, "warning: "+message)
	flags.warnings = append(flags.warnings, mazefile.Warning{Line: line, Message: message})
}

type worksheetJSON struct {
	Output   string             `json:"output"`
	Key      string             `json:"key"`
	Algo     algo.Algorithm     `json:"algo"`
	Order    algo.Order         `json:"order"`
	Seed     uint64             `json:"seed"`
	Versions []versionJSON      `json:"versions"`
	Warnings []mazefile.Warning `json:"warnings"`
}

type versionJSON struct {
	Number int      `json:"number"`
	Name   string   `json:"name"`
	Rows   int      `json:"rows"`
	Cols   int      `json:"cols"`
	Start  [2]int   `json:"start"`
	End    [2]int   `json:"end"`
	Walls  [][2]int `json:"walls"`
	Steps  int      `json:"steps"`
	Path   [][2]int `json:"path"`
}

func (flags *worksheetFlags) answer(set *worksheet.Set) worksheetJSON {
	answer := worksheetJSON{
		Output:   flags.output,
		Key:      flags.key,
		Algo:     set.Algorithm,
		Order:    set.Order,
		Seed:     set.Seed,
		Warnings: neverNull(flags.warnings),
	}
	for _, version := range set.All {
		answer.Versions = append(answer.Versions, newVersionJSON(version))
	}
	return answer
}

func newVersionJSON(version worksheet.Version) versionJSON {
	maze := version.Maze
	pair := func(cell model.Cell) [2]int { return [2]int{cell.Row, cell.Col} }
	value := versionJSON{
		Number: version.Number,
		Name:   cmp.Or(version.Name, version.Label()),
		Rows:   maze.Rows(),
		Cols:   maze.Cols(),
		Start:  pair(maze.Start()),
		End:    pair(maze.End()),
		Walls:  [][2]int{},
		Steps:  len(version.Result.Log),
	}
	for row := 1; row <= maze.Rows(); row++ {
		for i, tile := range maze.Row(row) {
			if tile == model.Wall {
				value.Walls = append(value.Walls, [2]int{row, i + 1})
			}
		}
	}
	for _, cell := range version.Result.Path {
		value.Path = append(value.Path, pair(maze.Cell(cell)))
	}
	return value
}
