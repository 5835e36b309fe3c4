// Package foreign names the kinds of file that people try to open and that cannot be read, each with a way out.
package foreign

import (
	"bytes"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

const (
	saveAsPNG  = ", which cannot be read; save the maze as a PNG picture"
	saveAsText = ", which cannot be read; save the maze as plain text"
	unpack     = "; unpack it, and open a maze from inside"
)

// signature is some bytes that a kind of file has near its beginning.
type signature struct {
	offset  int
	bytes   string
	message string
}

var signatures = []signature{
	{0, "%PDF-", "this is a PDF" + saveAsPNG},
	{0, "II*\x00", "this is a TIFF picture" + saveAsPNG},
	{0, "MM\x00*", "this is a TIFF picture" + saveAsPNG},
	{8, "WEBPVP8", "this is a WebP picture" + saveAsPNG},
	{4, "ftyphei", "this is a HEIC picture" + saveAsPNG},
	{0, `{\rtf`, "this is rich text" + saveAsText},
	{0, "\x93NUMPY", "this is a NumPy array, which cannot be read; save it with numpy.savetxt"},
	{0, "\xD0\xCF\x11\xE0", "this is an old or a locked Office file; save it as .xlsx or CSV, with no password"},
	{38, "application/vnd.oasis.opendocument.spreadsheet", "this is an .ods spreadsheet; save it as .xlsx or CSV"},
	{0, "PK\x03\x04", "this is a zip, or a document that is not an .xlsx spreadsheet; " +
		"open a maze from inside the zip, or save the document as plain text"},
	{0, "\x1F\x8B", "this is a gzip archive" + unpack},
	{0, "7z\xBC\xAF", "this is a 7-Zip archive" + unpack},
}

// RefuseFile refuses a file that has the signature of a foreign kind, and passes any other on.
func RefuseFile(file *source.File) (*draft.Draft, error) {
	for _, s := range signatures {
		if len(file.Data) > s.offset && bytes.HasPrefix(file.Data[s.offset:], []byte(s.bytes)) {
			return nil, draft.Refusef(0, "%s", s.message)
		}
	}
	return nil, draft.ErrOtherFormat
}

// RefuseMarkup refuses SVG, HTML and XML, and passes any other text on.
func RefuseMarkup(text *source.Text) (*draft.Draft, error) {
	head := bytes.ToLower(chars.TrimLeft(chars.Head(text.Data, 2000)))
	has := func(tag string) bool { return bytes.HasPrefix(head, []byte("<")) && bytes.Contains(head, []byte(tag)) }
	switch {
	case has("<html") || has("<!doctype html"):
		return nil, draft.Refusef(0, "this is a web page%s, or download the raw file", saveAsText)
	case has("<svg"):
		return nil, draft.Refusef(0, "this is an SVG drawing%s, or open the maze that it was made from", saveAsPNG)
	case has("<?xml"):
		return nil, draft.Refusef(0, "this is XML%s, with a character for each cell", saveAsText)
	}
	return nil, draft.ErrOtherFormat
}
