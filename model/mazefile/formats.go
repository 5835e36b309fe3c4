package mazefile

import (
	"findapath/model/mazefile/internal/course"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/foreign"
	"findapath/model/mazefile/internal/grid"
	"findapath/model/mazefile/internal/jsonmaze"
	"findapath/model/mazefile/internal/movingai"
	"findapath/model/mazefile/internal/picture"
	"findapath/model/mazefile/internal/sheet"
	"findapath/model/mazefile/internal/sides"
	"findapath/model/mazefile/internal/source"
	"findapath/model/mazefile/internal/thinwall"
)

// Format names a kind of maze file.
type Format string

// The formats. The first five can be written as well as read.
const (
	Course   Format = course.Format
	Drawing  Format = grid.DrawingFormat
	CSV      Format = grid.CSVFormat
	MovingAI Format = movingai.Format
	PNG      Format = picture.PNGFormat
	Grid     Format = grid.Format     // any other grid of characters or numbers
	ThinWall Format = thinwall.Format // walls drawn as lines between the rooms
	Sides    Format = sides.Format    // the walls of each room, as hex digits, pyamaze's CSV or JSON
	Sheet    Format = sheet.Format    // an .xlsx spreadsheet
	Picture  Format = picture.Format  // any picture that this package did not write
)

// A reader reads a file, refuses it, or passes it on by returning [draft.ErrOtherFormat].
type reader func(*source.File) (*draft.Draft, error)

// readers are tried in this order. A format that can be recognised for certain stands above one that cannot.
var readers = []reader{
	picture.Read,
	sheet.Read,
	foreign.RefuseFile,
	grid.RefuseHugeFile, // before the time is spent on decoding it as text
	ofText(foreign.RefuseMarkup),
	ofText(jsonmaze.Read),
	ofText(movingai.Read),
	ofText(sides.ReadPyamaze),
	ofText(sides.ReadHex),
	ofText(thinwall.Read),
	ofText(thinwall.ReadCornerless),
	ofText(thinwall.ReadUnderscores),
	ofText(grid.RefuseHugeText),
	ofText(readCourseOrGrid), // passes nothing on, so it stays last
}

// writers are the formats that can be saved, in the order in which users are offered them.
var writers = []writer{
	{format: Course, write: course.Write, lacks: []feature{costs}},
	{format: Drawing, write: grid.WriteDrawing},
	{format: CSV, write: grid.WriteCSV, lacks: []feature{endOnStart, coins, costs}},
	{format: MovingAI, write: movingai.Write, lacks: []feature{startAndEnd, coins, costs}},
	{format: PNG, write: picture.WritePNG, lacks: []feature{endOnStart, coins, costs}},
}

// ofText makes a reader of files from a reader of text. Decoding uses up the bytes, so readers of bytes go first.
func ofText(read func(*source.Text) (*draft.Draft, error)) reader {
	return func(file *source.File) (*draft.Draft, error) {
		text, err := file.Text()
		if err != nil {
			return nil, err
		}
		return read(text)
	}
}
