package flows

import "findapath/gui/internal/dialogs"

// Stepping moves the timeline to a step that is typed.
type Stepping struct{ *Services }

// ShowGoToStep asks for a step, and goes to it.
func (s *Stepping) ShowGoToStep() {
	player := s.Workspace.Player
	entry := s.Dialogs.Kit.NewNumberEntry(player.Step())
	step := 0
	read := func() error {
		var err error
		step, err = entry.Number("the step")
		return err
	}
	s.Dialogs.ShowForm(dialogs.Form{
		Title:       "Go to step",
		Explanation: "Step 0 is before the search begins.",
		Fields:      []dialogs.Field{{Label: "Step", Control: entry}},
		Confirm:     "Go",
		Read:        read,
		Run:         func() { player.Seek(step) },
	})
}
