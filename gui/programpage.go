package gui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/grading/check"
	"findapath/internal/grading/trial"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/trying"
)

// programPanels are those that only the page of the student's program has.
type programPanels struct {
	toolbar *panels.Toolbar
	results *panels.Results
	input   *panels.Text
	blank   *widgets.Fill
}

func (p *pages) newProgramPanels() programPanels {
	mode := p.views.ws.Program
	return programPanels{
		toolbar: panels.NewToolbar(p.kit, panels.ToolbarActions{
			Left:  p.table.FindAll(programID, assignmentID, programSearchID),
			Right: p.table.FindAll(drawMazeID, testAgainID, zoomOutID, zoomInID, fitID),
			Spare: []actions.ID{zoomOutID, zoomInID, fitID, drawMazeID, testAgainID},
		}),
		results: panels.NewResults(p.kit, func(index int) { mode.Show(choicesIn(mode.Trial())[index]) }),
		input:   panels.NewText(panels.Shrinks),
		blank:   widgets.NewFill(look.Desk),
	}
}

// programPage reads from left to right: the mazes and the program's input, the replay, the verdict and its output.
func (p *pages) programPage(mode *modes.Program) page {
	shown := mode.Shown()
	made := page{toolbar: p.program.toolbar, isWide: true, isOutOfDate: func() bool { return mode.Shown() != shown }}
	if mode.Trial() == nil {
		made.top = p.advicePane("How to test", p.howToTest())
		return made
	}

	made.index = []*sidePane{p.resultsPane(mode)}
	made.top = p.advicePane("Verdict", p.verdictOnProgram(mode.Trial(), shown))
	summary := mode.Trial().Summary
	if mode.Trial().IsOver() && shown.Choice == (modes.Choice{}) && shown.Run == nil {
		made.cover = &cover{object: p.program.blank, refresh: func() {}} // no maze has anything to do with it
	}
	switch {
	case shown.Run != nil:
		made.index = append(made.index, p.inputPane(shown.Run.Result))
		made.left = p.outputPane(shown.Run.Review, false, ownOutput)
		if shown.Run.HasLog() {
			made.right = p.storesPane()
		}
	case summary != nil && summary.BuildFailure != nil && summary.BuildFailure.Log != "":
		made.left = p.buildLogPane(summary.BuildFailure.Log)
	}
	return made
}

// choicesIn lists the whole trial, the student's own maze, and then every other maze.
func choicesIn(t *trying.Trial) []modes.Choice {
	choices := []modes.Choice{{}, {IsOwnMaze: true}}
	for _, result := range t.Results {
		choices = append(choices, modes.Choice{Result: result})
	}
	return choices
}

// showNextResult is the keyboard's way through the list.
func showNextResult(mode *modes.Program, rows int) {
	choices := choicesIn(mode.Trial())
	next := slices.Index(choices, mode.Chosen()) + rows
	if next >= 0 && next < len(choices) {
		mode.Show(choices[next])
	}
}

func (p *pages) resultsPane(mode *modes.Program) *sidePane {
	return p.newPane(resultsPaneID, p.program.results.Object(), func() string {
		choices := choicesIn(mode.Trial())
		rows := []panels.ResultRow{rowOfTrial(mode.Trial()), rowOfOwnMaze(mode.Shown())}
		for _, choice := range choices[len(rows):] {
			rows = append(rows, rowOf(check.Printable(choice.Result.Name), choice.Result))
		}
		p.program.results.Show(rows, slices.Index(choices, mode.Chosen()))
		return "Mazes"
	})
}

var verdictWords = map[trial.Verdict]string{
	trial.Wrong:         "wrong",
	trial.Unreadable:    "unreadable",
	trial.Crashed:       "crashed",
	trial.TimedOut:      "timed out",
	trial.TooMuchOutput: "endless",
}

