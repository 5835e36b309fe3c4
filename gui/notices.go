package gui

import (
	"findapath/gui/internal/actions"
	"findapath/gui/internal/panels"
)

// notice picks what most needs saying, as the band has room for one thing.
func (v *views) notice() panels.NoticeView {
	doc := v.ws.Document
	origin := doc.Origin()
	urgent := func(text string, answers ...actions.ID) panels.NoticeView {
		return panels.NoticeView{Text: text, IsUrgent: true, Answers: answers}
	}
	switch {
	case v.viewer.news.text != "":
		return panels.NoticeView{Text: v.viewer.news.text, IsUrgent: v.viewer.news.isRefusal}
	case !v.ws.ShowsDocument(), v.ws.Mode() == v.ws.Class:
	case doc.HasChangedOnDisk():
		return urgent(origin.Name+" has been changed by another program.", reloadID, ignoreChangeID)
	case origin.HasLostItsFile() && !doc.IsPlacing():
		return urgent(origin.Name + " has been deleted or moved. Save the maze if you want to keep it.")
	case doc.Missing().Start:
		return urgent("This maze has no start. Click the open cell where the search should start.", readDifferentlyID)
	case doc.Missing().End:
		return urgent("This maze has no end. Click the open cell where the search should end.", readDifferentlyID)
	case origin != v.dismissed && len(origin.Warnings) > 0:
		return urgent(origin.SummariseWarnings(), readDifferentlyID, showWarningsID, dismissWarningsID)
	}
	return panels.NoticeView{Text: v.ws.Mode().Note()}
}

// noticeAnswers are all the buttons that a notice can have.
var noticeAnswers = []actions.ID{reloadID, ignoreChangeID, readDifferentlyID, showWarningsID, dismissWarningsID}

func (v *views) dismissWarnings() {
	v.dismissed = v.ws.Document.Origin()
	v.ws.Loop.Changed()
}
