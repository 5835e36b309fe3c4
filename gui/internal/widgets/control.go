package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// control is what buttons and sliders share: they light up and explain themselves when pointed at or focused.
type control struct {
	widget.DisableableWidget
	kit  Kit
	self fyne.Widget
	hint string

	isHovered, isFocused bool
}

func (c *control) extend(self fyne.Widget, kit Kit, hint string) {
	c.self = self
	c.kit = kit
	c.hint = hint
	c.ExtendBaseWidget(self)
}

// Hint is what explains the control.
func (c *control) Hint() string { return c.hint }

// SetHint changes what explains the control.
func (c *control) SetHint(hint string) { c.hint = hint }

func (c *control) attend(flag *bool, isOn bool) {
	*flag = isOn
	c.Refresh()
	if isOn {
		c.kit.Explain(c.self, c.hint)
	} else {
		c.kit.Explain(c.self, "")
	}
}

func (c *control) MouseIn(*desktop.MouseEvent)    { c.attend(&c.isHovered, true) }
func (c *control) MouseMoved(*desktop.MouseEvent) {}
func (c *control) MouseOut()                      { c.attend(&c.isHovered, false) }
func (c *control) FocusGained()                   { c.attend(&c.isFocused, true) }
func (c *control) FocusLost()                     { c.attend(&c.isFocused, false) }

func (c *control) TypedRune(character rune) { c.kit.Keyboard.TypedRune(character) }

// clicked takes the focus from whatever had it, so that Space runs the search after a click.
func (c *control) clicked() {
	c.kit.Explain(c.self, "")
	if !c.kit.Keyboard.IsInDialog() {
		c.kit.Canvas.Unfocus()
	}
}