func rowOf(name string, result *trial.Result) panels.ResultRow {
	row := panels.ResultRow{Name: name, Verdict: verdictWords[result.Verdict], Icon: look.WrongIcon}
	switch {
	case result.IsSkipped:
		row.Verdict = "not run"
		row.Icon = look.WaitingIcon
	case result.NeedsLog:
		row.Verdict = "needs a log"
		row.Icon = look.UnsureIcon
	case result.Verdict == trial.Correct:
		row.Icon = look.RightIcon
	case result.Verdict == trial.Unreadable:
		row.Icon = look.UnsureIcon
	}
	return row
}

func rowOfTrial(t *trying.Trial) panels.ResultRow {
	switch {
	case !t.IsOver():
		return panels.ResultRow{Name: "Testing…", Icon: look.WaitingIcon}
	case t.Summary == nil && t.Telling() != nil:
		return rowOf("Smallest so far", t.Telling())
	case t.Summary == nil:
		return panels.ResultRow{Name: "No verdict", Icon: look.UnsureIcon}
	case t.Summary.BuildFailure != nil:
		return panels.ResultRow{Name: "Does not build", Icon: look.WrongIcon}
	case t.Summary.Smallest == nil && t.Summary.Caution != "":
		return panels.ResultRow{Name: "Right, with a warning", Icon: look.UnsureIcon}
	case t.Summary.Smallest == nil:
		return panels.ResultRow{Name: "No failure", Icon: look.RightIcon}
	}
	smallest := t.Summary.Smallest
	if t.Telling() != smallest {
		return panels.ResultRow{Name: "In another form?", Icon: look.UnsureIcon}
	}
	row := rowOf("Smallest failure", smallest)
	row.Verdict = fmt.Sprintf("%d×%d", smallest.Maze.Rows(), smallest.Maze.Cols())
	return row
}

func rowOfOwnMaze(shown *modes.Shown) panels.ResultRow {
	const name = "Draw your own"
	if shown.IsOwnMaze && shown.Run != nil {
		return rowOf(name, shown.Run.Result)
	}
	return panels.ResultRow{Name: name, Icon: theme.DocumentCreateIcon()}
}

func (p *pages) inputPane(result *trial.Result) *sidePane {
	const mostBytes = 256 << 10
	text := result.Input.Text
	if len(text) > mostBytes {
		text = text[:mostBytes] + "…"
	}
	var lines []panels.PreviewLine
	for _, line := range modes.PrintableLines(text) {
		lines = append(lines, panels.PreviewLine{Text: line})
	}
	p.program.input.Show(lines)
	return p.newPane(inputPaneID, p.program.input.Object(), func() string { return "It was given" })
}

func (p *pages) buildLogPane(log string) *sidePane {
	lines := modes.PrintableLines(log)
	isError := func(line string) bool { return strings.Contains(strings.ToLower(line), "error") }
	firstError := slices.IndexFunc(lines, isError) + 1
	p.output.Show(panels.OutputView{Lines: lines, WrongLine: firstError})
	return p.newPane(outputPaneID, p.output.Object(), func() string {
		p.output.ShowStep(firstError)
		return "What the build printed"
	})
}

func (p *pages) howToTest() panels.AdviceView {
	return panels.AdviceView{
		Headline: "Find the smallest maze that breaks your program",
		Colour:   look.Note,
		Paragraphs: []string{
			"Drop your program on this window. It is built, run on many mazes, and tested again whenever you save it.",
			"C, C++, Java and Python need no set-up, and nor does a Makefile. Your own folder is never written to.",
		},
		Offers: []panels.Offer{
			{Action: p.table.Find(chooseProgramID)},
			{Action: p.table.Find(starterID)},
			{Action: p.table.Find(openAssignmentID), Preview: "If you were given one, or a kit, you can drop it here."},
		},
		Footnote: "With no assignment, your program gets the name of a maze in the lectures' format, " +
			"and prints its path as (1,1) (2,1) (2,2).",
	}
}
