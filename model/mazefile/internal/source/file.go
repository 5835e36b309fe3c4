// Package source holds what a reader is given: a file's bytes, and the same file as lines of text.
package source

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"findapath/internal/platform/memory"
	"findapath/model/mazefile/internal/draft"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 256 << 20

const megabyte = 1 << 20

// File is the content of a maze file, for the length of one reading.
type File struct {
	Options Options
	Data    []byte // not to be used once Text has been called

	LinesLeftOut int // by Options.Lines, once Text has been called

	ctx  context.Context
	text *Text
}

// Load reads all of r.
func Load(ctx context.Context, r io.Reader, options Options) (*File, error) {
	data, err := readAll(ctx, r)
	if err != nil {
		return nil, err
	}
	return &File{Options: options, Data: data, ctx: ctx}, nil
}

// Head returns a copy of the file's first bytes, as a file of its own.
func (f *File) Head(length int) *File {
	return &File{Options: f.Options, Data: memory.Copy(nil, f.Data[:length]), ctx: f.ctx}
}

// Report tells the user how much is done, from 0 to 1. It returns an error if the reading has been cancelled.
func (f *File) Report(done float64) error {
	if f.Options.Progress != nil {
		f.Options.Progress(done)
	}
	return f.ctx.Err()
}

var errTooBig = draft.Refusef(0, "the file is over the limit of 256 MB")

// readAll stands in for io.ReadAll, which ends by copying all that it has read, and so nearly doubles the peak
// memory for a big file. This never holds one twice, can be cancelled, and refuses one over the limit unread.
func readAll(ctx context.Context, r io.Reader) ([]byte, error) {
	size := expectedSize(r)
	if size > MaxBytes {
		return nil, errTooBig
	}
	data := make([]byte, 0, size+1) // the spare byte leaves room to find the end
	for ctx.Err() == nil {
		if len(data) > MaxBytes {
			return nil, errTooBig
		}
		if len(data) == cap(data) {
			data = withMoreRoom(data)
		}
		room := data[len(data):cap(data)]
		n, err := r.Read(room[:min(len(room), megabyte)])
		data = data[:len(data)+n]
		if errors.Is(err, io.EOF) {
			return data, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}

// expectedSize is the size of a file on disk, and a small guess for anything else.
func expectedSize(r io.Reader) int64 {
	const guess = 4095
	file, isFile := r.(interface{ Stat() (fs.FileInfo, error) })
	if !isFile {
		return guess
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return guess
	}
	return info.Size()
}

func withMoreRoom(data []byte) []byte {
	room := 4 * cap(data)
	if room > 16*megabyte {
		room = MaxBytes + 1 // pages that stay untouched cost no memory
	}
	return append(make([]byte, 0, room), data...)
}
