package mazefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"

	"findapath/model"
)

type pictureKind struct {
	name, magic string
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
}

var pictureKinds = []pictureKind{
	{"PNG", "\x89PNG", png.DecodeConfig, png.Decode},
	{"GIF", "GIF8", gif.DecodeConfig, gif.Decode},
	{"JPEG", "\xFF\xD8\xFF", jpeg.DecodeConfig, jpeg.Decode},
	{"BMP", "BM", bmp.DecodeConfig, bmp.Decode},
}

// readPicture reads a picture of a grid maze. Dark is wall; a green cell is the start and a red one the end.
func readPicture(ctx context.Context, data []byte, options Options) (*draft, error) {
	for _, kind := range pictureKinds {
		// Text may begin with BM too, but has no zero byte.
		if !bytes.HasPrefix(data, []byte(kind.magic)) || kind.name == "BMP" && !bytes.Contains(data[:min(len(data), 16)], []byte{0}) {
			continue
		}
		img, err := kind.read(&watchedReader{ctx, bytes.NewReader(data), options.Progress})
		if err != nil {
			return nil, err
		}
		p := newPlate(img)
		p.isSoft = p.isSoft || kind.name == "JPEG"
		return p.toDraft(ownCellSize(data))
	}
	return nil, errOtherFormat
}

func (kind pictureKind) read(r *watchedReader) (image.Image, error) {
	damaged := func(err error) error {
		return refuse(0, fmt.Sprintf("this %s picture is damaged or of a kind that cannot be read (%v)", kind.name, err))
	}
	config, err := kind.config(r)
	if err != nil {
		return nil, damaged(err)
	}
	if config.Width < 1 || config.Height < 1 {
		return nil, damaged(errors.New("it has no pixels"))
	}
	if config.Width > MaxPixels/config.Height {
		return nil, overLimit(0, fmt.Sprintf("a picture of %d×%d is over the limit of 67,108,864 pixels (8192×8192)", config.Width, config.Height))
	}
	if _, err := r.content.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	img, err := kind.decode(r)
	if err != nil {
		return nil, damaged(err)
	}
	if img.Bounds().Empty() {
		return nil, damaged(errors.New("it has no pixels"))
	}
	return img, nil
}

// watchedReader lets a decoder be followed and cancelled.
type watchedReader struct {
	ctx      context.Context
	content  *bytes.Reader
	progress func(float64)
}

func (r *watchedReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	r.progress(1 - float64(r.content.Len())/float64(r.content.Size()))
	return r.content.Read(p)
}

const notAGrid = "this picture does not show a maze on a square grid, with dark walls on a light ground"

// toDraft samples the middle of each cell. cellSize is 0 unless the file says what it is.
func (p *plate) toDraft(cellSize int) (*draft, error) {
	format, l := PNG, p.evenLattice(cellSize)
	if l == nil {
		var err error
		if l, err = p.findLattice(); err != nil {
			return nil, err
		}
		format = Picture
	}
	d, err := newDraft(format, len(l.ys)-1, len(l.xs)-1, 0)
	if err != nil {
		return nil, err
	}
	var colours [inkCount]mark
	for row := range d.maze.Rows() {
		tiles := d.maze.Row(row + 1)
		for col := range tiles {
			ink := p.at((l.xs[col]+l.xs[col+1]-1)/2, (l.ys[row]+l.ys[row+1]-1)/2)
			if ink == dark || l.isThin && row%2 == 0 && col%2 == 0 {
				tiles[col] = model.Wall
			} else {
				colours[ink].see(model.Cell{Row: row + 1, Col: col + 1}, 0)
			}
		}
	}
	if format == Picture {
		if p.disagreement(l, d.maze) > 0.06 {
			return nil, refuse(0, notAGrid)
		}
		d.warn(0, fmt.Sprintf("the picture is read as %d×%d cells, with dark as wall", d.maze.Rows(), d.maze.Cols()))
	}
	// A long coloured line is a solution drawn in, not a mark.
	for ink, k := range map[shade]*mark{green: &d.start, red: &d.end} {
		if colours[ink].count <= 4 {
			*k = colours[ink]
		}
	}
	if format == Picture && d.start.count+d.end.count > 0 {
		d.warn(0, "green is read as the start and red as the end")
	}
	return d, nil
}

// disagreement is the share of pixels, away from the cells' edges, that the maze does not explain.
func (p *plate) disagreement(l *lattice, m *model.Maze) float64 {
	wrong, total := 0, 1
	for row := 0; row < m.Rows(); row += 1 + m.Rows()/500 {
		for col := 0; col < m.Cols(); col += 1 + m.Cols()/500 {
			cell := image.Rect(l.xs[col], l.ys[row], l.xs[col+1], l.ys[row+1])
			if cell.Dx() > 2 && cell.Dy() > 2 {
				cell = cell.Inset(1)
			}
			for y := cell.Min.Y; y < cell.Max.Y; y++ {
				for x := cell.Min.X; x < cell.Max.X; x++ {
					if total++; (p.at(x, y) == dark) != (m.Row(row + 1)[col] == model.Wall) {
						wrong++
					}
				}
			}
		}
	}
	return float64(wrong) / float64(total)
}
