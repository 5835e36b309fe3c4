package flows

import (
	"fmt"

	"findapath/gui/internal/dialogs"
	"findapath/internal/platform/recovery"
)

// offerAbandoned offers the newest abandoned work, and the next if that is discarded. The rest wait for a later start.
func (s *Services) offerAbandoned(files []*recovery.File, restore func(*recovery.File)) {
	if len(files) == 0 {
		return
	}
	newest, others := files[0], files[1:]
	discard := func() {
		newest.Discard()
		s.offerAbandoned(others, restore)
	}
	restoreNewest := func() {
		release(others)
		restore(newest)
	}
	const question = "%s had unsaved changes when the app last stopped. They were kept on %s."
	when := newest.Time.Local().Format("2 January at 15:04")
	s.Dialogs.Ask("Recover unsaved work?", fmt.Sprintf(question, newest.Name, when),
		dialogs.Choice{Label: "Not now", Run: func() { release(files) }},
		dialogs.Choice{Label: "Discard", Run: discard},
		dialogs.Choice{Label: "Recover", Run: restoreNewest},
	)
}

func release(files []*recovery.File) {
	for _, file := range files {
		file.Release()
	}
}
