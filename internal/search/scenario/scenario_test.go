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
	if want := (Scenario{2, "my maps/a.map", 2, 3, model.Cell{Row: 1, Col: 1}, model.Cell{Row: 2, Col: 3}, 2.41421}); err != nil || scenarios[0] != want {
		t.Fatal(scenarios, err)
	}
	mismatches, _, err := Run(t.Context(), mazetest.Open(2, 3), scenarios, algo.Options{Algorithm: algo.AStar, Diagonal: true})
	if err != nil || len(mismatches) != 1 || mismatches[0].Line != 3 || mismatches[0].Got != 2 {
		t.Error(mismatches, err)
	}
}

func TestBadScenariosNameTheirLine(t *testing.T) {
	for _, line := range []string{"0 a.map 3 2 0 0 2 1", "0 a.map 3 2 0 -1 2 1 2", "0 a.map 3 2 0 0 2 1 NaN"} {
		if _, err := Parse([]byte("version 1\n" + line)); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%q: %v", line, err)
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
		if mismatches, _, _ := Run(t.Context(), mazetest.Draw("s#.", "..e"), scenarios, algo.Options{}); len(mismatches) > len(scenarios) {
			t.Error(mismatches)
		}
	})
}
