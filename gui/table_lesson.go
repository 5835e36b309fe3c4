package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/internal/lesson/shipped"
)

// The actions of lessons that have buttons.
const (
	lessonTabID     actions.ID = "lesson tab"
	lessonID        actions.ID = "lesson"
	sceneID         actions.ID = "scene"
	buildID         actions.ID = "build"
	addSceneID      actions.ID = "add scene"
	sceneAgainID    actions.ID = "scene again"
	nextSceneID     actions.ID = "next scene"
	previousSceneID actions.ID = "previous scene"
	scenesPaneID    actions.ID = "scenes"
)

func lessonActions(w *window) []actions.Action {
	lessons, scenes := w.flows.Lessons, w.flows.Scenes
	canAdd := func() bool { return w.ws.IsExploring() && w.ws.CanPlay() }
	add := func() { scenes.ShowAdd(w.viewer.overlay) }
	opening := lessonsToOpen(w)
	building := buildingActions(w)
	return slices.Concat(opening, []actions.Action{
		{
			ID:     lessonID,
			Button: chooser("Lesson", 12, w.ws.Lesson.Binder.Name),
			Hint:   "Opens another lesson, or begins one of your own.",
			Items:  actions.List(opening...),
		},
		{Label: "Forget my progress in this one", IsEnabled: lessons.IsCurrent, Run: lessons.StartAgain},
		{Label: "Handout…", IsEnabled: hasScene(w), Run: w.flows.Printing.ShowHandout},
		actions.Separator,
		{Label: "Add this as a scene…", Shortcuts: actions.Control(fyne.KeyL), IsEnabled: canAdd, Run: add},
		{
			ID:        addSceneID,
			Button:    actions.Labelled("Add as scene", theme.ContentAddIcon()),
			Hint:      "Adds this maze, search and step to the lesson that you are building.",
			IsShown:   scenes.IsBuilding,
			IsEnabled: canAdd,
			Run:       add,
		},
		{
			ID:     buildID,
			Button: actions.Labelled("Edit", theme.DocumentCreateIcon()),
			Hint:   "Changes, moves or deletes this scene. New scenes come from Explore.",
			Items:  actions.List(building...),
		},
	}, building, turningActions(w))
}

func lessonsToOpen(w *window) []actions.Action {
	lessons := w.flows.Lessons
	var list []actions.Action
	for _, one := range shipped.All() {
		list = append(list, actions.Action{
			Label: one.Title,
			IsOn:  func() bool { return w.ws.Lesson.Binder.Shipped == one.Name },
			Run:   func() { lessons.OpenShipped(one) },
		})
	}
	return append(list,
		actions.Separator,
		actions.Action{Label: "Open a lesson…", Run: lessons.ChooseFile},
		actions.Action{Label: "New lesson", Run: lessons.New},
	)
}

func hasScene(w *window) func() bool {
	return func() bool { return w.flows.Lessons.IsCurrent() && w.ws.Lesson.Stage() != nil }
}

func buildingActions(w *window) []actions.Action {
	mode, scenes := w.ws.Lesson, w.flows.Scenes
	isShown := hasScene(w)
	return []actions.Action{
		{Label: "Change this scene…", IsEnabled: isShown, Run: scenes.ShowChange},
		{Label: "Open it in Explore", IsEnabled: isShown, Run: func() { scenes.Explore(w.viewer.setOverlay) }},
		{
			Label:     "Move it earlier",
			IsEnabled: func() bool { return isShown() && mode.Index() > 0 },
			Run:       func() { scenes.Move(-1) },
		},
		{
			Label:     "Move it later",
			IsEnabled: func() bool { return isShown() && mode.HasNext() },
			Run:       func() { scenes.Move(1) },
		},
		{Label: "Delete it…", IsEnabled: isShown, Run: scenes.Delete},
		actions.Separator,
		{Label: "The lesson's title…", IsEnabled: w.flows.Lessons.IsCurrent, Run: scenes.ShowRename},
	}
}

func turningActions(w *window) []actions.Action {
	mode := w.ws.Lesson
	isShown := hasScene(w)
	name := func(index int) string { return flows.SceneName(index, mode.Binder.Scenes[index]) }
	allScenes := func() []actions.Action {
		var indexes []int
		for index := range mode.Binder.Scenes {
			indexes = append(indexes, index)
		}
		return actions.OneOf(indexes, name, mode.Index, func(index int) {
			if isShown() {
				mode.TurnTo(index)
			}
		})
	}
	nextFace := func() actions.Face {
		isReady := isShown() && mode.Stage().IsDone()
		return actions.Face{Label: "Next", Icon: theme.NavigateNextIcon(), IsPrimary: isReady}
	}
	return []actions.Action{
		actions.Separator,
		{
			ID:        sceneID,
			Label:     "Go to a scene",
			Button:    actions.Labelled("Scenes", theme.ListIcon()),
			Hint:      "Goes to any scene.",
			IsEnabled: isShown,
			Items:     allScenes,
		},
		{
			ID:        nextSceneID,
			Label:     "Next scene",
			Button:    nextFace,
			Hint:      "Goes on to the next scene.",
			Keys:      actions.Typed(">"),
			Help:      actions.Help{Topic: otherTopic, Meaning: "lessons: next, previous scene"},
			IsEnabled: func() bool { return isShown() && mode.HasNext() },
			Run:       func() { mode.TurnTo(mode.Index() + 1) },
		},
		{
			ID:        previousSceneID,
			Label:     "Previous scene",
			Button:    actions.Labelled("Previous", theme.NavigateBackIcon()),
			Hint:      "Goes back to the scene before.",
			Keys:      actions.Typed("<"),
			Help:      actions.Help{Topic: otherTopic, Meaning: "lessons: next, previous scene"},
			IsEnabled: func() bool { return isShown() && mode.Index() > 0 },
			Run:       func() { mode.TurnTo(mode.Index() - 1) },
		},
		{
			ID:        sceneAgainID,
			Label:     "Begin this scene again",
			Button:    actions.Labelled("Begin again", theme.ViewRefreshIcon()),
			Hint:      "Puts this scene back as it was.",
			IsEnabled: isShown,
			Run:       func() { mode.TurnTo(mode.Index()) },
		},
	}
}
