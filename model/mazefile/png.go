package mazefile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strconv"

	"findapath/model"
)

// The size of a cell is noted in a text chunk, since a maze's own walls may not show it.
const (
	cellSizeChunk = "tEXtMaze cell size\x00"
	pngHeaderEnd  = 33 // the signature and the IHDR chunk
)

var pngPalette = color.Palette{
	light: color.White,
	dark:  color.Black,
	green: color.RGBA{G: 0xD0, A: 0xFF},
	red:   color.RGBA{R: 0xFF, G: 0x60, B: 0x60, A: 0xFF},
}

func writePNG(w *bufio.Writer, m *model.Maze) error {
	size := min(max(1024/max(m.Rows(), m.Cols()), 1), 16)
	img := image.NewPaletted(image.Rect(0, 0, m.Cols()*size, m.Rows()*size), pngPalette)
	paint := func(cell model.Cell, s shade) {
		for y := range size {
			for x := range size {
				img.Pix[img.PixOffset((cell.Col-1)*size+x, (cell.Row-1)*size+y)] = s
			}
		}
	}
	for row := 1; row <= m.Rows(); row++ {
		for col, tile := range m.Row(row) {
			if tile == model.Wall {
				paint(model.Cell{Row: row, Col: col + 1}, dark)
			}
		}
	}
	paint(m.End(), red)
	paint(m.Start(), green)

	var encoded bytes.Buffer
	if err := png.Encode(&encoded, img); err != nil {
		return err
	}
	body := []byte(cellSizeChunk + strconv.Itoa(size))
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-len("tEXt"))), body...)
	_, _ = w.Write(encoded.Next(pngHeaderEnd))
	_, _ = w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body)))
	_, err := w.Write(encoded.Bytes())
	return err
}

// ownCellSize returns the cell size that writePNG noted, or 0.
func ownCellSize(data []byte) int {
	if len(data) < pngHeaderEnd+4+len(cellSizeChunk)+2 {
		return 0
	}
	digits := int(binary.BigEndian.Uint32(data[pngHeaderEnd:])) + len("tEXt") - len(cellSizeChunk)
	value, found := bytes.CutPrefix(data[pngHeaderEnd+4:], []byte(cellSizeChunk))
	if !found || digits < 1 || digits > 2 {
		return 0
	}
	size, _ := strconv.Atoi(string(value[:digits]))
	return size
}
