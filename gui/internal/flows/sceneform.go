package flows

import (
	"cmp"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/text/typed"
)

// sceneForm asks for a scene's words, and for what it asks of the student.
type sceneForm struct {
	*Services
	scene      lessonfile.Scene
	showsMaze  bool // and no search
	where      []dialogs.Field
	form       *dialogs.OpenForm
	title      *widgets.Entry
	text       *widgets.Entry
	do         *widgets.Entry
	step       *widgets.Entry
	until      *widgets.Entry
	goalNumber *widgets.Entry
	changes    *widgets.Entry
}

var askNames = map[lessonfile.Ask]string{
	lessonfile.Nothing:   "nothing",
	lessonfile.Predict:   "to predict the next cell",
	lessonfile.Practise:  "to do the search by hand",
	lessonfile.Challenge: "to change the maze until a goal holds",
}

var goalNames = map[lesson.GoalKind]string{
	lesson.TimesAsLong:  "DFS's path is N times BFS's",
	lesson.EquallyLong:  "DFS finds a shortest path",
	lesson.StackHolds:   "the stack holds N cells",
	lesson.QueueHolds:   "the queue holds N cells",
	lesson.ShortestPath: "the shortest path has N moves",
	lesson.NoPath:       "there is no path",
}

func newSceneForm(s *Services, scene lessonfile.Scene) *sceneForm {
	kit := s.Dialogs.Kit
	f := &sceneForm{
		Services:   s,
		scene:      scene,
		showsMaze:  len(scene.Searches) == 0,
		title:      kit.NewEntry(scene.Title),
		text:       kit.NewParagraphEntry(scene.Text),
		do:         kit.NewEntry(scene.Do),
		step:       kit.NewEntry(lessonfile.StepText(scene.Step)),
		until:      kit.NewEntry(lessonfile.StepText(scene.Until)),
		goalNumber: kit.NewNumberEntry(cmp.Or(scene.Goal.Number, 3)),
		changes:    kit.NewNumberEntry(cmp.Or(scene.Changes, 2)),
	}
	f.scene.Goal.Kind = cmp.Or(scene.Goal.Kind, lesson.TimesAsLong)
	f.do.PlaceHolder = "such as: Press Step twice."
	f.step.PlaceHolder = "0"
	f.until.PlaceHolder = "no further"
	return f
}

// askWhere adds a field for the scene's place in a lesson.
func (f *sceneForm) askWhere(where *place, places []place, changed func()) {
	chooser := widgets.NewChooser(f.Dialogs.Kit, where, places, func(p place) string { return string(p) }, changed)
	f.where = []dialogs.Field{{Label: "Put it", Control: chooser, Hint: "The Lessons tab can move it later."}}
}

// takeWordsOf fills in whatever has not been typed yet.
func (f *sceneForm) takeWordsOf(other lessonfile.Scene) {
	f.title.SetText(cmp.Or(f.title.Text, other.Title))
	f.text.SetText(cmp.Or(f.text.Text, other.Text))
	f.do.SetText(cmp.Or(f.do.Text, other.Do))
}

func (f *sceneForm) show(title, confirm string, use func(lessonfile.Scene)) {
	var filledIn lessonfile.Scene
	asOpened := f.scene
	f.form = f.Dialogs.ShowForm(dialogs.Form{
		Title:   title,
		Fields:  append(f.fields(), f.where...),
		Width:   46,
		Confirm: confirm,
		Read: func() (err error) {
			filledIn, err = f.read()
			return err
		},
		Run:       func() { use(filledIn) },
		HoldsWork: func() bool { return f.text.Text != asOpened.Text },
	})
}

func (f *sceneForm) fields() []dialogs.Field {
	kit := f.Dialogs.Kit
	scene := &f.scene
	changed := func() { f.form.ShowFields() }
	asks := []lessonfile.Ask{lessonfile.Nothing, lessonfile.Predict, lessonfile.Practise, lessonfile.Challenge}
	askName := func(ask lessonfile.Ask) string { return askNames[ask] }
	goalName := func(kind lesson.GoalKind) string { return goalNames[kind] }
	showsName := func(onlyMaze bool) string {
		if onlyMaze {
			return "only the maze"
		}
		return "the maze and its search"
	}
	isChallenge := func() bool { return scene.Ask == lessonfile.Challenge }
	return []dialogs.Field{
		{Label: "Title", Control: f.title, Hint: "It stands in the list of scenes."},
		{Label: "Text", Control: f.text, Hint: "A few sentences, with one new idea. Enter begins a paragraph."},
		{Label: "What to do", Control: f.do, Hint: "It follows the text on the screen, and is left out of a handout."},
		{
			Label: "It shows", Control: widgets.NewChooser(kit, &f.showsMaze, []bool{false, true}, showsName, changed),
			Hint: "The maze alone is for stating the problem.", IsShown: func() bool { return len(scene.Searches) > 0 },
		},
		{
			Label: "It asks", Control: widgets.NewChooser(kit, &scene.Ask, asks, askName, changed),
			Hint: "Answers are checked and explained.",
		},
		{Label: "At step", Control: f.step, IsShown: f.hasSteps, Hint: `The step at which it opens, or "end".`},
		{
			Label: "On to step", Control: f.until, IsShown: f.hasSteps,
			Hint: `A clicker goes this far before it turns the page, and so does a prediction. It may be "end".`,
		},
		{
			Label: "Goal", Control: widgets.NewChooser(kit, &scene.Goal.Kind, lesson.GoalKinds(), goalName, changed),
			IsShown: isChallenge, Hint: "Try it yourself: the app does not check that it can be reached.",
		},
		{
			Label: "N", Control: f.goalNumber, Hint: "The goal holds at this number or more.",
			IsShown: func() bool { return isChallenge() && scene.Goal.Kind.HasNumber() },
		},
		{Label: "Changes", Control: f.changes, IsShown: isChallenge, Hint: "How many walls may be added or removed."},
	}
}

func (f *sceneForm) hasSteps() bool {
	return !f.showsMaze && (f.scene.Ask == lessonfile.Nothing || f.scene.Ask == lessonfile.Predict)
}

// read leaves out what the fields that are hidden hold.
func (f *sceneForm) read() (lessonfile.Scene, error) {
	scene := lessonfile.Scene{
		Title:   lessonfile.OneLine(f.title.Text),
		Text:    strings.TrimSpace(f.text.Text),
		Do:      lessonfile.OneLine(f.do.Text),
		Maze:    f.scene.Maze,
		Overlay: f.scene.Overlay,
		Ask:     f.scene.Ask,
	}
	if !f.showsMaze {
		scene.Searches = f.scene.Searches
	}
	var stepErr, untilErr, numberErr, changesErr error
	if f.hasSteps() {
		scene.Step, stepErr = lessonfile.ParseStep(cmp.Or(f.step.Text, "0"))
		scene.Until, untilErr = lessonfile.ParseStep(cmp.Or(f.until.Text, "0"))
	}
	if scene.Ask == lessonfile.Challenge {
		scene.Goal.Kind = f.scene.Goal.Kind
		scene.Changes, changesErr = typed.Whole(f.changes.Text, "the changes")
	}
	if scene.Goal.Kind.HasNumber() {
		scene.Goal.Number, numberErr = typed.Whole(f.goalNumber.Text, "N")
	}
	return scene, cmp.Or(stepErr, untilErr, numberErr, changesErr, scene.Check())
}
