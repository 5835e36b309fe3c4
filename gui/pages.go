package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"findapath/gui/internal/actions"
	"findapath/gui/internal/flows"
	"findapath/gui/internal/look"
	"findapath/gui/internal/panels"
	"findapath/gui/internal/widgets"
	"findapath/internal/lesson"
	"findapath/internal/workspace/modes"
)

// page is what a mode puts round the maze: a toolbar, and up to three panes at the side.
type page struct {
	toolbar          *panels.Toolbar
	top, left, right *sidePane // any may be nil
	isWide           bool      // the side is for reading, and takes more room

	index       []*sidePane // up to two panes on the other side of the maze, one above the other
	isOutOfDate func() bool // the page must be made again, though the mode is the same; may be nil

	banner        *panels.Banner  // above the maze; may be nil
	presentersBar *panels.Toolbar // in place of the usual one; may be nil

	cover *cover                           // stands in the maze's place; may be nil
	onKey func(actions.Key) (isTaken bool) // comes before the table of actions; may be nil
}

// cover is a panel for a page that has no maze to show, and how to bring it up to date.
type cover struct {
	object  fyne.CanvasObject
	refresh func()
}

func (p page) hasMaze() bool { return p.cover == nil }

func (p page) needsRemaking() bool { return p.isOutOfDate != nil && p.isOutOfDate() }

// sidePane is a pane, and how to bring it up to date.
type sidePane struct {
	*panels.Pane
	refresh  func()
	heightAt func(width float32) float32 // of a top pane's body
}

func (p page) panes() []*sidePane {
	return slices.DeleteFunc([]*sidePane{p.top, p.left, p.right}, func(pane *sidePane) bool { return pane == nil })
}

// pages makes the panels that only some modes have.
type pages struct {
	kit   widgets.Kit
	table actions.Table
	views *views
	flows flows.All

	exploreBar, practiceBar, checkBar *panels.Toolbar

	code     *panels.Code
	stores   *panels.Stores
	path     *panels.Path
	practice *panels.Practice
	advice   *panels.Advice
	output   *panels.Output
	program  programPanels
	lesson   lessonPanels
	class    classPanels
}

func newPages(kit widgets.Kit, table actions.Table, views *views, flows flows.All) *pages {
	p := &pages{
		kit:      kit,
		table:    table,
		views:    views,
		flows:    flows,
		code:     panels.NewCode(),
		stores:   panels.NewStores(kit, views.viewer.light),
		path:     panels.NewPath(kit, table.FindAll(copyPathID, savePathID), views.viewer.light),
		practice: panels.NewPractice(kit, table.FindAll(removeID, skipRestID, hintID)),
		advice:   panels.NewAdvice(kit),
	}
	p.output = panels.NewOutput(kit, func(lines panels.LineRange) {
		if review, isReviewing := views.ws.Mode().(*modes.Review); isReviewing {
			flows.Checking.CheckLines(review, lines.First, lines.Last)
		}
	})
	moves, heuristic := laneID(movesID, 0), laneID(heuristicID, 0)
	p.exploreBar = panels.NewToolbar(kit, panels.ToolbarActions{
		Left:  table.FindAll(laneID(algorithmID, 0), laneID(orderID, 0), compareID, moves, heuristic),
		Right: table.FindAll(addSceneID, overlayID, zoomOutID, zoomInID, fitID),
		Spare: []actions.ID{heuristic, moves, overlayID, zoomOutID, zoomInID, addSceneID},
	})
	p.practiceBar = panels.NewToolbar(kit, panels.ToolbarActions{
		Left:  table.FindAll(practiceSearchID, practiceOrderID, tryAnotherID, practiseID, copyLogID, saveLogID),
		Right: table.FindAll(zoomOutID, zoomInID, fitID),
		Spare: []actions.ID{zoomOutID, zoomInID, fitID, copyLogID, practiseID, saveLogID},
	})
	p.checkBar = panels.NewToolbar(kit, panels.ToolbarActions{
		Left:  table.FindAll(checkMazeID, checkSearchID, conventionID, checkOrderID),
		Right: table.FindAll(pasteOutputID, zoomOutID, zoomInID, fitID),
		Spare: []actions.ID{zoomOutID, zoomInID, fitID, checkOrderID, conventionID, pasteOutputID},
	})
	p.program = p.newProgramPanels()
	p.lesson = p.newLessonPanels()
	p.class = p.newClassPanels()
	return p
}

