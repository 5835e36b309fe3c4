// Code generated from FyneApp.toml by go generate; DO NOT EDIT.

package appinfo

// The app's details.
const (
	Name    = "Find a Path"
	ID      = "app.findapath.FindAPath"
	Version = "1.0.0"
	Build   = 1
)
