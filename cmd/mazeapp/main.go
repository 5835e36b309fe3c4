// Command mazeapp is the Find a Path window.
package main

import (
	"fmt"
	"os"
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
	gui.Run(app.NewWithID(appinfo.ID), pflag.Arg(0))
}
