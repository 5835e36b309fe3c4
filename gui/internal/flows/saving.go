package flows

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/internal/text/phrase"
	"findapath/internal/workspace/document"
	"findapath/model/mazefile"
)

// Saving writes the maze to its file, or to another.
type Saving struct{ *Services }

const ourExtension = ".maze"

var savedFormats = map[mazefile.Format]struct{ name, extension string }{
	mazefile.Course:   {"Course format (pairs of numbers)", ourExtension},
	mazefile.Drawing:  {"Drawing (* . s e)", ourExtension},
	mazefile.CSV:      {"CSV table", ".csv"},
	mazefile.MovingAI: {"Moving AI map", ".map"},
	mazefile.PNG:      {"PNG picture", ".png"},
}

func formatName(format mazefile.Format) string { return savedFormats[format].name }

// Save asks first if writing the file would change its format or drop any of it.
func (s *Saving) Save() { s.saveThen(nothing) }

// SaveAs asks for a name and a format.
func (s *Saving) SaveAs() { s.saveAsThen(nothing) }

func (s *Saving) saveThen(then func()) {
	origin := s.Workspace.Document.Origin()
	switch {
	case origin.Path == "", origin.Imported && origin.HasLostItsFile():
		s.saveAsThen(then)
	case origin.Imported:
		s.askToOverwrite(then)
	default:
		s.write(s.overOwnFile(origin.Format, then))
	}
}

// overOwnFile is a save that stops to ask if another program has changed the file.
func (s *Saving) overOwnFile(format mazefile.Format, then func()) document.SaveRequest {
	origin := s.Workspace.Document.Origin()
	regardless := document.SaveRequest{Path: origin.Path, Format: format, Saved: then}
	careful := regardless
	careful.IfChanged = func() {
		s.Dialogs.Ask(origin.Name+" has changed on disk",
			"It is not as it was when it was opened or saved here. Overwriting it would lose those changes.",
			dialogs.Cancel,
			dialogs.Choice{Label: "Overwrite", Run: func() { s.write(regardless) }},
			s.saveACopy(then),
		)
	}
	return careful
}

// saveACopy is the choice that can lose nothing.
func (s *Saving) saveACopy(then func()) dialogs.Choice {
	return dialogs.Choice{Label: "Save a copy…", Run: func() {
		name, format := s.suggestion()
		s.pickAndWrite(s.Workspace.Document.Stem()+"-copy"+filepath.Ext(name), format, then)
	}}
}

func (s *Saving) askToOverwrite(then func()) {
	origin := s.Workspace.Document.Origin()
	format := origin.Format
	if format == mazefile.Picture || format == mazefile.Sheet {
		s.saveAsThen(then) // text under such a file's name would be of no use
		return
	}
	effect := "It was written by another program, and saving would rewrite it in this app's own way."
	if !slices.Contains(mazefile.Writable(), format) {
		format = mazefile.Course
		effect = "Saving would change it to the course's format."
	}
	if origin.Skipped > 0 {
		effect = fmt.Sprintf("Saving would drop the %s that had to be skipped.", phrase.Count(origin.Skipped, "line"))
		if origin.Stated.Lines != (mazefile.Lines{}) {
			effect = "Saving would keep only this maze, and drop the rest of the file."
		}
		if format != origin.Format {
			effect += " It would also change the file to the course's format."
		}
	}
	s.Dialogs.Ask("Overwrite "+origin.Name+"?", effect,
		dialogs.Cancel,
		dialogs.Choice{Label: "Overwrite", Run: func() { s.write(s.overOwnFile(format, then)) }},
		dialogs.Choice{Label: "Save as…", Run: func() { s.saveAsThen(then) }},
	)
}

// suggestion is the file's own name and format, or else the simplest format that holds the whole maze.
func (s *Saving) suggestion() (name string, format mazefile.Format) {
	doc := s.Workspace.Document
	origin := doc.Origin()
	switch {
	case origin.Path != "" && !origin.Imported:
		return origin.Name, origin.Format
	case len(mazefile.Losses(doc.Maze(), mazefile.Course)) > 0:
		return doc.Stem() + ourExtension, mazefile.Drawing
	}
	return doc.Stem() + ourExtension, mazefile.Course
}

func (s *Saving) saveAsThen(then func()) {
	name, format := s.suggestion()
	s.pickAndWrite(name, format, then)
}

func (s *Saving) pickAndWrite(name string, format mazefile.Format, then func()) {
	formats := mazefile.Writable()
	picker := s.newFilePicker("Save the maze", name)
	for _, offered := range formats {
		picker.Formats = append(picker.Formats, asOffered(offered))
	}
	picker.Format = slices.Index(formats, format)
	picker.Picked = func(path string) {
		chosen := formats[picker.Format]
		s.write(document.SaveRequest{Path: path, Format: formatMeantBy(path, chosen), Saved: then})
	}
	s.showPicker(picker)
}

func asOffered(format mazefile.Format) dialogs.Format {
	offered := dialogs.Format{Name: formatName(format), Extension: savedFormats[format].extension}
	if offered.Extension == ourExtension {
		offered.OtherExtension = ".txt" // as courses often call their mazes
	}
	return offered
}

// formatMeantBy lets a typed extension overrule the chosen format.
func formatMeantBy(path string, chosen mazefile.Format) mazefile.Format {
	for format, details := range savedFormats {
		if details.extension != ourExtension && strings.EqualFold(filepath.Ext(path), details.extension) {
			return format
		}
	}
	return chosen
}

// write says first what the format cannot hold.
func (s *Saving) write(request document.SaveRequest) {
	doc := s.Workspace.Document
	if doc.IsPlacing() && request.Format != mazefile.MovingAI {
		const advice = "Place the start and the end before saving, since the file must say where they are."
		s.Dialogs.Tell("The maze is not ready", advice)
		return
	}
	losses := mazefile.Losses(doc.Maze(), request.Format)
	if len(losses) == 0 {
		s.writeNow(request)
		return
	}
	better := dialogs.Choice{Label: "Choose another format…", Run: func() { s.saveAsThen(request.Saved) }}
	if savedFormats[request.Format].extension == ourExtension {
		asDrawing := request
		asDrawing.Format = mazefile.Drawing
		better = dialogs.Choice{Label: "Save as a drawing", Run: func() { s.writeNow(asDrawing) }}
	}
	const problem = "%s cannot hold %s. The drawing format holds everything."
	s.Dialogs.Ask("This format cannot hold everything",
		fmt.Sprintf(problem, formatName(request.Format), phrase.List(losses, "or")),
		dialogs.Cancel,
		dialogs.Choice{Label: "Save without", Run: func() { s.writeNow(request) }},
		better,
	)
}

func (s *Saving) writeNow(request document.SaveRequest) {
	then := request.Saved
	request.Saved = func() {
		s.remember(request.Path)
		then()
	}
	s.Workspace.Save(request)
}
