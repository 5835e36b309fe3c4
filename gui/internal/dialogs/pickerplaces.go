package dialogs

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"findapath/gui/internal/widgets"
)

// place is a folder that is one click away.
type place struct {
	label  string
	icon   fyne.Resource
	folder string
}

// findPlaces lists the usual places that exist, each once.
func findPlaces(mazeFolder string) []place {
	var candidates []place
	home, err := os.UserHomeDir()
	if err == nil {
		content, _ := os.ReadFile(filepath.Join(home, ".config", "user-dirs.dirs"))
		usual := func(label, key string, icon fyne.Resource) place {
			folder := cmp.Or(userFolder(string(content), key), label)
			return place{label: label, icon: icon, folder: within(home, folder)}
		}
		candidates = []place{
			{label: "Home", icon: theme.HomeIcon(), folder: filepath.Clean(home)},
			usual("Desktop", "XDG_DESKTOP_DIR", theme.DesktopIcon()),
			usual("Documents", "XDG_DOCUMENTS_DIR", theme.DocumentIcon()),
			usual("Downloads", "XDG_DOWNLOAD_DIR", theme.DownloadIcon()),
		}
	}
	candidates = append(candidates, place{label: "Maze's folder", icon: theme.GridIcon(), folder: mazeFolder})

	var places []place
	for _, candidate := range candidates {
		isListed := slices.ContainsFunc(places, func(listed place) bool { return listed.folder == candidate.folder })
		if !isListed && IsFolder(candidate.folder) {
			places = append(places, candidate)
		}
	}
	return places
}

// userFolder finds what a Linux desktop calls a folder in the user's language. Its settings have lines such as
// XDG_DESKTOP_DIR="$HOME/Bureau". The result is empty, a whole path, or one within the home folder.
func userFolder(settings, key string) string {
	for line := range strings.Lines(settings) {
		value, isWanted := strings.CutPrefix(strings.TrimSpace(line), key+"=")
		if isWanted {
			return strings.Replace(strings.Trim(value, `"`), "$HOME", ".", 1)
		}
	}
	return ""
}

// placeButton is a flat button in the sidebar.
type placeButton struct {
	widget.Button
	folder   string
	keyboard widgets.Keyboard
}

func newPlaceButton(to place, keyboard widgets.Keyboard, tapped func()) *placeButton {
	b := &placeButton{folder: to.folder, keyboard: keyboard}
	b.Text = to.label
	b.Icon = to.icon
	b.Alignment = widget.ButtonAlignLeading
	b.OnTapped = tapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *placeButton) lightIfAt(folder string) {
	b.Importance = widget.LowImportance
	if folder == b.folder {
		b.Importance = widget.MediumImportance
	}
	b.Refresh()
}

// Tapped leaves the focus where the picker puts it, which Fyne's button would not.
func (b *placeButton) Tapped(*fyne.PointEvent) { b.OnTapped() }

// TypedKey presses the button, or passes the key on.
func (b *placeButton) TypedKey(event *fyne.KeyEvent) {
	if widgets.IsEnter(event.Name) || event.Name == fyne.KeySpace {
		b.OnTapped()
	} else {
		b.keyboard.TypedKey(event)
	}
}
