// Package lettering turns a line in any script into outlines, with the fonts of this computer. It joins the letters
// that join, and puts those that run from the right in their order.
package lettering

import (
	"bytes"
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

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
	Contours    []Contour
	Width       float64 // in ems
	FromTheLeft string  // the characters as they are seen
	IsWhole     bool    // every character was drawn as its script demands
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
	line := Line{IsWhole: true}
	for _, stretch := range stretchesFromTheLeft([]rune(text), beginsFromTheRight(text)) {
		line.add(shaper.Shape(stretch))
		characters := slices.Clone(charactersOf(stretch))
		line.IsWhole = line.IsWhole && hasRulesFor(stretch.Face, characters)
		if stretch.Direction == di.DirectionRTL {
			slices.Reverse(characters)
		}
		line.FromTheLeft += string(characters)
	}
	return line
}

func charactersOf(stretch shaping.Input) []rune { return stretch.Text[stretch.RunStart:stretch.RunEnd] }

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

// stretchesFromTheLeft splits text where its script, font or direction changes, and lists the parts as they are seen.
func stretchesFromTheLeft(text []rune, isRightToLeft bool) []shaping.Input {
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(em), Direction: di.DirectionLTR}
	if isRightToLeft {
		whole.Direction = di.DirectionRTL
	}
	var ordered []shaping.Input
	turnedAt := 0 // where the stretches that run against the line begin
	for _, stretch := range new(shaping.Segmenter).Split(whole, fonts()) {
		followsTurned := turnedAt < len(ordered)
		isNumber := !isRightToLeft && !slices.ContainsFunc(charactersOf(stretch), unicode.IsLetter) &&
			slices.ContainsFunc(charactersOf(stretch), unicode.IsDigit)
		if stretch.Direction != whole.Direction || (followsTurned && isNumber) {
			ordered = slices.Insert(ordered, turnedAt, stretch)
		} else {
			ordered = append(ordered, stretch)
			turnedAt = len(ordered)
		}
	}
	if isRightToLeft {
		slices.Reverse(ordered)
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
