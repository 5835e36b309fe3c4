package flows

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"findapath/gui/internal/dialogs"
	"findapath/internal/grading/check"
	"findapath/internal/grading/publish"
	"findapath/internal/workspace/tasks"
)

// This file packs a class's assignment for students or for Gradescope, and opens the students' kit.

type packer func(context.Context, publish.Source) (*publish.Package, error)

// PublishForStudents writes a kit.
func (c *ClassSetUp) PublishForStudents() {
	const advice = "Hand it out. Dropping it on this app sets up My program."
	c.publish("kit", advice, publish.ForStudents)
}

// PublishForGradescope writes an autograder.
func (c *ClassSetUp) PublishForGradescope() {
	const advice = "Upload it as the autograder. It has the seed and the hidden mazes, so keep it from students."
	var site publish.Site
	minutes := c.Dialogs.Kit.NewNumberEntry(publish.UsualMinutes)
	read := func() error {
		var err error
		site.Minutes, err = minutes.Number("the minutes")
		if err == nil && (site.Minutes < 1 || site.Minutes > publish.MostMinutes) {
			return fmt.Errorf("the minutes must be from 1 to %d", publish.MostMinutes)
		}
		return err
	}
	pack := func(ctx context.Context, source publish.Source) (*publish.Package, error) {
		return publish.ForGradescope(ctx, source, site)
	}
	c.Dialogs.ShowForm(dialogs.Form{
		Title:       "Publish for Gradescope",
		Explanation: "The autograder stops within the time limit that is set on the site.",
		Fields:      []dialogs.Field{{Label: "Minutes", Control: minutes}},
		Confirm:     "Save…",
		Read:        read,
		Run:         func() { c.publish("autograder", advice, pack) },
	})
}

func (c *ClassSetUp) publish(what, advice string, pack packer) {
	c.Assignment.withCurrent(func() {
		a := c.Assignment.current
		name := what + ".zip"
		if a.file != "" {
			name = strings.TrimSuffix(filepath.Base(a.file), filepath.Ext(a.file)) + "-" + name
		}
		picker := &dialogs.Picker{Kind: dialogs.NewFile, Title: "Save the " + what, Name: name}
		picker.Folder = cmp.Or(a.folder(), c.Prefs.Folder)
		picker.Picked = func(path string) {
			write := func(ctx context.Context, _ func(float64)) (*publish.Package, error) {
				made, err := pack(ctx, publish.Source{Assignment: a.Assignment, Path: a.file})
				if err != nil {
					return nil, err
				}
				return made, made.Save(ctx, path)
			}
			tasks.Try(c.Workspace.Tasks, "Publishing", write, func(made *publish.Package) {
				notes := check.Printable(strings.Join(made.Notes, " "))
				c.Dialogs.Tell(check.Printable(filepath.Base(path))+" is saved", strings.TrimSpace(advice+"\n\n"+notes))
			})
		}
		c.showPicker(picker)
	})
}

// openKitOr unpacks a kit beside its zip, takes its assignment, and offers its starter code.
// For any other file it calls other.
func (p *Programs) openKitOr(path string, other func()) {
	if zipExtensionOf(path) == "" {
		other()
		return
	}
	path, _ = filepath.Abs(path)
	unpack := func(ctx context.Context, _ func(float64)) (*publish.Kit, error) {
		if !publish.IsKit(path) {
			return nil, nil
		}
		kit, err := publish.OpenKit(ctx, path, strings.TrimSuffix(path, zipExtensionOf(path)))
		return &kit, err
	}
	tasks.Try(p.Workspace.Tasks, "Opening "+filepath.Base(path), unpack, func(kit *publish.Kit) {
		if kit == nil {
			other()
			return
		}
		p.Assignment.open(kit.Assignment, func() { p.offerStarters(*kit) })
	})
}

func (p *Programs) offerStarters(kit publish.Kit) {
	const mostOffered = 4
	message := "It is unpacked in " + check.Printable(kit.Folder) + ", and your program will be held to its assignment."
	choices := []dialogs.Choice{{Label: "I have a program", Run: p.Test}}
	for _, starter := range kit.Starters[:min(len(kit.Starters), mostOffered)] {
		label := check.Printable(filepath.Base(starter))
		choices = append(choices, dialogs.Choice{Label: label, Run: func() { p.Use(starter) }, IsRisky: true})
	}
	if len(kit.Starters) > 0 {
		message += " Choose starter code to begin from. Write your search in it, and each save is tested."
	}
	p.Dialogs.Ask("The kit is open", message, choices...)
}
