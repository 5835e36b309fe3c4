package prefs

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func loadText(t *testing.T, text string) Prefs {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, fileName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(dir)
}

// This text is what users have on disk. It must load in every later release.
func TestVersion1Loads(t *testing.T) {
	got := loadText(t, `{"version":1,"width":900,"height":700,"steps_per_second":0,"last_folder":"/m",
		"recent_files":["/m/a.maze"],"theme":"dark","more_searches":true}`)
	want := Prefs{
		Version:      1,
		Width:        900,
		Height:       700,
		Speed:        0,
		Folder:       "/m",
		Recent:       []string{"/m/a.maze"},
		Theme:        "dark",
		MoreSearches: true,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestBrokenPreferencesGiveTheDefaults(t *testing.T) {
	for _, text := range []string{
		"",
		"{",
		"\x00\xff",
		"[1]",
		`{"width":"wide","steps_per_second":-4}`,
		`{"width":1e9,"height":3}`,
	} {
		got := loadText(t, text)
		if !reflect.DeepEqual(got, Defaults()) {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestRecentFilesSurviveASave(t *testing.T) {
	p := Defaults()
	dir := t.TempDir()
	for i := range 30 {
		p.Used(fmt.Sprint("mazes/", i%12))
	}
	if err := p.Save(dir); err != nil {
		t.Fatal(err)
	}
	got := Load(dir)
	if len(got.Recent) != mostRecent || got.Recent[0] != "mazes/5" || got.Recent[6] != "mazes/11" {
		t.Error(got.Recent)
	}
	if got.Folder != "mazes" {
		t.Error(got.Folder)
	}
}

func TestAPathThatIsNotUTF8IsRemembered(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "caf\xe9", "a.maze")
	p := Defaults()
	p.Used(path)
	if err := p.Save(dir); err != nil {
		t.Fatal(err)
	}
	if loaded := Load(dir); loaded.Recent[0] != path || loaded.Folder != filepath.Dir(path) {
		t.Errorf("%+v", loaded)
	}
}
