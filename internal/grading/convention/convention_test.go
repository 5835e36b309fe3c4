package convention

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func TestASettingThatMakesNoSenseIsNamed(t *testing.T) {
	for want, c := range map[string]Convention{
		"--answer cannot be":           {Form: "song"},
		"--answer drawing needs":       {Form: Drawing},
		"--answer yes-no needs":        {Form: YesNo},
		"--mark is only":               {Marks: "*"},
		"--counts is only":             {Counts: CountsCells},
		"--found is only":              {Found: []string{"yes"}},
		"--no-path needs some text":    {NoPath: []string{" "}},
		"--after may be at most":       {After: strings.Repeat("a", MaxTextBytes+1)},
		"--found and --no-path are bo": {Form: YesNo, Found: []string{"sim"}, NoPath: []string{"Sim"}},
	} {
		err := c.Validate()
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestFlagsStateOnlyWhatDiffersFromTheLectures(t *testing.T) {
	c := Convention{Form: Cells, Base: FromOne, Axes: XY, After: "it's $HOME"}
	if got := c.Flags(); got != `--axes xy --after 'it'\''s $HOME'` {
		t.Error(got)
	}
}

func TestSavedConventionsStayReadable(t *testing.T) {
	const saved = `{"form":"drawing","marks":"*","noPath":["nada"],"base":"0","axes":"xy","style":"any"}`
	want := Convention{Form: Drawing, Marks: "*", NoPath: []string{"nada"}, Base: FromZero, Axes: XY, Style: AnyStyle}
	var got Convention
	if err := json.Unmarshal([]byte(saved), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestCellsAreCountedAsStated(t *testing.T) {
	m := mazetest.Open(3, 4)
	cell := model.Cell{Row: 2, Col: 4}
	xy := Convention{Base: FromZero, Axes: XY}
	numbers := Convention{Form: Numbers}
	if xy.CellAt(3, 1) != cell || xy.CellName(m, cell) != "(3,1)" {
		t.Error(xy.CellAt(3, 1), xy.CellName(m, cell))
	}
	hasCellZero := m.Contains(numbers.CellNumbered(m, 0))
	if numbers.CellNumbered(m, 8) != cell || numbers.CellName(m, cell) != "cell 8" || hasCellZero {
		t.Error(numbers.CellNumbered(m, 8), numbers.CellName(m, cell))
	}
}
