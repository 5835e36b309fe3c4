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

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "generate --kind KIND --size ROWSxCOLS [-o FILE]",
		Short:   "Make a maze from a seed, in the course's format",
		Example: "  mazecli generate --kind prim --size 21x31 --seed 7 -o prim.maze",
		Args:    arguments(),
	}
	options := generate.Options{Kind: generate.Backtracker}
	addChoice(cmd, &options.Kind, "kind", "how to make it", generate.Kinds())
	size := cmd.Flags().String("size", "15x21", "`ROWSxCOLS`")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 0, "the same `N` gives the same maze (default a new one, which is printed)")
	cmd.Flags().IntVar(&options.Loops, "loops", generate.DefaultLoops, "the `PERCENT` of the remaining walls to open")
	output := cmd.Flags().StringP("output", "o", "", "the `FILE` to write (default standard output)")
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *asJSON && isStdout(*output) {
			return errJSONNeedsFile
		}
		if options.Rows, options.Cols, err = parseSize(*size); err != nil {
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
		err = withOutput(cmd, *output, func(w io.Writer) error { return mazefile.Write(w, m, mazefile.Course) })
		if err != nil || !*asJSON {
			return err
		}
		return printJSON(cmd, writtenJSON{Output: *output, Rows: m.Rows(), Cols: m.Cols(), Seed: &options.Seed, Warnings: orEmpty(nil)})
	}
	return cmd
}

func parseSize(text string) (rows, cols int, err error) {
	rowText, colText, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	rows, rowErr := strconv.Atoi(rowText)
	cols, colErr := strconv.Atoi(colText)
	if rowErr != nil || colErr != nil {
		return 0, 0, fmt.Errorf("%q is not a size: write ROWSxCOLS, such as 21x31", text)
	}
	return rows, cols, nil
}
