// Package docs holds the part of the manual that the window shows.
package docs

import _ "embed" // for the guide

//go:embed guide.md
var guide string

// Guide is the guide to the window, in Markdown.
func Guide() string { return guide }
