package searching

import (
	"findapath/algo"
	"findapath/internal/search/catalogue"
)

// Settings choose the one or two searches that are shown, each in a lane.
type Settings struct {
	Options     [2]algo.Options
	IsComparing bool
}

// LectureAlgorithms lists the searches that the lectures teach.
func LectureAlgorithms() []algo.Algorithm {
	var algorithms []algo.Algorithm
	for _, algorithm := range algo.Algorithms() {
		if catalogue.Of(algorithm).IsInLectures {
			algorithms = append(algorithms, algorithm)
		}
	}
	return algorithms
}

// DefaultSettings have one of the lectures' searches in each lane, and show the first.
func DefaultSettings() Settings {
	var s Settings
	for lane := range s.Options {
		s.Options[lane] = algo.Options{Algorithm: LectureAlgorithms()[lane], Order: algo.DefaultOrder}
	}
	return s
}

// Lanes is 2 while two searches are compared, and otherwise 1.
func (s Settings) Lanes() int {
	if s.IsComparing {
		return 2
	}
	return 1
}

// Comparing returns the settings with the second lane shown or hidden. It never opens as a copy of the first.
func (s Settings) Comparing(isOn bool) Settings {
	s.IsComparing = isOn
	if !isOn || s.Options[0] != s.Options[1] {
		return s
	}
	defaults := DefaultSettings().Options
	s.Options[1].Algorithm = defaults[1].Algorithm
	if s.Options[0] == s.Options[1] {
		s.Options[1].Algorithm = defaults[0].Algorithm
	}
	return s
}

// Basic returns the settings less everything that only "More searches" offers.
func (s Settings) Basic() Settings {
	for lane, options := range s.Options {
		if !catalogue.Of(options.Algorithm).IsBasic {
			options.Algorithm = DefaultSettings().Options[lane].Algorithm
		}
		s.Options[lane] = algo.Options{Algorithm: options.Algorithm, Order: options.Order}
	}
	return s
}
