package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"findapath/gui/internal/look"
)

func TestAListReachesItsLastRowAmongMillions(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.NewTheme(look.Light, 1))
	chosen := 0
	list := NewTextList(func(_, index int) { chosen = index })
	list.Resize(fyne.NewSize(100, 10*look.RowHeight()))
	blank := func(_, count int) []Row { return make([]Row, count) }
	list.SetRows(Rows{Length: 16_000_000, LabelWidth: 8, Slice: blank})

	list.Tapped(&fyne.PointEvent{Position: fyne.NewPos(99, 10*look.RowHeight())})
	list.Tapped(&fyne.PointEvent{Position: fyne.NewPos(20, 9.5*look.RowHeight())})
	if chosen != 15_999_999 {
		t.Error(chosen)
	}
}
