package transcript

import (
	"iter"
	"strings"
)

// This is the vocabulary of the subject, not of any one program. It tells what a program calls its cells.

type verb uint8

const (
	noVerb verb = iota
	adds
	removes
)

// sense is a set of meanings that words may have.
type sense uint32

const (
	addWord sense = 1 << iota
	removeWord
	pathWord
	traceWord
	expectedWord // the path that somebody else gives
	startWord
	endWord
	sizeWord
	placeWord // may stand beside the name of the start, the end or the size
	remarkWord
	errorWord
	fillerWord
	negation
	contentsWord
	rowWord
	columnWord
	toWord
	fromWord
	newTopWord
	lengthWord
	depthFirstWord
	breadthFirstWord
	enterWord // a recursive call begins, or a prompt asks for something
	leaveWord
	stackWord
	queueWord
	unknownWord
)

// vocabulary gives each sense its words. One that ends in * stands for all that begin so.
var vocabulary = map[sense]string{
	addWord:    "push* enq* add adds added adding insert* append* offer* queued queuing queueing",
	removeWord: "pop pops popp* poped poping deq* remov* poll* delet*",
	pathWord:   "path* solution* route* answer*",
	traceWord:  "visit* vist* explor* dead deadend* expand* tried debug* current* partial*",

	expectedWord: "expect* reference should",
	startWord:    "start* begin* entrance source",
	endWord:      "end ending goal exit finish destination target",
	sizeWord:     "size dimension*",
	placeWord:    "maze grid the position point cell is at",
	remarkWord:   "invalid error* wall* block* obstacle* ignor* skip* outside range try trying attempt* already",
	errorWord:    "invalid error*",
	fillerWord:   "to then and up down left right north south east west coin row col column x y r c",
	negation:     "no not cannot can't cant couldn't couldnt doesn't didn't isn't wasn't unable never fail* false none",
	contentsWord: "after before contents contains",
	rowWord:      "row",
	columnWord:   "col* y c",
	toWord:       "to",
	fromWord:     "from between",
	newTopWord:   "to now new",
	lengthWord:   "length distance steps moves cost shortest",

	depthFirstWord:   "dfs depth",
	breadthFirstWord: "bfs breadth",
	enterWord:        "enter*",
	leaveWord:        "leav* exiting",
	stackWord:        "push* pop pops popp*",
	queueWord:        "enq* deq* queued queuing queueing",
}

type entry struct {
	word   string
	isStem bool
	sense  sense
}

// entries holds the vocabulary by first letter, as it is asked about every word of an output.
var entries = func() [256][]entry {
	var byLetter [256][]entry
	for meaning, list := range vocabulary {
		for _, word := range strings.Fields(list) {
			stem, isStem := strings.CutSuffix(word, "*")
			byLetter[word[0]] = append(byLetter[word[0]], entry{word: stem, isStem: isStem, sense: meaning})
		}
	}
	return byLetter
}()

func senseOf(word string) sense {
	var all sense
	for _, e := range entries[word[0]] {
		if word == e.word || e.isStem && strings.HasPrefix(word, e.word) {
			all |= e.sense
		}
	}
	if all == 0 {
		return unknownWord
	}
	return all
}

// eachWord yields the runs of English letters in a text, with any apostrophes inside them.
func eachWord(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(text); i++ {
			from := i
			for isLetter(byteAt(text, i)) || i > from && byteAt(text, i) == '\'' && isLetter(byteAt(text, i+1)) {
				i++
			}
			if i > from && !yield(text[from:i]) {
				return
			}
		}
	}
}

// words sums up a stretch of text. It is of a fixed size, so a long line costs no more to ask about than a short one.
type words struct {
	senses      sense
	telling     int32 // how many are not filler
	verb        verb  // the first
	namesNewTop bool  // as in "popped, back to"
}

// wordsOf takes text in lower case.
func wordsOf(text string) words {
	var w words
	for word := range eachWord(text) {
		meaning := senseOf(word)
		if meaning&newTopWord != 0 && w.mention(removeWord) {
			w.namesNewTop = true
		}
		if meaning&fillerWord == 0 {
			w.telling++
		}
		if w.verb == noVerb {
			w.verb = verbOf(meaning)
		}
		w.senses |= meaning
	}
	return w
}

func verbOf(meaning sense) verb {
	switch {
	case meaning&addWord != 0:
		return adds
	case meaning&removeWord != 0:
		return removes
	}
	return noVerb
}

func (w words) mention(wanted sense) bool { return w.senses&wanted != 0 }

func (w words) isEmpty() bool { return w.senses == 0 }

// then returns these words followed by others.
func (w words) then(later words) words {
	w.senses |= later.senses
	w.telling += later.telling
	if w.verb == noVerb {
		w.verb = later.verb
	}
	return w
}
