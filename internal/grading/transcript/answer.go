package transcript

import (
	"slices"

	"findapath/internal/grading/claim"
	"findapath/internal/grading/judge"
	"findapath/internal/grading/referee"
	"findapath/internal/search/catalogue"
)

// candidate is a list that may be the program's path, and how it fares as one.
type candidate struct {
	block
	judge.PathReview
}

// isScrap reports whether it is only part of a trail, which the program does not call its path.
func (c candidate) isScrap() bool { return c.Likeness == judge.Fragment && !c.isNamed() }

// pickAnswer returns a claim with the path, or the word that there is none, or both if neither outweighs the other.
func pickAnswer(j *judge.Judge, lists []block, scanned *scannedText) claim.Claim {
	var answer claim.Claim
	if scanned.noPathLine > scanned.isPathLine {
		answer.NoPathLine = scanned.noPathLine
	}
	pool := likeliest(j, candidatesIn(j, lists))
	if len(pool) == 0 {
		return answer
	}
	path, isAmbiguous := pickPath(j, pool)

	if answer.SaysNoPath() {
		isRepairable := path.Repaired != nil
		if path.Likeness < judge.Whole || !isRepairable && !path.isNamed() {
			return answer // the list is only what it tried
		}
		takesItBack := isRepairable && answer.NoPathLine >= path.cells[0].Line
		if !takesItBack {
			answer.NoPathLine = 0
		}
	}
	answer.IsAmbiguous = isAmbiguous
	// Beside a log, a stray scrap is not the answer.
	if len(scanned.steps) == 0 || !path.isScrap() {
		answer.Path = path.cells
	}
	return answer
}

// candidatesIn leaves out the lists that are plainly not the path.
func candidatesIn(j *judge.Judge, lists []block) []candidate {
	const mostUnnamed = 200 // counted from the last
	repeats := map[string]int{}
	for _, list := range lists {
		if len(list.cells) > 1 {
			repeats[list.form]++
		}
	}
	var pool []candidate
	for i, list := range lists {
		if i < len(lists)-mostUnnamed && !list.isNamed() {
			continue
		}
		c := candidateOf(j, list)
		isFaultyTrace := c.Fault != nil && c.isTrace()
		if c.Likeness != judge.Unlike && !isFaultyTrace && !c.isSnapshot(repeats[list.form], i == len(lists)-1) {
			pool = append(pool, c)
		}
	}
	return pool
}

// candidateOf weighs what the program calls a list with how it looks.
func candidateOf(j *judge.Judge, list block) candidate {
	leavesStart := list.first() == j.Maze().Start()
	isLoneCell := len(list.cells) == 1 && !list.isNamed()
	if isLoneCell && (!leavesStart || list.first() != j.Maze().End()) {
		return candidate{block: list}
	}
	c := candidate{block: list, PathReview: j.ReviewPath(list.cells)}
	if list.isNamed() && leavesStart && len(list.cells) > 2 {
		c.Likeness = max(c.Likeness, judge.Fragment)
	}
	return c
}

// isSnapshot reports whether a list shows the stack or the queue as it changes: its form comes again and again.
func (c candidate) isSnapshot(repeatsOfForm int, isLastList bool) bool {
	if repeatsOfForm <= 2 || c.isNamed() {
		return false
	}
	return c.Likeness < judge.Whole || c.Fault != nil && isLastList && len(c.heading) > 0
}

// likeliest narrows the pool by each sign in turn, unless that would empty it.
func likeliest(j *judge.Judge, pool []candidate) []candidate {
	otherSearches := namesOfOtherSearches(j.Task())
	signs := []func(candidate) bool{
		func(c candidate) bool { return !c.heading.mention(otherSearches) },
		func(c candidate) bool { return c.isNamed() && (c.Likeness == judge.Whole || len(c.cells) > 2) },
		func(c candidate) bool { return !c.isTrace() },
		func(c candidate) bool { return c.Likeness == judge.Whole },
	}
	for _, hasSign := range signs {
		if slices.ContainsFunc(pool, hasSign) {
			pool = slices.DeleteFunc(pool, func(c candidate) bool { return !hasSign(c) })
		}
	}
	return pool
}

// namesOfOtherSearches gives words such as "bfs" and "breadth", for a program that prints both searches' paths.
func namesOfOtherSearches(task judge.Task) vocabulary {
	var names vocabulary
	for _, algorithm := range judge.Searches() {
		if algorithm != task.Algorithm {
			names = append(names, string(algorithm), wordsOf(catalogue.Of(algorithm).Name)[0])
		}
	}
	return names
}

// pickPath returns one of the pool, and whether others that might be the path disagree with it.
func pickPath(j *judge.Judge, pool []candidate) (candidate, bool) {
	wantsShortest := catalogue.Of(j.Task().Algorithm).Frontier == catalogue.Queue
	best := -1
	for i, c := range pool {
		if c.Fault == nil && (best < 0 || !wantsShortest || len(c.cells) <= len(pool[best].cells)) {
			best = i
		}
	}
	if best < 0 {
		last := pool[len(pool)-1]
		return last, last.isScrap() && len(pool) > 1
	}
	// The same path backwards, or the list of visits, may follow a good path without spoiling it.
	spoils := func(c candidate) bool {
		return c.Fault != nil && c.Fault.Mistake != referee.Reversed && c.Fault.Mistake != referee.DeadEndsKept
	}
	return pool[best], slices.ContainsFunc(pool[best+1:], spoils)
}
