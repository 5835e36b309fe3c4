package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"findapath/algo/generate"
	"findapath/model/mazefile"
)

type generateFlags struct {
	options generate.Options
	size    string
	output  string
	asJSON  bool
}

func generateCommand() *cobra.Command {
	flags := &generateFlags{options: generate.Options{Kind: generate.Backtracker, Loops: generate.DefaultLoops}}
	cmd := &cobra.Command{
		Use:     "generate --kind KIND --size ROWSxCOLS [-o FILE]",
		Short:   "Make a maze from a seed, in the course's format",
		Example: "  mazecli generate --kind prim --size 21x31 --seed 7 -o prim.maze",
		Args:    arguments(),
		RunE:    flags.run,
	}
	addChoice(cmd, &flags.options.Kind, "kind", "how to make it", generate.Kinds())
	cmd.Flags().StringVar(&flags.size, "size", "15x21", "`ROWSxCOLS`")
	cmd.Flags().Var((*seedFlag)(&flags.options.Seed), "seed",
		"the same number or word gives the same maze (default a new one, which is printed)")
	cmd.Flags().Var((*wholeFlag)(&flags.options.Loops), "loops", "the `PERCENT` of the remaining walls to open")
	addOutputFlag(cmd, &flags.output)
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

func (flags *generateFlags) run(cmd *cobra.Command, _ []string) error {
	if flags.asJSON && isStdout(flags.output) {
		return errJSONNeedsFile
	}
	options := flags.options
	var err error
	options.Rows, options.Cols, err = parseSize(flags.size)
	if err != nil {
		return err
	}
	isNewSeed := !cmd.Flags().Changed("seed")
	if isNewSeed {
		options.Seed = rand.Uint64N(1_000_000)
	}
	m, err := generate.New(cmd.Context(), options)
	if err != nil {
		return err
	}
	if isNewSeed {
		cmd.PrintErrln("seed:", options.Seed)
	}

	err = writeOutput(cmd, flags.output, func(w io.Writer) error { return mazefile.Write(w, m, mazefile.Course) })
	if err != nil || !flags.asJSON {
		return err
	}
	written := newWrittenJSON(flags.output, m, nil)
	written.Seed = &options.Seed
	return printJSON(cmd, written)
}

func parseSize(text string) (rows, cols int, err error) {
	plain := strings.NewReplacer("X", "x", "×", "x").Replace(text)
	rowText, colText, _ := strings.Cut(plain, "x")
	rows, rowErr := strconv.Atoi(rowText)
	cols, colErr := strconv.Atoi(colText)
	if rowErr != nil || colErr != nil {
		return 0, 0, fmt.Errorf("%q is not a size: write ROWSxCOLS, such as 21x31", text)
	}
	return rows, cols, nil
}
