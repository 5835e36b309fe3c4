package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"findapath/internal/grading/unpack"
)

// Digest changes when the name or the content of any file that counts does. An error may be a *Refusal.
func (s *Student) Digest(ctx context.Context) (string, error) {
	if s.Refusal != nil {
		return "", s.Refusal
	}
	hash := sha256.New()
	for _, file := range slices.SortedStableFunc(slices.Values(s.files), byName) {
		_, _ = fmt.Fprintf(hash, "%q %d %t\n", file.Name, file.Size, file.Mode&0o100 != 0)
		if err := file.CopyTo(ctx, hash); err != nil {
			return "", asRefusal(err)
		}
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

// Unpack writes the work into an empty folder, as the student had it: archives are opened, and copies' numbers are
// taken off names. A name that occurs in commands, which are the words of the assignment's own, is left as it is.
//
// The remarks are in addition to the student's. If the fault is the work's, the error is a *Refusal.
func (s *Student) Unpack(ctx context.Context, folder string, commands ...string) (Remarks, error) {
	if s.Refusal != nil {
		return Remarks{}, s.Refusal
	}
	u := &unpacking{room: unpack.MaxBytes}
	defer u.spool.remove()

	files := slices.Clone(s.files)
	unpack.Unwrap(files)
	files, err := u.restoreNames(ctx, files, s.site, commands)
	if err == nil {
		files, err = u.openArchives(ctx, files, 1)
	}
	if err == nil {
		err = write(ctx, files, folder)
	}
	return u.Remarks, asRefusal(err)
}

func write(ctx context.Context, files []unpack.File, folder string) error {
	unpack.Unwrap(files)
	files, refusal := admit(files) // several archives may be past a limit together
	if refusal != nil {
		return refusal
	}
	if err := checkFolders(files); err != nil {
		return err
	}
	return unpack.Write(ctx, files, folder)
}

// unpacking is one student's work on its way to a folder.
type unpacking struct {
	Remarks
	spool    spool
	archives int
	room     int64 // for the archives themselves
}

// isSame reports whether two files have the same content. One that cannot be read is like no other.
func isSame(ctx context.Context, a, b unpack.File) bool {
	if a.Size != b.Size {
		return false
	}
	hashA, hashB := sha256.New(), sha256.New()
	isRead := a.CopyTo(ctx, hashA) == nil && b.CopyTo(ctx, hashB) == nil
	return isRead && slices.Equal(hashA.Sum(nil), hashB.Sum(nil))
}
