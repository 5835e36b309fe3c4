package picture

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
// A chunk is the length of its content, its type, its content and a checksum.
const (
	headerLength    = 33 // the signature and the IHDR chunk, after which ours stands
	textChunkType   = "tEXt"
	cellSizeKeyword = "Maze cell size\x00"
)

var palette = color.Palette{
	light: color.White,
	dark:  color.Black,
	green: color.RGBA{G: 0xD0, A: 0xFF},
	red:   color.RGBA{R: 0xFF, G: 0x60, B: 0x60, A: 0xFF},
}

// WritePNG draws the walls, the start and the end, with cells of 1 to 16 pixels.
func WritePNG(w *bufio.Writer, m *model.Maze) error {
	longerSide := max(m.Rows(), m.Cols())
	size := min(max(1024/longerSide, 1), 16)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, paint(m, size)); err != nil {
		return err
	}
	_, _ = w.Write(encoded.Next(headerLength))
	_, _ = w.Write(cellSizeChunk(size))
	_, err := w.Write(encoded.Bytes())
	return err
}

func paint(m *model.Maze, size int) image.Image {
	img := image.NewPaletted(image.Rect(0, 0, m.Cols()*size, m.Rows()*size), palette)
	paintCell := func(cell model.Cell, s shade) {
		left := (cell.Col - 1) * size
		top := (cell.Row - 1) * size
		for y := range size {
			for x := range size {
				img.Pix[img.PixOffset(left+x, top+y)] = s
			}
		}
	}
	for row := 1; row <= m.Rows(); row++ {
		for i, tile := range m.Row(row) {
			if tile == model.Wall {
				paintCell(model.Cell{Row: row, Col: i + 1}, dark)
			}
		}
	}
	paintCell(m.End(), red)
	paintCell(m.Start(), green)
	return img
}

func cellSizeChunk(size int) []byte {
	content := cellSizeKeyword + strconv.Itoa(size)
	checked := []byte(textChunkType + content)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(content)))
	chunk = append(chunk, checked...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(checked))
}

// notedCellSize returns the cell size that WritePNG noted, or 0.
func notedCellSize(data []byte) int {
	const maxDigits = 2
	if len(data) < headerLength+4 {
		return 0
	}
	chunk := data[headerLength:]
	digits := int(binary.BigEndian.Uint32(chunk)) - len(cellSizeKeyword)
	value, isOurs := bytes.CutPrefix(chunk[4:], []byte(textChunkType+cellSizeKeyword))
	if !isOurs || digits < 1 || digits > maxDigits || digits > len(value) {
		return 0
	}
	size, _ := strconv.Atoi(string(value[:digits]))
	return size
}
