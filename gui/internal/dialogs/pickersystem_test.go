package dialogs

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"findapath/internal/platform/filedialog"
)

// pretendSystem hands each dialog that it is asked for to the test.
type pretendSystem struct {
	problem error
	opened  chan pretendDialog
}

type pretendDialog struct {
	filedialog.Request
	ctx     context.Context
	replies chan reply
}

type reply struct {
	answer filedialog.Answer
	err    error
}

func (s *pretendSystem) Check(context.Context) error { return s.problem }

func (s *pretendSystem) Show(ctx context.Context, request filedialog.Request) (filedialog.Answer, error) {
	dialog := pretendDialog{Request: request, ctx: ctx, replies: make(chan reply)}
	s.opened <- dialog
	given := <-dialog.replies
	return given.answer, given.err
}

func (p *picking) withSystem() *pretendSystem {
	system := &pretendSystem{opened: make(chan pretendDialog)}
	p.system = system
	return system
}

// reply closes a dialog, and waits until the window has heard of it.
func (p *picking) reply(dialog pretendDialog, given reply) {
	notice := p.stack.Top()
	dialog.replies <- given
	for p.stack.Top() == notice {
		p.settle()
		time.Sleep(time.Millisecond)
	}
}

func (p *picking) choice(name string, asks bool) reply {
	return reply{answer: filedialog.Answer{Path: filepath.Join(p.home, name), AsksToOverwrite: asks}}
}

func TestTheFormatIsChosenBeforeTheSystemsDialog(t *testing.T) {
	p := newPicking(t)
	system := p.withSystem()
	for format, wantName := range []string{"lab.txt", "lab.txt", "lab.csv"} {
		picker := &Picker{Kind: NewFile, Name: "lab.txt", Formats: testFormats}
		p.pick(picker)
		for range format {
			p.press(fyne.KeyDown)
		}
		p.press(fyne.KeyReturn)
		dialog := <-system.opened
		if dialog.Kind != filedialog.Save || dialog.Name != wantName || picker.Format != format {
			t.Errorf("format %d gives %d and %+v", format, picker.Format, dialog.Request)
		}
		p.reply(dialog, p.choice("bare", true))
	}
	p.expectPicked("bare.maze", "bare.maze", "bare.csv")
}

func TestWhatTheSystemDidNotAskAboutIsAskedAbout(t *testing.T) {
	p := newPicking(t, "a.png")
	system := p.withSystem()
	for _, given := range []reply{p.choice("a", true), p.choice("a.png", false)} {
		p.pick(&Picker{Kind: NewFile, Name: "b.png"})
		p.reply(<-system.opened, given)
		p.expectToSee("Replace the file?")
		p.press(fyne.KeyReturn, fyne.KeyEscape)
	}
	p.expectPicked()
	p.pick(&Picker{Kind: NewFile, Name: "b.png"})
	p.reply(<-system.opened, p.choice("a.png", true))
	p.expectPicked("a.png")
}

func TestASuggestedFolderGoesInsideTheChosenOne(t *testing.T) {
	p := newPicking(t)
	system := p.withSystem()
	for _, chosen := range []string{"labs", "labs/tests"} {
		p.pick(&Picker{Kind: AnyFolder, Name: "tests"})
		p.reply(<-system.opened, p.choice(chosen, true))
	}
	p.expectPicked("labs/tests", "labs/tests")
}

func TestAFailingSystemGivesWayToTheAppsPicker(t *testing.T) {
	p := newPicking(t, "a.maze")
	system := p.withSystem()
	p.pick(&Picker{Kind: ExistingFile})
	p.reply(<-system.opened, reply{err: errors.New("it stopped")})
	p.enter("a.maze")

	system.problem = errors.New("there is no portal")
	p.pick(&Picker{Kind: NewFile, Name: "b.maze", Formats: testFormats})
	p.press(fyne.KeyReturn)
	p.expectPicked("a.maze", "b.maze")
}

func TestASystemDialogIsClosedByCancelOrByAnother(t *testing.T) {
	p := newPicking(t)
	system := p.withSystem()
	for name, interrupt := range map[string]func(){
		"Escape":         func() { p.press(fyne.KeyEscape) },
		"another picker": func() { p.pick(&Picker{Kind: NewFile, Formats: testFormats}) },
		"the app's own":  func() { p.tap("Choose here instead") },
	} {
		p.system = system
		p.pick(&Picker{Kind: ExistingFile})
		dialog := <-system.opened
		p.press(fyne.KeyReturn)
		if dialog.ctx.Err() != nil {
			t.Fatal("Enter closed it")
		}
		interrupt()
		if dialog.ctx.Err() == nil {
			t.Errorf("%s left it open", name)
		}
		close(dialog.replies)
	}
	p.expectPicked()
}

func TestAnAnswerWaitsForAQuestionInFront(t *testing.T) {
	p := newPicking(t)
	wait := p.showNotice(&Picker{})
	p.stack.Tell("Something else", "It must not vanish.")
	hasCarriedOn := false
	p.afterNotice(wait, func() { hasCarriedOn = true })
	p.settle()
	p.expectToSee("Something else")
	p.press(fyne.KeyReturn)
	if !hasCarriedOn || p.stack.Top() != nil {
		t.Error("the answer was lost")
	}
}
