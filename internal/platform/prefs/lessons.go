package prefs

import "slices"

const mostLessons = 50

// Lessons is the lesson that was open last, which is a file or one of the app's, and the progress in each.
type Lessons struct {
	File     string     `json:"file,omitempty"`
	Shipped  string     `json:"shipped,omitempty"`
	Progress []Progress `json:"progress,omitempty"` // the latest first
}

// Progress is how far the student has got in one lesson. Scenes count from 0.
type Progress struct {
	Key   string `json:"lesson_sha256"`
	Scene int    `json:"scene"`
	Done  []int  `json:"done,omitempty"`
}

// ProgressIn is the zero progress for a lesson that has not been begun.
func (l *Lessons) ProgressIn(key string) Progress {
	index := slices.IndexFunc(l.Progress, func(p Progress) bool { return p.Key == key })
	if index < 0 {
		return Progress{}
	}
	return l.Progress[index]
}

// Reached notes the scene that is on show, and reports whether that is news.
func (l *Lessons) Reached(key string, scene int, isDone bool) bool {
	progress := l.ProgressIn(key)
	isNewlyDone := isDone && !slices.Contains(progress.Done, scene)
	if progress.Key == key && progress.Scene == scene && !isNewlyDone {
		return false
	}
	progress.Key = key
	progress.Scene = scene
	if isNewlyDone {
		progress.Done = append(progress.Done, scene)
	}
	l.Forget(key)
	l.Progress = slices.Insert(l.Progress[:min(len(l.Progress), mostLessons-1)], 0, progress)
	return true
}

// Forget drops the progress in a lesson.
func (l *Lessons) Forget(key string) {
	l.Progress = slices.DeleteFunc(l.Progress, func(p Progress) bool { return p.Key == key })
}
