package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"findapath/algo"
	"findapath/model"
)

// choice is a flag that takes one of a few words, in either case.
type choice[T ~string] struct {
	value   *T
	allowed []T
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "NAME" }

func (c choice[T]) Set(text string) error {
	for _, word := range c.allowed {
		if strings.EqualFold(text, string(word)) {
			*c.value = word
			return nil
		}
	}
	return fmt.Errorf("choose from %s", strings.Join(c.words(), ", "))
}

func (c choice[T]) words() []string {
	words := make([]string, len(c.allowed))
	for i, word := range c.allowed {
		words[i] = string(word)
	}
	return words
}

func addChoice[T ~string](cmd *cobra.Command, value *T, name, usage string, allowed []T) {
	c := choice[T]{value: value, allowed: allowed}
	cmd.Flags().Var(c, name, usage+": "+strings.Join(c.words(), ", "))
	completions := cobra.FixedCompletions(c.words(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc(name, completions)
}

type cellFlag model.Cell

func (c *cellFlag) Type() string { return "ROW,COL" }

func (c *cellFlag) String() string {
	if c.Row == 0 {
		return ""
	}
	return model.Cell(*c).String()
}

func (c *cellFlag) Set(text string) error {
	cell, err := model.ParseCell(text)
	*c = cellFlag(cell)
	return err
}

type orderFlag algo.Order

func (o *orderFlag) Type() string   { return "DRUL" }
func (o *orderFlag) String() string { return string(*o) }

func (o *orderFlag) Set(text string) error {
	options, err := algo.Options{Order: algo.Order(strings.ToUpper(text))}.Complete()
	*o = orderFlag(options.Order)
	return err
}

// addSearchFlags takes the algorithm that options already has as the default.
func addSearchFlags(cmd *cobra.Command, options *algo.Options) {
	addChoice(cmd, &options.Algorithm, "algo", "the search", algo.Algorithms())
	cmd.Flags().Var((*orderFlag)(&options.Order), "order",
		"the order in which neighbours are tried (default down, right, up, left)")
	cmd.Flags().BoolVar(&options.Diagonal, "diagonal", false,
		"eight moves; a diagonal costs √2 and never cuts a wall's corner")
	addChoice(cmd, &options.Heuristic, "heuristic",
		"for astar and greedy (default manhattan, or octile with diagonals)", algo.Heuristics())
}

func addOutputFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVarP(path, "output", "o", "", "the `FILE` to write (default standard output)")
}

func addJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object, and nothing else")
}
