// Package handout puts a whole lesson on paper, in black and white.
package handout

import (
	"context"
	"fmt"
	"image"
	"io"
	"strconv"

	"findapath/internal/lesson/lessonfile"
	"findapath/internal/render"
)

// A handout's measures, in points.
const (
	gap          = 6
	sceneGap     = 14
	answerLine   = 22
	figureHeight = 210
	compareRoom  = 330 // for two searches, whose panels are below them
	bareCell     = 26
	rulers       = 24
)

var (
	titleType   = render.Type{Size: 18, IsBold: true}
	headingType = render.Type{Size: 12, IsBold: true}
	bodyType    = render.Type{Size: 10}
	taskType    = render.Type{Size: 10, IsBold: true}
	faintType   = render.Type{Size: 9, IsFaint: true}
)

// Warnings names the parts of a lesson that have characters which no font on this computer can draw.
func Warnings(lesson lessonfile.Lesson) []string {
	const warning = "no font on this computer can draw all of %s"
	var warnings []string
	if !render.CanWrite(lesson.Title) {
		warnings = append(warnings, fmt.Sprintf(warning, "the title"))
	}
	for i, scene := range lesson.Scenes {
		if !render.CanWrite(scene.Title + " " + scene.Text) {
			warnings = append(warnings, fmt.Sprintf(warning, "scene "+strconv.Itoa(i+1)))
		}
	}
	return warnings
}

// Write writes a lesson as a PDF. A scene that asks something has room for the answer, and does not show it.
func Write(ctx context.Context, w io.Writer, lesson lessonfile.Lesson, paper render.Paper) error {
	return render.WritePDF(ctx, w, lesson.Title, paper, func(pages *render.Pages) error {
		h := &handout{pages: pages, paper: paper, title: lesson.Title}
		h.turn()
		h.drawLines(h.linesOf(titleType, lesson.Title))
		for i, scene := range lesson.Scenes {
			next, err := h.sectionOf(ctx, scene, i+1)
			if err != nil {
				return err
			}
			h.draw(next)
		}
		return nil
	})
}

// handout is a lesson being drawn.
type handout struct {
	pages *render.Pages
	paper render.Paper
	title string

	page      int
	rest      image.Rectangle    // of the page
	questions []lessonfile.Scene // on the page
	listing   string             // the title of the pseudocode that was printed last
}

type line struct {
	text string
	look render.Type
}

func heightOf(lines []line) int {
	height := 0
	for _, next := range lines {
		height += next.look.LineHeight()
	}
	return height
}

func (h *handout) linesOf(look render.Type, paragraphs ...string) []line {
	var lines []line
	for _, paragraph := range paragraphs {
		for _, text := range h.pages.Wrap(paragraph, look, h.rest.Dx()) {
			if text != "" {
				lines = append(lines, line{text: text, look: look})
			}
		}
	}
	return lines
}

func (h *handout) turn() {
	h.pages.Turn()
	h.page++
	h.rest = h.paper.Printable()
	h.questions = nil

	number := strconv.Itoa(h.page)
	foot := h.rest.Max.Y + 2*gap
	numberWidth := h.pages.Width(number, faintType)
	h.pages.WriteWithin(h.title, image.Pt(h.rest.Min.X, foot), faintType, h.rest.Dx()-numberWidth-2*gap)
	h.pages.Write(number, image.Pt(h.rest.Max.X-numberWidth, foot), faintType)
}

// cutTop takes some room, on a new page if this one has too little.
func (h *handout) cutTop(height int) image.Rectangle {
	if height > h.rest.Dy() {
		h.turn()
	}
	top := h.rest
	top.Max.Y = top.Min.Y + height
	h.rest.Min.Y = top.Max.Y
	return top
}

func (h *handout) drawLines(lines []line) {
	for _, next := range lines {
		area := h.cutTop(next.look.LineHeight())
		h.pages.Write(next.text, image.Pt(area.Min.X, area.Min.Y+area.Dy()/2), next.look)
	}
}

// draw keeps a section on one page if it can, and off the page of a question that it would answer.
func (h *handout) draw(s section) {
	height := sceneGap + heightOf(s.above) + gap + s.pictureHeight + s.answerLines*answerLine
	fitsAPage := height <= h.paper.Printable().Dy()
	if (fitsAPage && height > h.rest.Dy()) || s.answersAny(h.questions) {
		h.turn()
	}
	if h.rest != h.paper.Printable() {
		h.cutTop(sceneGap)
	}
	h.drawLines(s.above)
	s.drawPicture(h.cutTop(gap + s.pictureHeight).Min.Add(image.Pt(0, gap)))
	for range s.answerLines {
		area := h.cutTop(answerLine)
		h.pages.Rule(image.Pt(area.Min.X, area.Max.Y), area.Max)
	}
	if s.scene.Ask != lessonfile.Nothing {
		h.questions = append(h.questions, s.scene)
	}
}
