package workspace

import "findapath/internal/render"

// lab is a student's own run, shown in place of the app's search.
type lab interface {
	mark(scene *render.Scene)
}
