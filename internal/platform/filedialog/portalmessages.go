//go:build !windows && !darwin

package filedialog

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// portalFilter and portalPattern have the shapes that the portal asks for.
type portalFilter struct {
	Name     string
	Patterns []portalPattern
}

type portalPattern struct {
	Kind uint32 // 0 for a glob
	Glob string
}

func optionsFor(request Request) map[string]dbus.Variant {
	options := map[string]dbus.Variant{}
	if request.Folder != "" {
		options["current_folder"] = dbus.MakeVariant([]byte(request.Folder + "\x00"))
	}
	switch request.Kind {
	case Save:
		options["current_name"] = dbus.MakeVariant(strings.ToValidUTF8(request.Name, "_"))
	case Folder:
		options["directory"] = dbus.MakeVariant(true)
	}
	var filters []portalFilter
	for _, filter := range request.Filters {
		filters = append(filters, portalFilter{Name: filter.Name, Patterns: patternsFor(filter)})
	}
	if len(filters) > 0 {
		options["filters"] = dbus.MakeVariant(filters)
	}
	return options
}

func patternsFor(filter Filter) []portalPattern {
	if len(filter.Extensions) == 0 {
		return []portalPattern{{Glob: "*"}}
	}
	var patterns []portalPattern
	for _, extension := range filter.Extensions {
		patterns = append(patterns, portalPattern{Glob: "*" + extension})
		patterns = append(patterns, portalPattern{Glob: "*" + strings.ToUpper(extension)})
	}
	return patterns
}

// The portal's responses. Any other means either that the dialog's window was closed, or that it never opened.
const (
	responseChosen    = 0
	responseCancelled = 1
)

// quickestClose tells those two apart: nobody sees a dialog and closes it in less.
const quickestClose = 300 * time.Millisecond

// readResponse returns the path in a response that came after a wait.
func readResponse(signal *dbus.Signal, wait time.Duration) (string, error) {
	var response uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(signal.Body, &response, &results); err != nil {
		return "", fmt.Errorf("the portal's response cannot be read: %w", err)
	}
	switch {
	case response == responseChosen:
		return pathIn(results)
	case response == responseCancelled || wait >= quickestClose:
		return "", ErrCancelled
	}
	return "", errors.New("the portal could not show its dialog")
}

func pathIn(results map[string]dbus.Variant) (string, error) {
	uris, _ := results["uris"].Value().([]string)
	if len(uris) == 0 {
		return "", ErrNotLocal // the portal leaves out what has no path
	}
	uri, err := url.Parse(uris[0])
	if err != nil {
		return "", fmt.Errorf("the portal's response cannot be read: %w", err)
	}
	isHere := uri.Host == "" || uri.Host == "localhost"
	if uri.Scheme != "file" || !isHere || uri.Path == "" {
		return "", ErrNotLocal
	}
	return uri.Path, nil
}
