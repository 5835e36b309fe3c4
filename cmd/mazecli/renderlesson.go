package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"findapath/internal/lesson/handout"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
	"findapath/model/mazefile"
)

type handoutJSON struct {
	Output   string             `json:"output"`
	Scenes   int                `json:"scenes"`
	Warnings []mazefile.Warning `json:"warnings"`
}

// checkLessonFlags refuses what each scene says for itself, rather than pass over it.
func checkLessonFlags(cmd *cobra.Command, kind render.Kind) error {
	var err error
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		isPrintTheme := flag.Name == "theme" && flag.Value.String() == "print"
		if !isPrintTheme && !slices.Contains([]string{"output", "paper", "json"}, flag.Name) {
			err = fmt.Errorf("--%s is for a maze; a lesson's handout takes only --paper and --json", flag.Name)
		}
	})
	if kind != render.PDF {
		return errors.New("a lesson is drawn as a handout, whose name must end in .pdf")
	}
	return err
}

func (flags *renderFlags) writeHandout(cmd *cobra.Command, path string, kind render.Kind) error {
	err := checkLessonFlags(cmd, kind)
	if err != nil {
		return err
	}
	if replacesInput(cmd, path, flags.output) {
		return refuseToReplace(flags.output, "the lesson")
	}
	lesson, err := readInput(cmd, path, lessonfile.Read)
	if err != nil {
		return err
	}
	answer := handoutJSON{Output: flags.output, Scenes: len(lesson.Scenes), Warnings: neverNull(nil)}
	for _, warning := range handout.Warnings(lesson) {
		warn(cmd, path, 0, "warning: "+warning)
		answer.Warnings = append(answer.Warnings, mazefile.Warning{Message: warning})
	}
	err = writeOutput(cmd, flags.output, func(w io.Writer) error {
		return handout.Write(cmd.Context(), w, lesson, flags.paper)
	})
	if err != nil || !flags.asJSON {
		return err
	}
	return printJSON(cmd, answer)
}
