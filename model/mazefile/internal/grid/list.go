package grid

import (
	"findapath/model/mazefile/internal/chars"
	"findapath/model/mazefile/internal/pair"
	"findapath/model/mazefile/internal/source"
)

// list is a run of innermost bracketed items that have only commas, white space and comments between them.
type list struct {
	items   []source.Span
	size    int  // of the items, in characters
	hasRows bool // something is longer than a pair, so it may be a maze
}

// listFinder takes a text's characters one by one, and keeps the longest list.
type listFinder struct {
	text          *source.Text
	opens, closes [256]bool
	isForStrings  bool // an item cannot go on past the end of its line
	best, current list

	line        uint32
	item        source.Span // the one that is open
	isInItem    bool
	isInComment bool
	sawOther    bool // something that ends a list has come since the last item
}

// longestList returns the items of the text's longest list, or nil if that is too little of the text to be its maze.
func longestList(text *source.Text, openers, closers string) []source.Span {
	f := listFinder{text: text, isForStrings: openers == closers, line: 1}
	for i := range len(openers) {
		f.opens[openers[i]] = true
		f.closes[closers[i]] = true
	}
	if !f.scan() {
		return nil
	}
	isSmallPart := 4*f.best.size < len(text.Data)
	if isSmallPart && (len(f.best.items) < 3 || len(text.Data) > 1<<16) {
		return nil // a few brackets in a title
	}
	return f.best.items
}

// scan reports false if it gives up on a list that is too long for any maze.
func (f *listFinder) scan() bool {
	for i, b := range f.text.Data {
		switch {
		case b == '\n':
			f.endLine()
		case f.isInComment:
			// Nothing in a comment counts.
		case f.isInItem && f.closes[b]:
			f.closeItem(i)
			if len(f.current.items) > maxRawCells/8 {
				return false
			}
		case f.opens[b]:
			f.openItem(i + 1)
		case !f.isInItem:
			f.takeBetweenItems(b)
		}
	}
	f.endList()
	return true
}

func (f *listFinder) endLine() {
	f.line++
	f.isInComment = false
	if f.isForStrings {
		f.isInItem = false
	}
}

func (f *listFinder) openItem(from int) {
	if f.sawOther || f.isInItem {
		f.endList()
	}
	f.item = source.Span{From: uint32(from), Line: f.line}
	f.isInItem = true
	f.sawOther = false
}

func (f *listFinder) closeItem(to int) {
	f.item.To = uint32(to)
	f.isInItem = false
	content := f.text.At(f.item)
	f.current.items = append(f.current.items, f.item)
	f.current.size += len(content)
	f.current.hasRows = f.current.hasRows || !pair.Is(content)
}

func (f *listFinder) takeBetweenItems(b byte) {
	switch {
	case b == '#' || b == '/':
		f.isInComment = true
	case b != ',' && b != '+' && !chars.IsSpace(b) && !f.text.MayBeSpacing(b):
		f.sawOther = true
	}
}

func (f *listFinder) endList() {
	if f.current.hasRows && f.current.size > f.best.size {
		f.best = f.current
	}
	f.current = list{}
}
