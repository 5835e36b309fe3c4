package main

import (
	"io"
	"os"
	"sync"

	"github.com/spf13/cobra"
)

// progressLine shows a percentage on standard error, if that is a terminal.
type progressLine struct {
	cmd       *cobra.Command
	label     string
	isVisible bool

	mutex   sync.Mutex // marking reports from several goroutines
	percent int        // as last shown
}

func newProgressLine(cmd *cobra.Command, label string) *progressLine {
	return &progressLine{cmd: cmd, label: label, isVisible: isTerminal(cmd.ErrOrStderr()), percent: -1}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// show takes the share of the work that is done. At 1 the line is cleared.
func (p *progressLine) show(done float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	percent := int(100 * done)
	if !p.isVisible || percent == p.percent {
		return
	}
	p.percent = percent
	if percent < 100 {
		p.cmd.PrintErrf("\r%s: %2d%%", p.label, percent)
	} else {
		p.cmd.PrintErrf("\r%*s\r", len(p.label+": 99%"), "")
	}
}

func (p *progressLine) clear() { p.show(1) }
