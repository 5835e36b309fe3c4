// Command mazeapp is the Find a Path window.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/spf13/pflag"

	"findapath/gui"
	"findapath/internal/platform/appinfo"
	"findapath/internal/platform/crashlog"
	"findapath/internal/platform/icon"
	"findapath/internal/platform/userdir"
)

func main() {
	showVersion := pflag.Bool("version", false, "print the version")
	showHelp := pflag.BoolP("help", "h", false, "print this help")
	pflag.Usage = func() {
		fmt.Printf("Usage: mazeapp [FILE]\n\nOpens FILE, or a sample maze.\n\n%s", pflag.CommandLine.FlagUsages())
	}
	if len(os.Args) > 1 && strings.HasPrefix(os.Args[1], "-") {
		attachConsole()
	}
	pflag.Parse()
	switch {
	case *showHelp:
		pflag.Usage()
		return
	case *showVersion:
		fmt.Printf("mazeapp (%s) %s\n", appinfo.Name, appinfo.Version)
		return
	}

	file := wholePath(pflag.Arg(0))
	crashlog.Start(userdir.Find())
	problem := graphicsProblem()
	if problem != "" {
		alert(appinfo.Name+" cannot start", problem)
		os.Exit(1)
	}

	app.SetMetadata(fyne.AppMetadata{
		ID:         appinfo.ID,
		Name:       appinfo.Name,
		Version:    appinfo.Version,
		Build:      appinfo.Build,
		Icon:       fyne.NewStaticResource("icon.png", icon.PNG),
		Migrations: map[string]bool{"fyneDo": true},
	})
	gui.Run(app.NewWithID(appinfo.ID), file)
}

// wholePath must be called before any graphics begin, as on a Mac they change the current folder.
func wholePath(file string) string {
	whole, err := filepath.Abs(file)
	if file == "" || err != nil {
		return file
	}
	return whole
}
