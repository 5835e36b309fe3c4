package transcript

import (
	"slices"
	"strings"
)

// This is the vocabulary of the subject, not of any one program. It only guides the reading:
// what a list of cells is, and whether it is right, is settled against the maze.

type verb uint8

const (
	noVerb verb = iota
	adds
	removes
)

// words are in lower case, without apostrophes.
type words []string

func wordsOf(text string) words {
	var list words
	for i := 0; i < len(text); i++ {
		if !isLetter(text[i]) {
			continue
		}
		from := i
		for i < len(text) && (isLetter(text[i]) || text[i] == '\'') {
			i++
		}
		list = append(list, strings.ReplaceAll(strings.ToLower(text[from:i]), "'", ""))
	}
	return list
}

// vocabulary matches a word exactly or, if the entry ends in *, by its beginning.
type vocabulary []string

func (v vocabulary) has(word string) bool {
	return slices.ContainsFunc(v, func(entry string) bool {
		stem, isStem := strings.CutSuffix(entry, "*")
		return word == stem || isStem && strings.HasPrefix(word, stem)
	})
}

func (w words) mention(v vocabulary) bool { return slices.ContainsFunc(w, v.has) }

func (w words) without(v vocabulary) words { return slices.DeleteFunc(slices.Clone(w), v.has) }

var (
	addWords = vocabulary{
		"push*", "enq*", "add", "adds", "added", "adding", "insert*", "append*", "offer*", "queued", "queuing",
		"queueing",
	}
	removeWords = vocabulary{"pop", "pops", "popp*", "poped", "poping", "deq*", "remov*", "poll*", "delet*"}
	pathWords   = vocabulary{"path*", "solution*", "route*", "answer*"}
	traceWords  = vocabulary{
		"visit*", "vist*", "explor*", "dead", "deadend*", "expand*", "tried", "debug*", "current*", "partial*",
	}
	markWords = vocabulary{
		"start*", "begin*", "entrance", "source", "end", "ending", "goal", "exit", "finish", "destination",
		"target",
	}
	sizeWords   = vocabulary{"size", "dimension*"}
	remarkWords = vocabulary{
		"invalid", "error*", "wall*", "block*", "obstacle*", "ignor*", "skip*", "outside", "range", "try",
		"trying", "attempt*", "already",
	}
	fillerWords = vocabulary{
		"to", "then", "and", "up", "down", "left", "right", "north", "south", "east", "west", "coin", "row",
		"col", "column", "x", "y", "r", "c",
	}
	negations = vocabulary{
		"no", "not", "cannot", "cant", "couldnt", "doesnt", "didnt", "isnt", "wasnt", "unable", "impossible",
		"never", "fail*", "false", "none",
	}
	goalWords = vocabulary{
		"path*", "sol*", "route*", "answer*", "result", "reach*", "way", "exit", "escape*", "end", "goal",
		"destination", "finish*",
	}
	hopeless   = vocabulary{"unsolv*", "insolv*", "unreach*", "nosolution", "nopath", "impossible"}
	localWords = vocabulary{
		"if", "whether", "neighbo*", "backtrack*", "back", "here", "yet", "file", "invalid", "line", "blocking",
		"block",
	}
	columnWords = vocabulary{"col*", "y", "c"}
	foundWords  = vocabulary{"found", "exists", "has", "reached", "success*"}
)

func (w words) verb() verb {
	for _, word := range w {
		if addWords.has(word) {
			return adds
		}
		if removeWords.has(word) {
			return removes
		}
	}
	return noVerb
}

// statement is what a line says about there being a path.
type statement uint8

const (
	saysNothing statement = iota
	saysNoPath
	saysPath
)

func statementOf(line string) statement {
	const mostWords = 30
	all := wordsOf(line)
	if len(all) > mostWords || all.mention(localWords) || all.verb() != noVerb {
		return saysNothing
	}
	endsClause := func(r rune) bool { return strings.ContainsRune(",.;!", r) }
	result := saysNothing
	for clause := range strings.FieldsFuncSeq(line, endsClause) {
		w := wordsOf(clause)
		switch {
		case w.mention(vocabulary{"dead"}):
			continue
		case deniesPath(clause, w):
			return saysNoPath
		case w.without(foundWords).mention(goalWords) && w.mention(foundWords):
			result = saysPath
		}
	}
	return result
}

func deniesPath(clause string, w words) bool {
	namesGoal := w.mention(goalWords) || slices.ContainsFunc(w, isLikeSolution)
	isEmptyList := w.mention(pathWords) && strings.HasSuffix(strings.TrimSpace(clause), "[]")
	return w.mention(hopeless) || w.mention(negations) && namesGoal || isEmptyList
}

// isLikeSolution allows for the commonest word of all being mistyped.
func isLikeSolution(word string) bool {
	missing := "solution"
	for _, letter := range word {
		missing = strings.Replace(missing, string(letter), "", 1)
	}
	return strings.HasPrefix(word, "s") && len(word) <= 9 && len(missing) <= 1
}
