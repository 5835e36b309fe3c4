package runner

import (
	"os"
	"sync"
	"time"
)

// readingDelay lets most programs end before their output is read. A reader that is waiting wakes at every print.
const readingDelay = 3 * time.Millisecond

// capture collects a program's two streams as it prints them.
type capture struct {
	stdout, stderr *stream
	overflowed     chan struct{} // closed when either has passed the limit
}

type stream struct {
	reader, writer *os.File
	limit          int
	overflow       func()
	delay          *time.Timer // begins the reading
	ended          chan struct{}

	mutex sync.Mutex
	kept  []byte
}

func newCapture(command Command) (*capture, error) {
	c := &capture{overflowed: make(chan struct{})}
	overflow := sync.OnceFunc(func() { close(c.overflowed) })
	openStdout := os.Pipe
	if command.NeedsTerminal {
		openStdout = openTerminal
	}
	var err error
	c.stdout, err = newStream(openStdout, command.Limits.OutputBytes, overflow)
	if err != nil {
		return nil, err
	}
	c.stderr, err = newStream(os.Pipe, command.Limits.OutputBytes, overflow)
	if err != nil {
		_ = c.stdout.writer.Close()
		_ = c.stdout.reader.Close()
		return nil, err
	}
	return c, nil
}

func newStream(open func() (*os.File, *os.File, error), limit int, overflow func()) (*stream, error) {
	reader, writer, err := open()
	if err != nil {
		return nil, err
	}
	s := &stream{reader: reader, writer: writer, limit: limit, overflow: overflow, ended: make(chan struct{})}
	s.delay = time.AfterFunc(readingDelay, s.collect)
	return s, nil
}

// collect reads to the end of the stream. A terminal ends with an error.
func (s *stream) collect() {
	defer close(s.ended)
	for buffer := make([]byte, 4<<10); ; {
		count, err := s.reader.Read(buffer)
		s.keep(buffer[:count])
		if err != nil {
			return
		}
	}
}

// keep keeps what fits in the limit.
func (s *stream) keep(data []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	room := s.limit - len(s.kept)
	s.kept = append(s.kept, data[:min(len(data), room)]...)
	if len(data) > room {
		s.overflow()
	}
}

func (s *stream) bytes() []byte {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.kept
}

func (c *capture) hasOverflowed() bool {
	select {
	case <-c.overflowed:
		return true
	default:
		return false
	}
}

// closeWriters leaves the program as the only writer, so that its end is the end of the streams.
func (c *capture) closeWriters() {
	_ = c.stdout.writer.Close()
	_ = c.stderr.writer.Close()
}

// wait lets the last of the output arrive. It gives up on a stream that an escaped process holds open.
func (c *capture) wait() {
	// Ticks are counted, and not time, so that a pause of the whole machine loses nothing.
	ticksLeft := 50
	open := []*stream{c.stdout, c.stderr}
	for _, s := range open {
		if s.delay.Stop() {
			go s.collect()
		}
	}
	for len(open) > 0 && ticksLeft > 0 {
		select {
		case <-open[0].ended:
			open = open[1:]
		case <-time.After(tick):
			ticksLeft--
		}
	}
}

func (c *capture) close() {
	_ = c.stdout.reader.Close()
	_ = c.stderr.reader.Close()
}
