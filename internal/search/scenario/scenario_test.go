package scenario

import (
	"strings"
	"testing"

	"findapath/algo"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

const two = "version 1\r\n0\tmy maps/a.map\t3\t2\t0\t0\t2\t1\t2.41421\r\n0 my maps/a.map 3 2 0 1 2 1 9\r\n"

func TestColumnsComeFirstAndCountFromZero(t *testing.T) {
	scenarios, err := Parse([]byte(two))
	want := Scenario{
		Line: 2, Map: "my maps/a.map", Rows: 2, Cols: 3,
		Start: model.Cell{Row: 1, Col: 1}, End: model.Cell{Row: 2, Col: 3}, Cost: 2.41421,
	}
	if err != nil || scenarios[0] != want {
		t.Fatal(scenarios, err)
	}
	options := algo.Options{Algorithm: algo.AStar, Diagonal: true}
	mismatches, _, err := Run(t.Context(), mazetest.Open(2, 3), scenarios, options)
	if err != nil || len(mismatches) != 1 || mismatches[0].Line != 3 || mismatches[0].Got != 2 {
		t.Error(mismatches, err)
	}
}

func TestAScenarioForAMapOfAnotherSizeIsRefused(t *testing.T) {
	scenarios, _ := Parse([]byte(two + "0 a.map 6 4 0 0 2 1 3\n"))
	_, _, err := Run(t.Context(), mazetest.Open(2, 3), scenarios, algo.Options{})
	if err == nil || !strings.HasPrefix(err.Error(), "line 4: this scenario is for a map 6 wide and 4 high") {
		t.Error(err)
	}
}

func TestABlockedStartOrEndDoesNotStopTheRest(t *testing.T) {
	scenarios, _ := Parse([]byte("0 a 3 2 1 0 2 1 2\n0 a 3 2 0 0 9 9 2\n0 a 3 2 0 0 2 1 3\n0 a 3 2 0 0 2 1 7\n"))
	got, _, err := Run(t.Context(), mazetest.Draw("s#.", "..e"), scenarios, algo.Options{Algorithm: algo.BFS})
	if err != nil || len(got) != 3 || !got[0].IsBlocked || !got[1].IsBlocked || got[2].Line != 4 {
		t.Error(got, err)
	}
}

func TestBadScenariosNameTheirLine(t *testing.T) {
	for _, line := range []string{"0 a.map 3 2 0 0 2 1", "0 a.map 3 2 0 -1 2 1 2", "0 a.map 3 2 0 0 2 1 NaN"} {
		_, err := Parse([]byte("version 1\n" + line))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestWideDigitsAndAccentedCommentsAreRead(t *testing.T) {
	scenarios, err := Parse([]byte("# entr\xE9e\n0 a.map\u00A0３ ２ 0 0 2 1 3\n"))
	if err != nil || scenarios[0].Cols != 3 || scenarios[0].Rows != 2 {
		t.Error(scenarios, err)
	}
}

func TestOtherEncodingsAreToldToUseUTF8(t *testing.T) {
	for _, text := range []string{"0 entr\xE9e.map 3 2 0 0 2 1 3\n", "v\x00e\x00r\x00s\x00"} {
		_, err := Parse([]byte(text))
		if err == nil || err.Error() != "line 1: "+notUTF8 {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(two))
	f.Fuzz(func(t *testing.T, data []byte) {
		scenarios, err := Parse(data)
		if (err == nil) == (len(scenarios) == 0) {
			t.Fatal(scenarios, err)
		}
		mismatches, _, _ := Run(t.Context(), mazetest.Draw("s#.", "..e"), scenarios, algo.Options{})
		if len(mismatches) > len(scenarios) {
			t.Error(mismatches)
		}
	})
}
