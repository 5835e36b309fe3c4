package gui

import (
	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/internal/grading/check"
	"findapath/internal/grading/convention"
	"findapath/internal/workspace/modes"
)

const logTip = "If your program prints each push and pop (or add and remove), as in “push (2,1)”, " +
	"the diagnosis is better: it finds the first step that goes wrong."

// verdictOn words a review: a headline, the evidence, and then the advice.
func (p *pages) verdictOn(review *modes.Review) panels.AdviceView {
	report := review.Report
	view := panels.AdviceView{
		Headline:   report.ForStudent(),
		Colour:     look.OfVerdict(report.Verdict),
		Paragraphs: []string{report.Evidence},
		Offers:     p.offersFor(review),
	}
	if report.Advice != "" {
		view.Paragraphs = append(view.Paragraphs, "What to do: "+report.Advice)
	}
	switch {
	case report.Verdict == check.Wrong && !review.HasLog():
		view.Footnote = logTip
	case report.FailureLine > 0:
	case report.Verdict == check.Unreadable && len(report.Suggestions) > 0:
		view.Paragraphs = []string{"It is not in the form that was expected. If it is in one of these, press that one."}
		view.Footnote = report.Evidence
	case report.Verdict == check.Unreadable && review.Drawn == nil:
		view.Footnote = "If your path is in the output below, drag over its lines to select them."
	}

	// The program is not blamed for what may be a mix-up of mazes.
	if report.MayBeOtherMaze || review.HasUnsavedEdits && report.Verdict != check.Correct {
		view.Headline = "Was your program run on this maze?"
		view.Colour = look.Caution
	}
	if review.HasUnsavedEdits && report.Verdict != check.Correct {
		const unsaved = "This maze has edits that are not saved, so your program may have read the old one. " +
			"Save it, and run the program again. If it did read this one:"
		view.Paragraphs = append([]string{unsaved}, view.Paragraphs...)
	}
	return view
}

// conventionOffers are the other ways to read an output. Each takes one click, and is remembered.
func (p *pages) conventionOffers(suggestions []check.Suggestion, use func(convention.Convention)) []panels.Offer {
	const mostOffers = 3
	var offers []panels.Offer
	for _, suggestion := range suggestions[:min(len(suggestions), mostOffers)] {
		action := actions.Action{
			Button: actions.Labelled(suggestion.Label, nil),
			Hint:   "Reads your program's answers in this way from now on.",
			Run:    func() { use(suggestion.Convention) },
		}
		offers = append(offers, panels.Offer{Action: action, Preview: suggestion.Preview})
	}
	return offers
}

func (p *pages) offersFor(review *modes.Review) []panels.Offer {
	offers := p.conventionOffers(review.Report.Suggestions, p.flows.Checking.UseConvention)
	if review.Report.Verdict == check.Unreadable && review.Report.FailureLine == 0 {
		state := p.table.Find(conventionID)
		state.Button = actions.Labelled("Say how my program answers…", nil)
		offers = append(offers, panels.Offer{Action: state})
	}
	return offers
}
