package flows

import (
	"cmp"
	"fmt"
	"slices"

	"findapath/algo"
	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/check"
	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
	"findapath/internal/workspace"
	"findapath/internal/workspace/binder"
	"findapath/internal/workspace/document"
	"findapath/internal/workspace/searching"
)

// Scenes builds a lesson: it adds scenes, changes them, and puts them in order.
type Scenes struct {
	*Services
	lessons *Lessons
}

// change edits the open lesson, and readies one of its scenes.
func (s *Scenes) change(scene int, change func(*lessonfile.Lesson)) bool {
	if s.Workspace.Tasks.Failed("Changing the lesson", s.lessons.binder.Change(change)) {
		return false
	}
	s.lessons.mode.Ready(scene)
	if s.lessons.IsCurrent() {
		s.lessons.mode.Begin()
	}
	s.Workspace.Loop.Changed()
	return true
}

// withExplores gives a scene the maze, the searches and the step that are on show.
func (s *Scenes) withExplores(scene lessonfile.Scene, overlay render.Overlay) lessonfile.Scene {
	ws := s.Workspace
	settings := ws.Searches()
	scene.Maze = ws.Snapshot()
	scene.Searches = slices.Clone(settings.Options[:settings.Lanes()])
	scene.Overlay = overlay
	scene.Step = ws.Player.Step()
	if scene.Step > 0 && ws.Player.IsAtEnd() {
		scene.Step = lessonfile.End
	}
	return scene
}

// IsBuilding reports whether the open lesson is the user's own.
func (s *Scenes) IsBuilding() bool {
	return s.lessons.binder.HasLesson() && s.lessons.binder.Shipped == ""
}

// place is where a new scene goes.
type place string

const (
	afterCurrent place = "after the scene that is open"
	atTheEnd     place = "at the end of the open lesson"
	overCurrent  place = "in place of the scene that is open"
	inNewLesson  place = "in a new lesson"
)

// ShowAdd asks for the words to go with what Explore shows.
func (s *Scenes) ShowAdd(overlay render.Overlay) {
	s.Workspace.Player.Pause()
	places := []place{inNewLesson}
	if s.lessons.mode.Stage() != nil {
		places = []place{inNewLesson, afterCurrent, atTheEnd, overCurrent}
	} else if s.IsBuilding() {
		places = []place{atTheEnd}
	}
	form := newSceneForm(s.Services, s.withExplores(lessonfile.Scene{}, overlay))
	where := places[0]
	if s.IsBuilding() {
		where = atTheEnd
	}
	form.askWhere(&where, places, func() {
		if where == overCurrent {
			form.takeWordsOf(s.lessons.binder.Scenes[s.lessons.mode.Index()])
		}
	})
	form.show("Add this as a scene", "Add", func(scene lessonfile.Scene) { s.add(scene, where) })
}

func (s *Scenes) add(scene lessonfile.Scene, where place) {
	open := s.lessons.binder
	index := s.lessons.mode.Index()
	switch where {
	case inNewLesson:
		s.lessons.AskToSave(func() {
			open.Open(binder.Loaded{})
			s.add(scene, atTheEnd)
		})
		return
	case afterCurrent:
		index++
	case atTheEnd:
		index = len(open.Scenes)
	case overCurrent:
	}
	isAdded := s.change(index, func(l *lessonfile.Lesson) {
		if where == overCurrent {
			l.Scenes[index] = scene
		} else {
			l.Scenes = slices.Insert(l.Scenes, index, scene)
		}
	})
	if isAdded {
		s.Announce("This is now " + SceneName(index, scene) + ", in " + open.Name() + ". The Lessons tab shows it.")
	}
}

// ShowChange changes the words and the question of the scene on show.
func (s *Scenes) ShowChange() {
	index := s.lessons.mode.Index()
	newSceneForm(s.Services, s.lessons.binder.Scenes[index]).show("Change this scene", "Change",
		func(scene lessonfile.Scene) { s.change(index, func(l *lessonfile.Lesson) { l.Scenes[index] = scene }) })
}

// Move swaps the scene on show with the one so many places on.
func (s *Scenes) Move(places int) {
	from := s.lessons.mode.Index()
	to := from + places
	s.change(to, func(l *lessonfile.Lesson) { l.Scenes[from], l.Scenes[to] = l.Scenes[to], l.Scenes[from] })
}

// Delete asks first, as it cannot be undone.
func (s *Scenes) Delete() {
	index := s.lessons.mode.Index()
	remove := func() {
		s.change(index, func(l *lessonfile.Lesson) { l.Scenes = slices.Delete(l.Scenes, index, index+1) })
	}
	s.Dialogs.Ask("Delete this scene?", SceneName(index, s.lessons.binder.Scenes[index])+" will be lost.",
		dialogs.Cancel, dialogs.Choice{Label: "Delete", Run: remove, IsRisky: true})
}

// ShowRename asks for the lesson's title.
func (s *Scenes) ShowRename() {
	title := s.Dialogs.Kit.NewEntry(s.lessons.binder.Title)
	s.Dialogs.ShowForm(dialogs.Form{
		Title:   "The lesson's title",
		Fields:  []dialogs.Field{{Label: "Title", Control: title}},
		Confirm: "Change",
		Read:    func() error { return nil },
		Run:     func() { s.change(s.lessons.mode.Index(), func(l *lessonfile.Lesson) { l.Title = title.Text }) },
	})
}

// Explore opens a copy of the scene's maze with its searches, to be played with or changed.
func (s *Scenes) Explore(setOverlay func(render.Overlay)) {
	ws := s.Workspace
	stage := s.lessons.mode.Stage()
	step := ws.Player.Step()
	loaded := document.Loaded{Maze: stage.Maze.Clone(), Origin: document.Origin{Name: "scene"}}
	ws.Enter(workspace.Move{Open: &loaded, Then: func() {
		ws.ChangeSearches(func(settings *searching.Settings) {
			settings.IsComparing = len(stage.Searches) > 1
			for lane, options := range stage.Searches {
				if options.Algorithm == lessonfile.MarkingLate {
					options.Algorithm = algo.BFS
				}
				settings.Options[lane] = options
			}
		})
		setOverlay(cmp.Or(stage.Overlay, render.NoOverlay))
		ws.Player.Seek(step)
	}})
}

// SceneName is a scene's number and title.
func SceneName(index int, scene lessonfile.Scene) string {
	return fmt.Sprintf("%d. %s", index+1, check.Printable(cmp.Or(scene.Title, "Untitled")))
}
