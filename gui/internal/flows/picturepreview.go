package flows

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"golang.org/x/image/draw"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/tasks"
)

// previewed is a picture of what a form will make.
type previewed struct {
	picture   image.Image
	note      string
	isWarning bool
}

// picturePreview stands beside a form, and is drawn again in the background whenever that changes.
type picturePreview struct {
	*Services
	panel   *panels.PicturePreview
	problem error // why the settings on show could not be drawn

	changes int // so that the work for an earlier one comes to nothing
	task    *tasks.Task
}

func newPicturePreview(s *Services) *picturePreview {
	return &picturePreview{Services: s, panel: panels.NewPicturePreview()}
}

func (p *picturePreview) stop() {
	p.changes++
	p.problem = nil
	if p.task != nil {
		p.task.Cancel()
	}
	p.task = nil
}

func (p *picturePreview) refuse(problem error) {
	p.stop()
	p.problem = problem
	p.panel.Show(nil, phrase.Sentence(problem.Error()), look.Caution)
}

// whenPaused starts some work once the typing has paused. isCurrent tells the work whether its result still matters.
func (p *picturePreview) whenPaused(start func(isCurrent func() bool) *tasks.Task) {
	const pause = 100 * time.Millisecond
	p.stop()
	thisChange := p.changes
	isCurrent := func() bool { return thisChange == p.changes }
	p.Workspace.Loop.After(pause, func() {
		if isCurrent() {
			p.task = start(isCurrent)
		}
	})
}

func (p *picturePreview) show(paint func(context.Context) (previewed, error)) {
	p.whenPaused(func(isCurrent func() bool) *tasks.Task { return p.start(paint, isCurrent) })
}

func (p *picturePreview) start(paint func(context.Context) (previewed, error), isCurrent func() bool) *tasks.Task {
	scale := p.Dialogs.Kit.Canvas.Scale()
	room := image.Pt(int(p.panel.Room().Width*scale), int(p.panel.Room().Height*scale))
	work := func(ctx context.Context, _ func(float64)) (previewed, error) {
		result, err := paint(ctx)
		if err == nil && ctx.Err() == nil {
			result.picture = fitted(result.picture, room)
		}
		return result, err
	}
	return tasks.StartUnseen(p.Workspace.Tasks, work, func(result previewed, err error) {
		switch {
		case !isCurrent():
		case err != nil:
			p.refuse(err)
		case result.isWarning:
			p.panel.Show(result.picture, result.note, look.Caution)
		default:
			p.panel.Show(result.picture, result.note, look.Note)
		}
	})
}

// fitted scales a picture smoothly, which would be too slow on the window's thread.
func fitted(picture image.Image, room image.Point) image.Image {
	size := picture.Bounds().Size()
	scale := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	width := max(int(scale*float64(size.X)), 1)
	height := max(int(scale*float64(size.Y)), 1)
	scaled := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
	return scaled
}

// newSwitch turns a setting on and off.
func newSwitch(kit widgets.Kit, label string, isOn *bool, changed func()) fyne.CanvasObject {
	var button *widgets.Button
	button = kit.ButtonsFor(widgets.Flat, actions.Action{
		Button: actions.Switch(label),
		IsOn:   func() bool { return *isOn },
		Run: func() {
			*isOn = !*isOn
			button.Update()
			changed()
		},
	})[0]
	return container.NewHBox(button)
}

// newLiveEntry keeps some text up to date as it is typed.
func newLiveEntry(kit widgets.Kit, text *string, changed func()) *widgets.Entry {
	entry := kit.NewEntry(*text)
	entry.OnChanged = func(typed string) {
		*text = typed
		changed()
	}
	return entry
}
