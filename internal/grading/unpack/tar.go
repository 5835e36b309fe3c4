package unpack

import (
	"archive/tar"
	"errors"
	"io"
	"io/fs"
	"strings"
)

// InTar lists a tar file that is not compressed.
func InTar(content io.ReaderAt, size int64) ([]File, error) {
	const mostEntries = 60_000
	whole := io.NewSectionReader(content, 0, size)
	archive := tar.NewReader(whole)
	var files []File
	for range mostEntries {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, errors.New("it is not a tar file, or is not whole")
		}
		start, _ := whole.Seek(0, io.SeekCurrent) // asking for the position cannot fail
		file := File{
			Name: tidyName(strings.ToValidUTF8(header.Name, "_")),
			Size: header.Size,
			Mode: header.FileInfo().Mode(),
			Open: func() (io.ReadCloser, error) {
				return io.NopCloser(io.NewSectionReader(content, start, header.Size)), nil
			},
		}
		if header.Typeflag == tar.TypeLink {
			file.Mode |= fs.ModeSymlink
		}
		if file.Name != "" && header.Typeflag != tar.TypeXGlobalHeader {
			files = append(files, file)
		}
	}
	return nil, errLongIndex
}
