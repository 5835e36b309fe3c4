//go:build windows || darwin

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/sqweek/dialog"
)

func check(context.Context) error { return nil }

// showNative turns the library's panics, such as that for a very long name, into errors.
func showNative(request Request) (answer Answer, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("the system's dialog failed: %v", problem)
		}
	}()
	path, err := runDialog(request)
	switch {
	case errors.Is(err, dialog.ErrCancelled):
		return Answer{}, ErrCancelled
	case err != nil:
		return Answer{}, err
	case path == "": // a place such as Network
		return Answer{}, ErrNotLocal
	}
	return Answer{Path: path, AsksToOverwrite: true}, nil
}

func runDialog(request Request) (string, error) {
	if request.Kind == Folder {
		return dialog.Directory().Title(request.Title).SetStartDir(request.Folder).Browse()
	}
	builder := dialog.File().Title(request.Title).SetStartDir(request.Folder).SetStartFile(request.Name)
	for _, filter := range request.Filters {
		var withoutDots []string
		for _, extension := range filter.Extensions {
			withoutDots = append(withoutDots, strings.TrimPrefix(extension, "."))
		}
		builder.Filter(filter.Name, withoutDots...)
	}
	if request.Kind == Save {
		return builder.Save()
	}
	return builder.Load()
}
