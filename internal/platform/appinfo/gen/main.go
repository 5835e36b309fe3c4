// Command gen writes the details of FyneApp.toml as Go constants.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/BurntSushi/toml"
)

func main() {
	tomlPath, goPath := os.Args[1], os.Args[2]
	source, err := constants(tomlPath)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(goPath, source, 0o644); err != nil {
		log.Fatal(err)
	}
}

func constants(tomlPath string) ([]byte, error) {
	var file struct {
		Details struct {
			Name, ID, Version string
			Build             int
		}
	}
	if _, err := toml.DecodeFile(tomlPath, &file); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, `// Code generated from FyneApp.toml by go generate; DO NOT EDIT.

package appinfo

// The app's details.
const (
	Name    = %q
	ID      = %q
	Version = %q
	Build   = %d
)
`, file.Details.Name, file.Details.ID, file.Details.Version, file.Details.Build), nil
}
