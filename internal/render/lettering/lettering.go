// Package lettering turns a line in any script into outlines, with the fonts of this computer. It joins the letters
// that join, and puts those that run from the right in their order.
package lettering

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"math"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// Point is in ems from the left end of the baseline. Y grows downwards.
type Point struct{ X, Y float64 }

// Curve is a cubic Bézier curve from where the last one ended.
type Curve struct{ Control1, Control2, To Point }

// Contour is a closed loop of a letter.
type Contour struct {
	Start  Point
	Curves []Curve
}

// Line is text that is ready to be filled, by the non-zero rule.
type Line struct {
	Contours      []Contour
	Width         float64 // in ems
	IsRightToLeft bool
	IsWhole       bool // every character was drawn as its script demands
}

// em is the size at which text is shaped: large, so that rounding does not show.
const em = 1000

// A font map keeps caches, so one goroutine uses it at a time.
var (
	lock   sync.Mutex
	fonts  = sync.OnceValue(findFonts)
	shaper shaping.HarfbuzzShaper
)

func findFonts() *fontscan.FontMap {
	found := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	// Whatever a failure here leaves undrawn is reported by IsWhole.
	_ = found.UseSystemFonts("")
	_ = found.AddFont(bytes.NewReader(goregular.TTF), "goregular", "Go")
	found.SetQuery(fontscan.Query{Families: []string{"Noto Sans", "Segoe UI", "Arial", fontscan.SansSerif}})
	return found
}

// Shape sets one line of text.
func Shape(text string) Line {
	lock.Lock()
	defer lock.Unlock()
	line := Line{IsWhole: true, IsRightToLeft: beginsFromTheRight(text)}
	for _, run := range runsFromTheLeft([]rune(text), line.IsRightToLeft) {
		line.add(run)
	}
	return line
}

func beginsFromTheRight(text string) bool {
	for _, character := range text {
		properties, _ := bidi.LookupRune(character)
		switch properties.Class() {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		}
	}
	return false
}

// runsFromTheLeft shapes each stretch that has one script, font and direction, and lists them as they are seen.
func runsFromTheLeft(text []rune, isRightToLeft bool) []shaping.Output {
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(em), Direction: di.DirectionLTR}
	if isRightToLeft {
		whole.Direction = di.DirectionRTL
	}
	var runs []shaping.Output
	for _, stretch := range new(shaping.Segmenter).Split(whole, fonts()) {
		runs = append(runs, shaper.Shape(stretch))
	}

	// It is the wrapper that orders runs. Nothing is as wide as this, so it breaks no line.
	config := shaping.WrapConfig{Direction: whole.Direction}
	lines, _ := new(shaping.LineWrapper).WrapParagraph(config, math.MaxInt32>>7, text, shaping.NewSliceIterator(runs))
	var ordered []shaping.Output
	for _, line := range lines {
		slices.SortFunc(line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
		for _, run := range line {
			if !hasRulesFor(run.Face, text[run.Runes.Offset:][:run.Runes.Count]) {
				run.Glyphs = []shaping.Glyph{{GlyphID: missingGlyph}}
			}
			ordered = append(ordered, run)
		}
	}
	return ordered
}

const missingGlyph = 0

// plainScripts are right with a glyph for each character. The others join, stack or reorder their letters.
var plainScripts = []language.Script{
	language.Common, language.Inherited, language.Latin, language.Greek, language.Cyrillic, language.Armenian,
	language.Georgian, language.Hebrew, language.Ethiopic, language.Han, language.Hiragana, language.Katakana,
	language.Hangul,
}

// hasRulesFor is false for a font of last resort, which has every letter of Hindi but cannot put them together.
func hasRulesFor(face *font.Face, text []rune) bool {
	needsRules := func(character rune) bool { return !slices.Contains(plainScripts, language.LookupScript(character)) }
	return len(face.GSUB.Lookups) > 0 || len(face.Morx) > 0 || !slices.ContainsFunc(text, needsRules)
}

func inEms(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(em)) }

func (l *Line) add(run shaping.Output) {
	for _, glyph := range run.Glyphs {
		outline, isOutline := run.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline)
		isInvisible := glyph.Width == 0 && glyph.Height == 0
		if glyph.GlyphID == missingGlyph || (!isOutline && !isInvisible) {
			l.IsWhole = false
		}
		origin := Point{X: l.Width + inEms(glyph.XOffset), Y: -inEms(glyph.YOffset)}
		l.addOutline(outline, origin, float64(run.Face.Upem()))
		l.Width += inEms(glyph.XAdvance)
	}
}

func (l *Line) addOutline(outline font.GlyphOutline, origin Point, unitsPerEm float64) {
	var pen Point
	for _, segment := range outline.Segments {
		var points []Point
		for _, point := range segment.ArgsSlice() {
			x := origin.X + float64(point.X)/unitsPerEm
			y := origin.Y - float64(point.Y)/unitsPerEm
			points = append(points, Point{X: x, Y: y})
		}
		if segment.Op == opentype.SegmentOpMoveTo {
			l.Contours = append(l.Contours, Contour{Start: points[0]})
		} else if len(l.Contours) > 0 {
			contour := &l.Contours[len(l.Contours)-1]
			contour.Curves = append(contour.Curves, asCubic(pen, points))
		}
		pen = points[len(points)-1]
	}
}

// asCubic takes the points of a straight line, a quadratic curve or a cubic one.
func asCubic(from Point, points []Point) Curve {
	switch len(points) {
	case 1:
		return Curve{Control1: from, Control2: points[0], To: points[0]}
	case 2:
		twoThirdsFrom := func(end Point) Point {
			return Point{X: (end.X + 2*points[0].X) / 3, Y: (end.Y + 2*points[0].Y) / 3}
		}
		return Curve{Control1: twoThirdsFrom(from), Control2: twoThirdsFrom(points[1]), To: points[1]}
	default:
		return Curve{Control1: points[0], Control2: points[1], To: points[2]}
	}
}
