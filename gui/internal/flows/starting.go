package flows

import (
	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/starter"
)

// ShowStarters offers code that reads the assignment's mazes, and tests the one that is saved.
func (p *Programs) ShowStarters() {
	p.Assignment.withCurrent(func() {
		files, err := starter.For(p.Assignment.current.Assignment)
		if p.Workspace.Tasks.Failed("Writing starter code", err) {
			return
		}
		choices := []dialogs.Choice{dialogs.Cancel}
		for _, file := range files {
			save := func() {
				p.pickNewFile("Save the starter code", file.Name, func(path string) {
					p.writeFile(path, textContent(file.Text), func() { p.Use(path) })
				})
			}
			choices = append(choices, dialogs.Choice{Label: file.Name, Run: save, IsRisky: true})
		}
		const what = "It reads the maze and prints the answer as the assignment says, and leaves the search to you."
		question := dialogs.Question("Starter code, in which language?", what, choices...)
		question.Width = 46
		p.Dialogs.Show(question)
	})
}
