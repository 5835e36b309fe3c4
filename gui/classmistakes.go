package gui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/modes"
	"findapath/internal/workspace/roster"
)

// mistakesPage reads from left to right: the groups and who is in one, the replay, the verdict and the output.
func (p *pages) mistakesPage(mode *modes.Class) page {
	mistake := mode.Mistake()
	made := page{isWide: true, index: []*sidePane{p.groupsPane(mode)}}
	if mistake == nil || mistake.Run == nil {
		made.cover = &cover{object: p.class.blank, refresh: func() {}}
	}
	if mistake == nil {
		view := panels.AdviceView{Headline: "Reading the output…", Colour: look.Note}
		if len(mode.Results().Groups) == 0 {
			view = panels.AdviceView{Headline: "No program failed on any maze", Colour: look.Good}
		}
		made.top = p.advicePane("This mistake", view)
		return made
	}

	made.index = append(made.index, p.membersPane(mistake))
	made.top = p.advicePane("This mistake", p.adviceOnMistake(mistake))
	switch {
	case mistake.Run != nil:
		made.left = p.outputPane(mistake.Run.Review, false, "What it printed")
	case mistake.Work.BuildLog != "":
		log := p.buildLogPane(mistake.Work.BuildLog)
		made.cover = &cover{object: log.Object(), refresh: log.refresh}
	}
	made.onKey = func(key actions.Key) bool {
		switch {
		case key.Name == fyne.KeyUp || key.Name == fyne.KeyDown:
			mode.ShowNextGroup(rowsForKey[key.Name])
		case widgets.IsEnter(key.Name):
			p.flows.Classes.Override(mistake.Group.Students...)
		default:
			return mistake.Run == nil && isForAMaze(key)
		}
		return true
	}
	return made
}

func (p *pages) groupsPane(mode *modes.Class) *sidePane {
	var rows []panels.ResultRow
	for _, group := range mode.Results().Groups {
		name := phrase.Number(len(group.Students)) + " · " + roster.Brief(group.Title)
		rows = append(rows, panels.ResultRow{Name: name})
	}
	chosen := -1
	if mode.Mistake() != nil {
		chosen = mode.Mistake().Place
	}
	p.class.groups.Show(rows, chosen)
	return p.newPane(groupsPaneID, p.class.groups.Object(), func() string { return "Mistakes" })
}

func (p *pages) membersPane(mistake *modes.Mistake) *sidePane {
	var rows []panels.ResultRow
	for _, student := range mistake.Group.Students {
		rows = append(rows, panels.ResultRow{Name: student.Name, Verdict: scoreInTable(student), Icon: iconOf(student)})
	}
	p.class.members.Show(rows, mistake.Member)
	return p.newPane(membersPaneID, p.class.members.Object(), func() string { return "Who made it" })
}

func (p *pages) adviceOnMistake(mistake *modes.Mistake) panels.AdviceView {
	student, group := mistake.Student, mistake.Group
	view := panels.AdviceView{Headline: group.Title, Colour: look.Bad, Footnote: describeOverride(student)}
	if !student.IsSettled() {
		view.Colour = look.Caution
	}
	failure := mistake.Work.Smallest
	switch {
	case mistake.Problem != nil:
		view.Paragraphs = couldNotTry("", mistake.Problem).Paragraphs
	case failure != nil:
		const told = "This is the smallest maze that %s fails. “%s”"
		view.Paragraphs = []string{fmt.Sprintf(told, student.Name, failure.Message)}
	default:
		view.Paragraphs = []string{student.Name + ": " + student.Remark}
	}
	if mistake.Work.Bug.Sentence != "" {
		view.Paragraphs = append(view.Paragraphs, "The likely bug: "+mistake.Work.Bug.Sentence)
	}
	if failure != nil && failure.IsHidden {
		view.Paragraphs = append(view.Paragraphs, "This may give a hidden maze away, so their page does not show it.")
	}

	classes := p.flows.Classes
	own := actions.Action{
		Button: actions.Labelled("Score or note…", nil),
		Hint:   "Gives this student a score or a note of your own.",
		Run:    func() { classes.Override(student) },
	}
	view.Buttons = []actions.Action{own}
	if len(group.Students) > 1 {
		view.Buttons = append(view.Buttons, actions.Action{
			Button: actions.Labelled(fmt.Sprintf("For all %s…", phrase.Number(len(group.Students))), nil),
			Hint:   "Gives everyone who made this mistake the same score, or the same note. Key: Enter",
			Run:    func() { classes.Override(group.Students...) },
		})
	}
	return view
}
