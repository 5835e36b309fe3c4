package mazefile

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
	inkCount
)

// plate is a picture reduced to shades.
type plate struct {
	width, height int
	shades        []shade
	isSoft        bool    // edges are blurred or noisy
	midTones      float64 // the share of pixels that are neither dark nor light
}

func (p *plate) at(x, y int) shade { return p.shades[y*p.width+x] }

func newPlate(img image.Image) *plate {
	bounds := img.Bounds()
	p := &plate{width: bounds.Dx(), height: bounds.Dy(), shades: make([]shade, bounds.Dx()*bounds.Dy())}

	// Brightness is stored first, above the four shades, and sorted into dark and light once its range is known.
	var histogram [256]int
	strip := image.NewRGBA(image.Rect(0, 0, p.width, 1))
	for y := range p.height {
		draw.Draw(strip, strip.Rect, img, image.Pt(bounds.Min.X, bounds.Min.Y+y), draw.Src)
		for x := range p.width {
			pixel := strip.Pix[4*x : 4*x+4]
			paper := 255 - int(pixel[3]) // what is transparent is white paper
			r, g, b := int(pixel[0])+paper, int(pixel[1])+paper, int(pixel[2])+paper
			value := uint8(max(min((77*r+150*g+29*b)>>8, 255), int(inkCount)))
			switch {
			case g > r+70 && g > b+50:
				value = green
			case r > g+110 && r > b+90:
				value = red
			}
			p.shades[y*p.width+x] = value
			histogram[value]++
		}
	}

	darkest, lightest := 255, 0
	for value := int(inkCount); value < len(histogram); value++ {
		if histogram[value] > len(p.shades)/2000 {
			darkest, lightest = min(darkest, value), max(lightest, value)
		}
	}
	if lightest-darkest < 48 {
		darkest, lightest = 0, 255
	}
	shadeOf := [256]shade{green: green, red: red}
	quarter := (lightest - darkest) / 4
	for value := int(inkCount); value < len(histogram); value++ {
		if 2*value < darkest+lightest {
			shadeOf[value] = dark
		}
		if value > darkest+quarter && value < lightest-quarter {
			p.midTones += float64(histogram[value]) / float64(len(p.shades))
		}
	}
	for i, value := range p.shades {
		p.shades[i] = shadeOf[value]
	}
	p.isSoft = p.midTones > 0.003
	return p
}

// mazeBounds leaves out a light margin, if what is inside it is walled all round.
func (p *plate) mazeBounds() image.Rectangle {
	whole := image.Rect(0, 0, p.width, p.height)
	inRow, inColumn := make([]int32, p.height), make([]int32, p.width)
	for y := range p.height {
		for x, s := range p.shades[y*p.width : (y+1)*p.width] {
			if s == dark {
				inRow[y]++
				inColumn[x]++
			}
		}
	}
	// An outer wall is at least half as long as the longest; a caption or an arrow is not.
	top, bottom := outerWalls(inRow)
	left, right := outerWalls(inColumn)
	box := image.Rect(left, top, right, bottom)
	if box.Dx() < 3 || box.Dy() < 3 {
		return whole
	}
	isWalled := 5*int(min(inRow[top], inRow[bottom-1])) >= 3*box.Dx() && 5*int(min(inColumn[left], inColumn[right-1])) >= 3*box.Dy()
	inside, all := 0, 0
	for y, count := range inRow {
		if all += int(count); y >= top && y < bottom {
			inside += int(count)
		}
	}
	if !isWalled || 10*inside < 9*all {
		return whole
	}
	return box
}

func outerWalls(darkPixels []int32) (from, to int) {
	var most int32
	for _, count := range darkPixels {
		most = max(most, count)
	}
	for to = len(darkPixels); 2*darkPixels[to-1] < most; {
		to--
	}
	for 2*darkPixels[from] < most {
		from++
	}
	return from, to
}
