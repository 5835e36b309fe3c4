package filedialog

import (
	"context"
	"net/url"
)

// show has nothing to cancel, since a Mac's panel takes all of the app's input until it is closed.
func show(_ context.Context, request Request) (Answer, error) {
	request.Filters = nil // a panel has no menu of them, and would grey out every other file
	if request.Folder != "" {
		folder := url.URL{Scheme: "file", Path: request.Folder}
		request.Folder = folder.String() // the library reads it as a URL
	}
	return showNative(request)
}
