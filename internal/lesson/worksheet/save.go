package worksheet

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"findapath/internal/platform/safefile"
)

// Save writes the sheets and the key, both or neither, so that no key is ever left beside other sheets.
// keyPath is empty for no key. progress may be nil.
func (s *Set) Save(ctx context.Context, sheetsPath, keyPath string, progress func(done float64)) error {
	if keyPath != "" && isOneFile(sheetsPath, keyPath) {
		return errors.New("the sheets and the key need a file each")
	}
	var batch safefile.Batch
	defer batch.Discard()
	write := func(path string, part Part, doneBefore float64) error {
		return batch.Write(ctx, path, func(w io.Writer) error {
			return s.Write(ctx, w, part, func(done float64) {
				if progress != nil {
					progress(doneBefore + done/2)
				}
			})
		})
	}
	err := write(sheetsPath, Sheets, 0)
	if err == nil && keyPath != "" {
		err = write(keyPath, Key, 0.5)
	}
	if err != nil {
		return err
	}
	return batch.Commit()
}

// isOneFile also knows files that do not exist yet. It ignores letter case, as some file systems do.
func isOneFile(a, b string) bool {
	hasOneName := strings.EqualFold(filepath.Base(a), filepath.Base(b))
	return safefile.IsSame(a, b) || (hasOneName && safefile.IsSame(filepath.Dir(a), filepath.Dir(b)))
}
