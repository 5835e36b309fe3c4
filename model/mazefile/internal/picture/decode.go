package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // for image.Decode
	"slices"
	"strings"

	"github.com/disintegration/imaging"
	"golang.org/x/image/bmp"

	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/draft"
	"findapath/model/mazefile/internal/source"
)

// MaxPixels is the size of the largest picture.
const MaxPixels = 8192 * 8192

// The window's toolkit registers more decoders with package image: TIFF, ICO, and one for BMP that claims whatever
// begins with BM. A file must read the same in the window as on the command line, so those are not used.
var kinds = []string{"png", "gif", "jpeg", "bmp"}

var errNoPixels = errors.New("it has no pixels")

// decode checks a picture's size before it decodes the pixels. It also returns which of the kinds it is.
func decode(file *source.File) (image.Image, string, error) {
	config, kind, err := image.DecodeConfig(bytes.NewReader(file.Data))
	isText := kind == "bmp" && !chars.Contains(chars.Head(file.Data, 16), 0)
	switch {
	case !slices.Contains(kinds, kind) || isText:
		return nil, "", draft.ErrOtherFormat
	case err != nil:
		return nil, "", damaged(kind, err)
	case config.Width < 1 || config.Height < 1:
		return nil, "", damaged(kind, errNoPixels)
	case config.Width > MaxPixels/config.Height:
		return nil, "", draft.Refusef(0, "a picture of %d×%d is over the limit of 67,108,864 pixels (8192×8192)",
			config.Width, config.Height)
	}

	content := &watchedReader{file: file, unread: bytes.NewReader(file.Data)}
	var img image.Image
	switch kind {
	case "bmp":
		img, err = bmp.Decode(content)
	case "jpeg":
		img, err = imaging.Decode(content, imaging.AutoOrientation(true)) // a camera notes which way is up
	default:
		img, _, err = image.Decode(content)
	}
	if err != nil {
		return nil, "", damaged(kind, err)
	}
	if img.Bounds().Empty() {
		return nil, "", damaged(kind, errNoPixels)
	}
	return img, kind, nil
}

func damaged(kind string, cause error) error {
	if errors.Is(cause, bmp.ErrUnsupported) {
		return draft.Refusef(0, "this kind of BMP cannot be read: only uncompressed ones can, with 1, 2, 4, 8, 24 or "+
			"32 bits a pixel; save the picture as PNG")
	}
	name := strings.ToUpper(kind)
	return draft.Refusef(0, "this %s picture is damaged or of a kind that cannot be read (%v)", name, cause)
}

// watchedReader lets a decoder be followed and cancelled.
type watchedReader struct {
	file   *source.File
	unread *bytes.Reader
}

func (r *watchedReader) Read(p []byte) (int, error) {
	done := 1 - float64(r.unread.Len())/float64(r.unread.Size())
	if err := r.file.Report(done); err != nil {
		return 0, err
	}
	return r.unread.Read(p)
}
