package download

import (
	"compress/gzip"
	"context"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"findapath/internal/grading/submission"
	"findapath/internal/grading/unpack"
)

var (
	knownArchives = []string{".zip", ".tar", ".tar.gz", ".tgz"}
	otherArchives = []string{".rar", ".7z", ".tar.xz", ".tar.bz2", ".zipx"}
)

// archiveEnding is in lower case, and is empty for a file that is no archive.
func archiveEnding(name string) string {
	for _, ending := range slices.Concat(knownArchives, otherArchives) {
		if len(name) >= len(ending) && strings.EqualFold(name[len(name)-len(ending):], ending) {
			return ending
		}
	}
	return ""
}

// openArchives puts each archive's files in its place. No two of the files that it returns have one name.
func (u *unpacking) openArchives(ctx context.Context, files []unpack.File, depth int) ([]unpack.File, error) {
	var loose, archives []unpack.File
	for _, file := range files {
		if slices.Contains(knownArchives, archiveEnding(file.Name)) {
			archives = append(archives, file)
		} else {
			loose = append(loose, file)
		}
	}
	u.remarkOnOtherArchives(loose)
	merged := u.merge(ctx, nil, loose, "")
	for _, archive := range archives {
		inner, err := u.open(ctx, archive, depth)
		if err != nil {
			return nil, err
		}
		merged = u.merge(ctx, withoutSpareCopies(ctx, merged, inner), inner, archive.Name)
		if err := unpack.CheckLimits(merged); err != nil {
			return nil, err
		}
	}
	return merged, nil
}

func (u *unpacking) remarkOnOtherArchives(files []unpack.File) {
	hasSource := slices.ContainsFunc(files, func(f unpack.File) bool { return submission.IsSource(f.Name) })
	for _, file := range files {
		switch {
		case archiveEnding(file.Name) == "":
		case hasSource:
			u.notice("%s was not opened.", file.Name)
		default:
			u.doubt("%s was not opened: only zip, tar and tar.gz files are.", file.Name)
		}
	}
}

// open names an archive's files as if it had been unpacked where it lies.
func (u *unpacking) open(ctx context.Context, archive unpack.File, depth int) ([]unpack.File, error) {
	u.archives++
	if depth > MaxArchiveDepth {
		return nil, refuse("it has archives inside archives, more than %d deep", MaxArchiveDepth)
	}
	if u.archives > MaxArchives {
		return nil, refuse("it has more than %d archives", MaxArchives)
	}
	files, err := u.listArchive(ctx, archive)
	if err != nil {
		return nil, err
	}
	files, refusal := admit(files)
	if refusal != nil {
		return nil, refuse("in %s, %s", archive.Name, refusal.Reason)
	}
	files, err = u.openArchives(ctx, files, depth+1)
	unpack.Unwrap(files)
	for i := range files {
		files[i].Name = path.Join(path.Dir(archive.Name), files[i].Name)
	}
	return files, err
}

func (u *unpacking) listArchive(ctx context.Context, archive unpack.File) ([]unpack.File, error) {
	ending := archiveEnding(archive.Name)
	if ending == ".tar.gz" || ending == ".tgz" {
		archive = gunzipped(archive, u.room)
	}
	if archive.Size > u.room {
		return nil, unpack.ErrTooBig
	}
	content, err := u.spool.keep(ctx, archive)
	if err != nil {
		return nil, err
	}
	size, err := content.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	u.room -= size

	var files []unpack.File
	if ending == ".zip" {
		files, err = unpack.InZip(content, size, unpack.MaxIndex)
	} else {
		files, err = unpack.InTar(content, size)
	}
	if err != nil {
		return nil, &unpack.FileError{Name: archive.Name, Err: err}
	}
	return files, nil
}

// gunzipped is what a gzip file holds. Its size is not known beforehand, so it is given all the room that is left.
func gunzipped(file unpack.File, room int64) unpack.File {
	open := func() (io.ReadCloser, error) {
		packed, err := file.Open()
		if err != nil {
			return nil, err
		}
		unpacked, err := gzip.NewReader(packed)
		if err != nil {
			_ = packed.Close()
			return nil, err
		}
		return &gzipStream{unpacked: unpacked, Closer: packed, room: room}, nil
	}
	return unpack.File{Name: file.Name, Size: room, Open: open}
}

type gzipStream struct {
	io.Closer
	unpacked io.Reader
	room     int64
}

func (g *gzipStream) Read(buffer []byte) (int, error) {
	count, err := g.unpacked.Read(buffer)
	g.room -= int64(count)
	if g.room < 0 {
		return 0, unpack.ErrTooBig
	}
	return count, err
}

// merge adds files to others. Where two have one name, the first stays.
func (u *unpacking) merge(ctx context.Context, files, more []unpack.File, archive string) []unpack.File {
	byName := map[string]unpack.File{}
	for _, file := range files {
		byName[file.Name] = file
	}
	for _, file := range more {
		first, isTaken := byName[file.Name]
		switch {
		case !isTaken:
			byName[file.Name] = file
			files = append(files, file)
		case isSame(ctx, first, file):
		case archive == "":
			u.doubt("There are different versions of %s, and the first was used.", file.Name)
		default:
			u.doubt("There are different versions of %s, and the one in %s was not used.", file.Name, archive)
		}
	}
	return files
}

// withoutSpareCopies drops a source that was handed in beside an archive which has it too, perhaps in a subfolder.
func withoutSpareCopies(ctx context.Context, files, archived []unpack.File) []unpack.File {
	byBase := map[string]unpack.File{}
	for _, file := range archived {
		byBase[path.Base(file.Name)] = file
	}
	return slices.DeleteFunc(files, func(file unpack.File) bool {
		twin, isArchived := byBase[file.Name]
		return isArchived && submission.IsSource(file.Name) && isSame(ctx, file, twin)
	})
}

// spool keeps archives in temporary files, since one that is inside another cannot be read out of order.
type spool []*os.File

func (s *spool) keep(ctx context.Context, file unpack.File) (*os.File, error) {
	content, err := os.CreateTemp("", "find-a-path-archive-")
	if err != nil {
		return nil, err
	}
	*s = append(*s, content)
	return content, file.CopyTo(ctx, content)
}

func (s *spool) remove() {
	for _, file := range *s {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
	*s = nil
}
