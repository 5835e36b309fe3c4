package main

import (
	"bytes"
	"os"
	"testing"
)

func TestDetailsAgreeWithFyneAppTOML(t *testing.T) {
	want, err := constants("../../../../FyneApp.toml")
	if err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile("../details.go")
	if !bytes.Equal(got, want) {
		t.Error("details.go is out of date: run go generate ./internal/platform/appinfo")
	}
}
