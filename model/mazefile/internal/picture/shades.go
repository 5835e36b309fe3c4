package picture

import (
	"image"
	"image/draw"
)

// shade is what a pixel means.
type shade = uint8

const (
	light shade = iota
	dark
	green
	red
	shadeCount
)

// shadeMap is a picture reduced to shades.
type shadeMap struct {
	width, height int
	shades        []shade // row by row
	isBlurred     bool    // edges are soft or noisy
	midTones      float64 // the share of pixels that are neither dark nor light
}

func (p *shadeMap) at(x, y int) shade { return p.shades[y*p.width+x] }

func (p *shadeMap) row(y int) []shade { return p.shades[y*p.width : (y+1)*p.width] }

func (p *shadeMap) countDark(area image.Rectangle) int {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, s := range p.row(y)[area.Min.X:area.Max.X] {
			if s == dark {
				count++
			}
		}
	}
	return count
}

// newShadeMap stores each pixel's brightness first, and sorts it into dark or light once the whole range is known.
func newShadeMap(img image.Image) *shadeMap {
	bounds := img.Bounds()
	p := &shadeMap{width: bounds.Dx(), height: bounds.Dy(), shades: make([]shade, bounds.Dx()*bounds.Dy())}
	var histogram [256]int
	strip := image.NewRGBA(image.Rect(0, 0, p.width, 1))
	for y := range p.height {
		draw.Draw(strip, strip.Rect, img, image.Pt(bounds.Min.X, bounds.Min.Y+y), draw.Src)
		row := p.row(y)
		for x := range row {
			pixel := strip.Pix[4*x : 4*x+4]
			paper := 255 - int(pixel[3]) // what is transparent is white paper
			row[x] = colourOrBrightness(int(pixel[0])+paper, int(pixel[1])+paper, int(pixel[2])+paper)
			histogram[row[x]]++
		}
	}
	p.sortIntoDarkAndLight(&histogram)
	return p
}

// colourOrBrightness returns green, red, or a brightness that is kept above the shades so as not to be taken for one.
func colourOrBrightness(r, g, b int) uint8 {
	if g > r+70 && g > b+50 {
		return green
	}
	if r > g+110 && r > b+90 {
		return red
	}
	brightness := (77*r + 150*g + 29*b) >> 8 // weighted as the eye sees it, in 256ths
	return uint8(max(min(brightness, 255), int(shadeCount)))
}

func (p *shadeMap) sortIntoDarkAndLight(histogram *[256]int) {
	darkest, lightest := brightnessRange(histogram, len(p.shades))
	quarter := (lightest - darkest) / 4
	shadeOf := [256]shade{green: green, red: red}
	for brightness := int(shadeCount); brightness < len(histogram); brightness++ {
		if 2*brightness < darkest+lightest {
			shadeOf[brightness] = dark
		}
		if brightness > darkest+quarter && brightness < lightest-quarter {
			p.midTones += float64(histogram[brightness]) / float64(len(p.shades))
		}
	}
	for i, value := range p.shades {
		p.shades[i] = shadeOf[value]
	}
	p.isBlurred = p.midTones > 0.003
}

// brightnessRange ignores specks. A picture with little contrast is judged against black and white.
func brightnessRange(histogram *[256]int, pixels int) (darkest, lightest int) {
	const leastContrast = 48
	darkest = 255
	for brightness := int(shadeCount); brightness < len(histogram); brightness++ {
		if histogram[brightness] > pixels/2000 {
			darkest = min(darkest, brightness)
			lightest = max(lightest, brightness)
		}
	}
	if lightest-darkest < leastContrast {
		return 0, 255
	}
	return darkest, lightest
}
