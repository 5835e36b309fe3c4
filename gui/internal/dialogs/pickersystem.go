package dialogs

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"findapath/gui/internal/widgets"
	"findapath/internal/platform/filedialog"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/tasks"
)

// systemDialogs is filedialog.System, or a test's stand-in for it.
type systemDialogs interface {
	Check(ctx context.Context) error
	Show(ctx context.Context, request filedialog.Request) (filedialog.Answer, error)
}

// Files shows pickers: the system's own where it has them, and otherwise the app's.
type Files struct {
	stack  *Stack
	loop   *tasks.Loop
	runner *tasks.Runner

	system      systemDialogs // nil if the app's own picker is to be used
	x11Window   uintptr
	stopWaiting func() // closes the system's dialog if one is open, and the notice that stands for it
}

// NewFiles returns the pickers of a window that is on show. Under Fyne's test driver they are always the app's own.
func NewFiles(stack *Stack, loop *tasks.Loop, runner *tasks.Runner) *Files {
	f := &Files{stack: stack, loop: loop, runner: runner, stopWaiting: func() {}}
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		native, isNative := window.(driver.NativeWindow)
		if isNative && window.Canvas() == stack.Kit.Canvas {
			f.system = new(filedialog.System)
			f.x11Window = x11WindowOf(native)
		}
	}
	return f
}

// x11WindowOf is 0 on any other kind of display.
func x11WindowOf(window driver.NativeWindow) uintptr {
	var x11 driver.X11WindowContext
	window.RunNative(func(details any) { x11, _ = details.(driver.X11WindowContext) })
	return x11.WindowHandle
}

// timeToSpareAFlash is how long the window waits to hear that there is no portal, before it draws the notice.
const timeToSpareAFlash = 50 * time.Millisecond

// Pick shows a picker, in place of any of the system's that is open.
func (f *Files) Pick(p *Picker) {
	f.stopWaiting()
	if !IsFolder(p.Folder) {
		p.Folder = startingFolder()
	}
	system := f.system
	if system == nil {
		f.browse(p)
		return
	}
	wait := f.showNotice(p)
	check := func(ctx context.Context, _ func(float64)) (struct{}, error) { return struct{}{}, system.Check(ctx) }
	task := tasks.Start(f.runner, "Finding the file dialog", check, func(_ struct{}, err error) {
		f.afterNotice(wait, func() { f.begin(p, err) })
	})
	context.AfterFunc(wait.ctx, task.Cancel)
	f.runner.WaitBriefly(task, timeToSpareAFlash)
}

func startingFolder() string {
	home, _ := os.UserHomeDir()
	if IsFolder(home) {
		return home
	}
	working, _ := os.Getwd()
	return working
}

func (f *Files) begin(p *Picker, problem error) {
	switch {
	case problem != nil:
		f.giveUpOnSystem(p)
	case len(p.Formats) > 0:
		f.stack.askForFormat(p, func() { f.showSystemDialog(p) })
	default:
		f.showSystemDialog(p)
	}
}

// giveUpOnSystem lasts until the app is next started, so that a broken portal is waited for only once.
func (f *Files) giveUpOnSystem(p *Picker) {
	f.system = nil
	f.browse(p)
}

// notice keeps the window from taking edits while the system is being waited for.
type notice struct {
	dialog *Dialog
	ctx    context.Context // cancelled once the wait is over
}

func (f *Files) showNotice(p *Picker) notice {
	ctx, cancel := context.WithCancel(context.Background())
	useOurs := func() {
		cancel()
		f.giveUpOnSystem(p)
	}
	dialog := &Dialog{
		Title:   p.Title,
		Content: widgets.NewParagraph("Choose in the system's dialog. If you cannot see it, look behind this window."),
		Width:   30,
		Choices: []Choice{
			{Label: Cancel.Label, Run: cancel},
			{Label: "Choose here instead", Run: useOurs, IsRisky: true}, // a stray Enter must not close the system's
		},
	}
	f.stopWaiting = func() {
		cancel()
		dialog.Close()
	}
	f.stack.Show(dialog)
	return notice{dialog: dialog, ctx: ctx}
}

// afterNotice closes a notice and carries on, unless the user has called the wait off.
// It lets any dialog in front be answered first, such as the question that Quit asks.
func (f *Files) afterNotice(wait notice, carryOn func()) {
	switch {
	case wait.ctx.Err() != nil:
	case f.stack.Top() == wait.dialog:
		f.stopWaiting()
		carryOn()
	case slices.Contains(f.stack.open, wait.dialog):
		f.loop.After(100*time.Millisecond, func() { f.afterNotice(wait, carryOn) })
	}
}

// showSystemDialog uses no task, which would show a progress bar and hold up quitting.
func (f *Files) showSystemDialog(p *Picker) {
	system := f.system
	request := f.requestFor(p)
	wait := f.showNotice(p)
	go func() {
		answer, err := system.Show(wait.ctx, request)
		f.loop.Do(func() {
			f.afterNotice(wait, func() { f.useAnswer(p, answer, err) })
		})
	}()
}

func (f *Files) requestFor(p *Picker) filedialog.Request {
	request := filedialog.Request{Title: p.Title, Folder: p.Folder, X11Window: f.x11Window}
	switch p.Kind {
	case ExistingFile:
		request.Kind = filedialog.Open
		request.Filters = p.filters()
	case NewFile:
		request.Kind = filedialog.Save
		request.Filters = p.filters()
		request.Name = p.Name
	case AnyFolder:
		request.Kind = filedialog.Folder
	}
	return request
}

func (f *Files) useAnswer(p *Picker, answer filedialog.Answer, err error) {
	switch {
	case errors.Is(err, filedialog.ErrCancelled):
	case errors.Is(err, filedialog.ErrNotLocal):
		f.stack.Tell("That place cannot be used", phrase.Sentence(err.Error()))
	case err != nil:
		f.browse(p)
	case p.Kind == NewFile:
		f.useNewFile(p, answer)
	case p.Kind == AnyFolder && p.Name != filepath.Base(answer.Path):
		p.Picked(filepath.Join(answer.Path, p.Name)) // the system's dialog cannot suggest a folder to make
	default:
		p.Picked(answer.Path)
	}
}

func (f *Files) useNewFile(p *Picker, answer filedialog.Answer) {
	path := p.completed(answer.Path)
	if answer.AsksToOverwrite && path == answer.Path {
		p.Picked(path)
		return
	}
	f.stack.AskIfTaken(path, func() { p.Picked(path) })
}
