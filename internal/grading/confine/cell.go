package confine

import (
	"bytes"
	"context"
	"encoding/gob"
	"io"
	"os/exec"
	"time"
)

// closingTime is far longer than a keeper needs to start or to end, even on a busy machine.
const closingTime = 20 * time.Second

// cell is a keeper, as seen from outside.
type cell struct {
	process  *exec.Cmd
	input    io.Closer // the keeper ends everything when this is closed, as it is by our own death
	output   io.Closer
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   bytes.Buffer

	program *snapshot // the files that the keeper has
	tidyUp  func()    // if it is not nil, it is called once the keeper has ended
}

// greet returns once the keeper is ready.
func (c *cell) greet(first setup) error {
	timer := time.AfterFunc(closingTime, c.hangUp)
	defer timer.Stop()
	if err := c.requests.Encode(first); err != nil {
		return err
	}
	return c.replies.Decode(&reply{})
}

func (c *cell) ask(ctx context.Context, program *snapshot, question request) (reply, error) {
	forget := context.AfterFunc(ctx, c.hangUp)
	defer forget()
	// The keeper keeps time. This is only for a keeper that is stuck.
	timer := time.AfterFunc(question.Command.Limits.LongestWait()+closingTime, c.hangUp)
	defer timer.Stop()

	if program != c.program {
		question.IsNewProgram = true
		question.Files = program.files
		c.program = program
	}
	var answer reply
	if err := c.requests.Encode(question); err != nil {
		return answer, err
	}
	err := c.replies.Decode(&answer)
	return answer, err
}

func (c *cell) hangUp() {
	_ = c.input.Close()
	_ = c.output.Close()
}

// close returns when every process of the cell has ended.
func (c *cell) close() {
	c.hangUp()
	timer := time.AfterFunc(closingTime, func() { _ = c.process.Process.Kill() })
	defer timer.Stop()
	_ = c.process.Wait()
	if c.tidyUp != nil {
		c.tidyUp()
	}
}

// complaint is what a closed cell gave as the reason for an error.
func (c *cell) complaint(err error) string {
	said := firstLine(c.stderr.String())
	if said == "" {
		return "its keeper stopped answering (" + err.Error() + ")"
	}
	return said
}
