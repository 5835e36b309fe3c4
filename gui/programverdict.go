package gui

import (
	"fmt"
	"slices"
	"strings"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/internal/grading/check"
	"findapath/internal/grading/trial"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/trying"
)

// This file words the verdict on the student's program.

func (p *pages) verdictOnProgram(t *trying.Trial, shown *modes.Shown) panels.AdviceView {
	switch {
	case shown.Problem != nil:
		view := couldNotTry("Your program was not run on this maze", shown.Problem)
		if !t.Assignment.Rules().Allows(p.views.ws.Maze()) {
			view.Offers = []panels.Offer{{Action: p.table.Find(allowedMazeID)}}
		}
		return view
	case shown.IsOwnMaze && shown.Run == nil:
		return panels.AdviceView{Headline: "Running your program on this maze…", Colour: look.Note}
	case shown.Choice == modes.Choice{}:
		return p.verdictOnTrial(t, shown.Run)
	case shown.Run == nil:
		skipped := shown.Result
		return panels.AdviceView{Headline: skipped.Headline, Colour: look.Note, Paragraphs: []string{skipped.Message}}
	}
	view := p.verdictOnRun(shown.Run)
	if point := shown.Run.Result.Point; point != "" {
		view.Footnote = "Why this maze: " + point
	}
	return view
}

func couldNotTry(headline string, why error) panels.AdviceView {
	reason := check.Printable(phrase.Sentence(why.Error()))
	return panels.AdviceView{Headline: headline, Colour: look.Caution, Paragraphs: []string{reason}}
}

func (p *pages) verdictOnTrial(t *trying.Trial, run *modes.ProgramRun) panels.AdviceView {
	testAgain := []panels.Offer{{Action: p.table.Find(testAgainID)}}
	summary := t.Summary
	switch {
	case summary == nil && run != nil:
		view := p.verdictOnRun(run)
		view.Footnote = "A smaller maze may show the same."
		return view
	case t.WasStopped():
		return panels.AdviceView{Headline: "The test was stopped", Colour: look.Note, Offers: testAgain}
	case t.Err != nil:
		view := couldNotTry("Your program could not be tested", t.Err)
		view.Offers = testAgain
		return view
	case summary == nil:
		return panels.AdviceView{Headline: "Testing " + t.Name() + "…", Colour: look.Note}
	}

	view := panels.AdviceView{
		Headline:   summary.Headline,
		Colour:     look.OfVerdict(summary.Verdict),
		Paragraphs: []string{summary.Message},
	}
	switch {
	case summary.Smallest != nil && run != nil:
		view = p.verdictOnRun(run)
		view.Paragraphs = append(view.Paragraphs, summary.Caution)
		if summary.MayLackInput && len(view.Offers) == 0 {
			view.Offers = []panels.Offer{p.offerToState()}
		}
	case summary.Caution != "":
		view.Colour = look.Caution
	case summary.Verdict == trial.Correct && t.HasMendedLast():
		view.Paragraphs = append(view.Paragraphs, "This is the maze that it failed on before.")
	}
	if summary.Bug.Sentence != "" {
		view.Paragraphs = slices.Insert(view.Paragraphs, 0, "The likely bug: "+summary.Bug.Sentence)
	}
	const mostNotes = 3
	notes := summary.Notes[:min(len(summary.Notes), mostNotes)]
	view.Footnote = strings.TrimSpace(view.Footnote + " " + check.Printable(strings.Join(notes, " ")))
	return view
}

func (p *pages) verdictOnRun(run *modes.ProgramRun) panels.AdviceView {
	result := run.Result
	view := panels.AdviceView{
		Headline:   result.Headline,
		Colour:     look.OfVerdict(result.Verdict),
		Paragraphs: []string{result.Message},
	}
	if !run.WasCutShort() {
		view.Offers = p.conventionOffers(result.Report.Suggestions, p.flows.Programs.Assignment.UseConvention)
	}
	if result.NeedsLog {
		view.Colour = look.Caution
		view.Paragraphs = append(view.Paragraphs, logTip)
	}
	if result.Verdict == trial.Unreadable && result.Report.FailureLine == 0 {
		view.Paragraphs = []string{p.whyUnreadable(run)}
		view.Offers = append(view.Offers, p.offerToState())
	} else if result.Verdict != trial.Correct {
		view.Buttons = p.table.FindAll(saveResultID, drawOnResultID)
	}
	return view
}

func (p *pages) offerToState() panels.Offer {
	state := p.table.Find(editAssignmentID)
	state.Button = actions.Labelled("Say how my program works…", nil)
	return panels.Offer{Action: state}
}

func (p *pages) whyUnreadable(run *modes.ProgramRun) string {
	report := run.Result.Report
	if len(report.Suggestions) > 0 {
		return "It is not in the form that was expected. If it is in one of these, press that one."
	}
	const otherInput = "%s %s If your program reads its maze or gives its answer in another way, say how."
	return fmt.Sprintf(otherInput, report.Evidence, run.Result.Remark)
}
