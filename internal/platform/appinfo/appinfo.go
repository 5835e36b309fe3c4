// Package appinfo gives the app's name, ID and version, however it was built.
//
// An installed binary cannot find FyneApp.toml, and go:embed cannot reach up to it,
// so its values are generated into details.go. A test fails if the two drift apart.
package appinfo

//go:generate go run ./gen ../../../FyneApp.toml details.go
