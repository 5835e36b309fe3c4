package grades

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"findapath/internal/grading/download"
	"findapath/internal/platform/safefile"
)

// source is what is needed to find a student's files again.
type source struct {
	Download string   `json:"download"`
	Ours     []string `json:"ours,omitempty"`     // as Job.OurPaths
	Commands []string `json:"commands,omitempty"` // the words of the assignment's own
}

func sourceOf(job Job) source {
	stated := job.Assignment.Program
	s := source{Commands: slices.Concat(stated.Build, stated.Run)}
	s.Download, _ = filepath.Abs(job.Download)
	for _, path := range job.OurPaths() {
		path, _ = filepath.Abs(path)
		s.Ours = append(s.Ours, path)
	}
	return s
}

// FilesOf unpacks a student's work, as it was marked, and returns its folder. It runs nothing.
// A folder from an earlier call is left as it is, since the instructor may have changed it.
func (c *Class) FilesOf(ctx context.Context, id string) (string, error) {
	i := slices.IndexFunc(c.stored.Students, func(s storedStudent) bool { return s.ID == id })
	if i < 0 {
		return "", errNoSuchStudent(id)
	}
	student := c.stored.Students[i]
	version := keyOf(id, student.Digest)[:8]
	name := strings.TrimSuffix(filepath.Base(c.PageOf(id)), ".html")
	folder := filepath.Join(c.Folder, filesFolder, version, name)
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}

	if err := os.MkdirAll(filepath.Dir(folder), 0o777); err != nil {
		return "", safefile.Plain(err)
	}
	draft, err := os.MkdirTemp(filepath.Dir(folder), "draft")
	if err != nil {
		return "", safefile.Plain(err)
	}
	defer func() { _ = os.RemoveAll(draft) }()
	if err := c.stored.Source.unpack(ctx, student, draft); err != nil {
		return "", err
	}
	return folder, os.Rename(draft, folder)
}

func (s source) unpack(ctx context.Context, student storedStudent, folder string) error {
	if s.Download == "" {
		return errors.New("these results do not say where the download is; mark the class again")
	}
	delivered, err := download.Open(ctx, s.Download, s.Ours...)
	if err != nil {
		return err
	}
	defer delivered.Close()
	changed := fmt.Errorf("%s no longer has the work that was marked; mark the class again", filepath.Base(s.Download))
	isTheirs := func(from *download.Student) bool { return unmarked(from).ID == student.ID }
	i := slices.IndexFunc(delivered.Students, isTheirs)
	if i < 0 {
		return changed
	}
	from := delivered.Students[i]
	digest, err := from.Digest(ctx)
	if err != nil {
		return err
	}
	if digest != student.Digest {
		return changed
	}
	_, err = from.Unpack(ctx, folder, s.Commands...)
	return err
}
