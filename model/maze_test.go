package model_test

import (
	"math"
	"testing"

	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func TestSizeLimits(t *testing.T) {
	for _, size := range [][2]int{{0, 5}, {5, -1}, {4097, 4096}, {math.MaxInt, math.MaxInt}} {
		if _, err := model.New(size[0], size[1]); err == nil {
			t.Errorf("%v was accepted", size)
		}
	}
	for _, size := range [][2]int{{1, 1}, {4096, 4096}, {1, model.MaxCells}} {
		if err := model.CheckSize(size[0], size[1]); err != nil {
			t.Error(err)
		}
	}
}

func TestStartAndEndAreNeverWalls(t *testing.T) {
	for seed := range 100 {
		r := mazetest.Seeded(seed)
		m := mazetest.Random(r, 4)
		for range 50 {
			cell := model.Cell{Row: r.IntN(6), Col: r.IntN(6)}
			switch r.IntN(4) {
			case 0:
				m.SetStart(cell)
			case 1:
				m.SetEnd(cell)
			case 2:
				m.Set(cell, model.Wall)
			default:
				m, _ = m.Resized(1+r.IntN(4), 1+r.IntN(4))
			}
			if m.At(m.Start()) == model.Wall || m.At(m.End()) == model.Wall {
				t.Fatalf("seed %d: %s", seed, mazetest.Text(m))
			}
		}
	}
}

func TestResizeKeepsWhatFits(t *testing.T) {
	m := mazetest.Draw("s#c", "5#.", "..e")
	smaller, _ := m.Resized(2, 2)
	larger, _ := m.Resized(4, 4)
	if got := mazetest.Text(smaller); got != "s#/5e" {
		t.Error(got)
	}
	if got := mazetest.Text(larger); got != "s#c./5#../..e./...." {
		t.Error(got)
	}
}

func TestCloneSharesNothing(t *testing.T) {
	m := mazetest.Draw("s.e")
	clone := m.Clone()
	clone.Set(model.Cell{Row: 1, Col: 2}, model.Wall)
	if m.Equal(clone) || mazetest.Text(m) != "s.e" {
		t.Error("changing the clone changed the original")
	}
}

func TestParseCell(t *testing.T) {
	cell, err := model.ParseCell("(3, 14)")
	if err != nil || cell.String() != "(3,14)" {
		t.Error(cell, err)
	}
	for _, text := range []string{"", "3", "0,1", "1,x", "1,2,3"} {
		if _, err := model.ParseCell(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
