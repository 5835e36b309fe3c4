package flows

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"findapath/gui/internal/dialogs"
	"findapath/gui/internal/widgets"
	"findapath/internal/text/typed"
)

// This file has a control for each kind of value in the assignment's form.

// newEntry returns an entry that hands each change to set, which may refuse it.
func (f *assignmentForm) newEntry(text, ifEmpty string, set func(text string) error) *widgets.Entry {
	mistake := new(typo)
	f.typos = append(f.typos, mistake)
	entry := f.Dialogs.Kit.NewEntry(text)
	entry.PlaceHolder = ifEmpty
	entry.OnChanged = func(text string) {
		mistake.err = set(text)
		f.changed()
	}
	return entry
}

// newTextEntry is for a key that holds its text just as it is typed.
func (f *assignmentForm) newTextEntry(value *string, ifEmpty string) *widgets.Entry {
	return f.newEntry(*value, ifEmpty, func(text string) error {
		*value = text
		return nil
	})
}

// option is a value, and its name in a drop-down list.
type option[T comparable] struct {
	value T
	name  string
}

// newChooser lists some options. A value from a file that is none of them is shown as "another".
func newChooser[T comparable](f *assignmentForm, value *T, changed func(), options ...option[T]) *widgets.Button {
	var values []T
	for _, o := range options {
		values = append(values, o.value)
	}
	name := func(value T) string {
		index := slices.Index(values, value)
		if index < 0 {
			return "another"
		}
		return options[index].name
	}
	return widgets.NewChooser(f.Dialogs.Kit, value, values, name, changed)
}

func (f *assignmentForm) newAmountEntry(value *float64, ifEmpty, what string) *widgets.Entry {
	text := ""
	if *value != 0 {
		text = typed.AmountText(*value)
	}
	return f.newEntry(text, ifEmpty, func(text string) (err error) {
		*value, err = typed.Amount(text, what)
		if err == nil && *value == 0 && strings.TrimSpace(text) != "" {
			return errors.New(what + " must be more than 0")
		}
		return err
	})
}

func (f *assignmentForm) newRangeEntry(value *[]int, what string) *widgets.Entry {
	return f.newEntry(typed.RangeText(*value), "any number", func(text string) (err error) {
		*value, err = typed.Range(text, what)
		return err
	})
}

// newCountEntry is for a key whose 0 is not its default.
func (f *assignmentForm) newCountEntry(value **int, ifEmpty, what string) *widgets.Entry {
	text := ""
	if *value != nil {
		text = strconv.Itoa(**value)
	}
	return f.newEntry(text, ifEmpty, func(text string) error {
		count, err := typed.Whole(text, what)
		*value = unlessEmpty(text, count)
		return err
	})
}

// newWeightEntry is newCountEntry for a number that need not be whole.
func (f *assignmentForm) newWeightEntry(value **float64, usual float64, what string) *widgets.Entry {
	text := ""
	if *value != nil {
		text = typed.AmountText(**value)
	}
	return f.newEntry(text, typed.AmountText(usual), func(text string) error {
		weight, err := typed.Amount(text, what)
		*value = unlessEmpty(text, weight)
		return err
	})
}

// unlessEmpty leaves a key out if its field is empty.
func unlessEmpty[T int | float64](text string, value T) *T {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return &value
}

func (f *assignmentForm) newSeedEntry() *widgets.Entry {
	t := &f.draft.Tests
	return f.newEntry(strconv.FormatUint(t.Seed, 10), "0", func(text string) error {
		seed, err := typed.Whole(text, "the seed")
		t.Seed = uint64(seed)
		return err
	})
}

func (f *assignmentForm) newCommandEntry(value *[]string, what string) *widgets.Entry {
	return f.newEntry(typed.WordsText(*value), "found from its files", func(text string) (err error) {
		*value, err = typed.Words(text, what)
		return err
	})
}

// newArgumentsEntry spells the default out, as an empty field means none.
func (f *assignmentForm) newArgumentsEntry() *widgets.Entry {
	p := &f.draft.Program
	return f.newEntry(typed.WordsText(p.ArgumentsAfter(p.Run)), "none", func(text string) error {
		words, err := typed.Words(text, "“Arguments”")
		p.Arguments = append([]string{}, words...)
		return err
	})
}

func (f *assignmentForm) newStdinEntry() *widgets.Entry {
	p := &f.draft.Program
	return f.newEntry(typed.OnOneLine(p.StdinTemplate()), "nothing", func(text string) error {
		stdin := typed.WithLineBreaks(text)
		p.Stdin = &stdin
		return nil
	})
}

// filesField takes patterns, and can fill one in for a folder.
func (f *assignmentForm) filesField(label string, patterns *[]string, hint string) dialogs.Field {
	entry := f.newEntry(typed.WordsText(*patterns), "none", func(text string) (err error) {
		*patterns, err = typed.Words(text, "“"+label+"”")
		return err
	})
	entry.SetHint(hint)
	useFolder := func(folder string) { entry.SetText(typed.WordsText([]string{filepath.Join(folder, "*")})) }
	choose := f.Dialogs.Kit.NewButton("Folder…", nil, func() {
		f.pickFolder("A folder that has only mazes", "", useFolder)
	})
	return dialogs.Field{Label: label, Control: container.NewBorder(nil, nil, nil, choose, entry)}
}
