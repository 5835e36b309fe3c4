// Package scenario reads and runs the scenario files of the Moving AI benchmarks.
package scenario

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"findapath/internal/text/textenc"
	"findapath/model"
	"findapath/model/mazefile"
)

// Scenario is a start, an end and the published cost of the cheapest path between them.
type Scenario struct {
	Line       int
	Map        string
	Rows, Cols int
	Start, End model.Cell
	Cost       float64
}

const (
	notUTF8     = "this line is not UTF-8 text; save the file as UTF-8"
	wrongFields = "a scenario needs a bucket, a map, its width and height, the start's x and y, " +
		"the end's x and y, and a cost"
)

// Parse reads a .scen file, which counts from 0 and gives the column first.
func Parse(data []byte) ([]Scenario, error) {
	var scenarios []Scenario
	number := 0
	for line := range strings.Lines(textenc.Fold(textenc.String(data))) {
		number++
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.EqualFold(fields[0], "version") || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if strings.ContainsRune(line, utf8.RuneError) || textenc.LooksBinary([]byte(line)) {
			return nil, &mazefile.Error{Line: number, Message: notUTF8}
		}
		scenario, ok := parseFields(fields)
		if !ok {
			return nil, &mazefile.Error{Line: number, Message: wrongFields}
		}
		scenario.Line = number
		scenarios = append(scenarios, scenario)
	}
	if len(scenarios) == 0 {
		return nil, &mazefile.Error{Message: "there are no scenarios in this file"}
	}
	return scenarios, nil
}

// The whole numbers that stand between the map's name and the cost, in their order.
const (
	width = iota
	height
	startX
	startY
	endX
	endY
	wholeNumbers
)

// parseFields counts from the right, since a map's name may have spaces in it.
func parseFields(fields []string) (Scenario, bool) {
	costField := len(fields) - 1
	nameEnd := costField - wholeNumbers
	if nameEnd < 2 {
		return Scenario{}, false
	}
	var numbers [wholeNumbers]int
	for i, field := range fields[nameEnd:costField] {
		value, err := strconv.ParseInt(field, 10, 31)
		if err != nil || value < 0 {
			return Scenario{}, false
		}
		numbers[i] = int(value)
	}
	cost, err := strconv.ParseFloat(fields[costField], 64)
	if err != nil || cost < 0 || math.IsNaN(cost) || math.IsInf(cost, 0) {
		return Scenario{}, false
	}
	return Scenario{
		Map:   strings.Join(fields[1:nameEnd], " "),
		Rows:  numbers[height],
		Cols:  numbers[width],
		Start: model.Cell{Row: numbers[startY] + 1, Col: numbers[startX] + 1},
		End:   model.Cell{Row: numbers[endY] + 1, Col: numbers[endX] + 1},
		Cost:  cost,
	}, true
}
