package render

import (
	"image/color"
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"findapath/internal/render/lettering"
)

// weight chooses one of the built-in fonts.
type weight uint8

const (
	medium weight = iota // for all that is written on a maze
	regular
	bold
	weightCount
)

var fontFiles = [weightCount][]byte{medium: gomedium.TTF, regular: goregular.TTF, bold: gobold.TTF}

var builtInFonts = sync.OnceValue(func() (fonts [weightCount]*opentype.Font) {
	for i, file := range fontFiles {
		parsed, err := opentype.Parse(file)
		if err != nil {
			panic(err) // the font is compiled in
		}
		fonts[i] = parsed
	}
	return fonts
})

// textStyle is how text looks on a surface.
type textStyle struct {
	size   int // in pixels
	weight weight
	colour color.RGBA
}

// isBuiltIn reports whether the built-in fonts can write some text, a glyph for each character.
func isBuiltIn(text string) bool {
	for _, character := range text {
		if character < utf8.RuneSelf {
			continue
		}
		glyph, err := builtInFonts()[regular].GlyphIndex(nil, character)
		if err != nil || glyph == 0 || unicode.IsMark(character) {
			return false
		}
	}
	return true
}

// CanWrite reports whether a page can show some text properly, with a built-in font or one of this computer's.
func CanWrite(text string) bool {
	return isBuiltIn(text) || lettering.Shape(strings.Join(strings.Fields(text), " ")).IsWhole
}

// textWidth is how many pixels text takes.
func (p *Painter) textWidth(text string, style textStyle) int {
	if isBuiltIn(text) {
		return p.masks.inWeight(style.weight).width(text, style.size)
	}
	return int(math.Ceil(lettering.Shape(text).Width * float64(style.size)))
}

// wrap breaks a paragraph into lines that are at most so many pixels wide.
func (p *Painter) wrap(paragraph string, style textStyle, width int) []string {
	fits := func(line string) bool { return p.textWidth(strings.TrimSpace(line), style) <= width }
	var lines []string
	line := ""
	for _, piece := range unbreakablePieces(strings.Join(strings.Fields(paragraph), " "), fits) {
		if line != "" && !fits(line+piece) {
			lines = append(lines, strings.TrimSpace(line))
			line = ""
		}
		line += piece
	}
	return append(lines, strings.TrimSpace(line))
}

// unbreakablePieces are words, or their like in scripts without spaces. One that fits no line is taken apart.
func unbreakablePieces(text string, fits func(string) bool) []string {
	const longestWord = 200 // characters; more is not worth measuring
	var breaks segmenter.Segmenter
	breaks.Init([]rune(text))
	var pieces []string
	for words := breaks.LineIterator(); words.Next(); {
		word := words.Line().Text
		if len(word) <= longestWord && fits(string(word)) {
			pieces = append(pieces, string(word))
			continue
		}
		var inWord segmenter.Segmenter
		inWord.Init(word)
		for letters := inWord.GraphemeIterator(); letters.Next(); {
			pieces = append(pieces, string(letters.Grapheme().Text))
		}
	}
	return pieces
}