// pageFor makes a mode's page. A new mode needs a case here.
func (p *pages) pageFor(mode modes.Mode) page {
	// A panel that goes out of sight must not keep a big run alive.
	p.stores.Show(panels.StoresView{})
	p.path.Show(panels.PathView{})
	p.output.Show(panels.OutputView{})

	switch mode := mode.(type) {
	case *modes.Practice:
		return page{toolbar: p.practiceBar, top: p.codePane(), left: p.storesPane(), right: p.practicePane(mode.Search)}
	case *modes.Lesson:
		return p.lessonPage(mode)
	case *modes.Program:
		return p.programPage(mode)
	case *modes.Class:
		return p.classPage(mode)
	case *modes.Awaiting:
		return page{toolbar: p.checkBar, top: p.advicePane("How to check", p.howToCheck()), isWide: true}
	case *modes.Review:
		review := page{toolbar: p.checkBar, isWide: true}
		review.top = p.advicePane("Verdict", p.verdictOn(mode))
		review.left = p.outputPane(mode, true, ownOutput)
		if mode.HasLog() {
			review.right = p.storesPane()
		}
		return review
	}
	if p.views.isComparing() {
		return page{toolbar: p.exploreBar} // each lane has its own stack or queue
	}
	return page{toolbar: p.exploreBar, top: p.codePane(), left: p.storesPane(), right: p.pathPane()}
}

// newPane returns a pane whose show brings its body up to date, and gives its title.
func (p *pages) newPane(fold actions.ID, body fyne.CanvasObject, show func() (title string)) *sidePane {
	pane := panels.NewPane(p.kit, p.table.Find(fold), body)
	return &sidePane{Pane: pane, refresh: func() { pane.Show(show()) }}
}

func (p *pages) codePane() *sidePane {
	pane := p.newPane(codePaneID, p.code.Object(), func() string {
		beat := p.views.ws.Beat(0)
		p.code.Show(beat)
		return beat.Listing.Title
	})
	pane.heightAt = func(float32) float32 { return p.code.Height() }
	return pane
}

func (p *pages) storesPane() *sidePane {
	return p.newPane(storesPaneID, p.stores.Object(), func() string {
		view := p.views.stores(0)
		p.stores.Show(view)
		return view.Title()
	})
}

func (p *pages) pathPane() *sidePane {
	return p.newPane(pathPaneID, p.path.Object(), func() string {
		p.path.Show(p.views.path())
		return "Path"
	})
}

func (p *pages) practicePane(search *lesson.Practice) *sidePane {
	return p.newPane(movesPaneID, p.practice.Object(), func() string {
		p.practice.Show(panels.PracticeView{Mistakes: search.Mistakes, Hints: search.Hints})
		return "Moves"
	})
}

func (p *pages) advicePane(title string, view panels.AdviceView) *sidePane {
	p.advice.Show(view)
	pane := p.newPane(verdictPaneID, p.advice.Object(), func() string { return title })
	pane.heightAt = p.advice.HeightAt
	return pane
}

const ownOutput = "Your program's output"

func (p *pages) outputPane(review *modes.Review, canChooseLines bool, title string) *sidePane {
	p.output.Show(panels.OutputView{
		Lines:     review.Lines,
		Given:     panels.LineRange{First: review.Options.FirstLine, Last: review.Options.LastLine},
		WrongLine: cmp.Or(review.Report.Line, review.Report.FailureLine),
		WrongCell: review.Wrong,

		CanChooseLines: canChooseLines,
	})
	return p.newPane(outputPaneID, p.output.Object(), func() string {
		p.output.ShowStep(review.LineAt(p.views.ws.Player.Step()))
		return title
	})
}

func (p *pages) howToCheck() panels.AdviceView {
	name := p.views.ws.Document.Origin().Name
	return panels.AdviceView{
		Headline: "Check what your program printed",
		Colour:   look.Note,
		Paragraphs: []string{
			"Run your program on this maze, " + name + ". Then copy all that it printed. There is no need to tidy it.",
		},
		Offers: []panels.Offer{
			{Action: p.table.Find(pasteOutputID)},
			{Action: p.table.Find(openOutputID)},
			{Action: p.table.Find(saveAsID), Preview: "Your program will need the maze as a file."},
		},
		Footnote: logTip,
	}
}
