package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/internal/grading/check"
	"findapath/internal/lesson"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/workspace/modes"
)

// lessonPanels are those that only a lesson's page has.
type lessonPanels struct {
	toolbar, presentersBar *panels.Toolbar
	scenes                 *panels.Results
	banner                 *panels.Banner
}

func (p *pages) newLessonPanels() lessonPanels {
	return lessonPanels{
		toolbar: panels.NewToolbar(p.kit, panels.ToolbarActions{
			Left:  p.table.FindAll(lessonID, buildID, sceneAgainID),
			Right: p.table.FindAll(previousSceneID, nextSceneID),
			Spare: []actions.ID{sceneAgainID, buildID},
		}),
		presentersBar: panels.NewToolbar(p.kit, panels.ToolbarActions{
			Left:  p.table.FindAll(sceneID),
			Right: p.table.FindAll(previousSceneID, nextSceneID, stopPresentingID),
		}),
		scenes: panels.NewResults(p.kit, p.views.ws.Lesson.TurnTo),
		banner: panels.NewBanner(),
	}
}

func (p *pages) lessonPage(mode *modes.Lesson) page {
	stage := mode.Stage()
	made := page{toolbar: p.lesson.toolbar, presentersBar: p.lesson.presentersBar}
	made.isOutOfDate = func() bool { return mode.Stage() != stage }
	if stage == nil {
		made.cover = &cover{object: p.program.blank, refresh: func() {}}
		made.top = p.advicePane("How to build a lesson", p.howToBuild())
		made.isWide = true
		return made
	}

	p.lesson.banner.Show(flows.SceneName(mode.Index(), stage.Scene), textOfScene(stage.Scene))
	made.banner = p.lesson.banner
	made.index = []*sidePane{p.scenesPane(mode)}
	made.onKey = func(key actions.Key) bool { return turnWithClicker(mode, key) }
	switch {
	case len(stage.Searches) != 1: // each lane of two has its own stack or queue
	case stage.Practice != nil:
		made.top, made.left, made.right = p.codePane(), p.storesPane(), p.practicePane(stage.Practice)
	default:
		made.top, made.left, made.right = p.codePane(), p.storesPane(), p.pathPane()
	}
	return made
}

func turnWithClicker(mode *modes.Lesson, key actions.Key) (isTaken bool) {
	switch key.Name {
	case fyne.KeyPageDown:
		mode.Forward()
	case fyne.KeyPageUp:
		mode.Backward()
	default:
		return false
	}
	return true
}

func textOfScene(scene lessonfile.Scene) string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(scene.Text+"\n"+scene.Do), "\n") {
		paragraphs = append(paragraphs, check.Printable(paragraph))
	}
	if scene.Ask == lessonfile.Challenge {
		paragraphs = append(paragraphs, "Challenge: "+lesson.ChallengeTask(scene.Goal, scene.Changes))
	}
	return strings.TrimSpace(strings.Join(paragraphs, "\n"))
}

func (p *pages) scenesPane(mode *modes.Lesson) *sidePane {
	return p.newPane(scenesPaneID, p.lesson.scenes.Object(), func() string {
		done := p.flows.Lessons.Progress().Done
		var rows []panels.ResultRow
		for index, scene := range mode.Binder.Scenes {
			row := panels.ResultRow{Name: flows.SceneName(index, scene), Verdict: string(scene.Ask)}
			row.Icon = look.WaitingIcon
			if slices.Contains(done, index) {
				row.Icon = look.RightIcon
			}
			rows = append(rows, row)
		}
		p.lesson.scenes.Show(rows, mode.Index())
		return "Scenes"
	})
}

func (p *pages) howToBuild() panels.AdviceView {
	explore := p.table.Find(exploreTabID)
	explore.Button = actions.Labelled("Go to Explore", look.ExploreIcon)
	explore.IsOn = nil
	return panels.AdviceView{
		Headline: "A lesson is a row of scenes",
		Colour:   look.Note,
		Paragraphs: []string{
			"In Explore, set up a maze, a search and a step. Then press Add as scene, and write a few sentences. " +
				"A scene can also ask for a prediction, a search by hand, or a change to the maze.",
			"Come back here to put the scenes in order, to present them, and to save the lesson for your students.",
		},
		Offers: []panels.Offer{{Action: explore}},
	}
}
