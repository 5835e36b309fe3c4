//go:build manual

package main

import (
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"findapath/internal/platform/appinfo"
)

// With the tag "manual", the program writes its man pages into the folder that it is given.
// The tag keeps a Markdown library out of the real program.
func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run -tags manual ./cmd/mazecli FOLDER")
	}
	root := rootCommand()
	root.DisableAutoGenTag = true
	prepareForMarkdown(root)
	header := &doc.GenManHeader{Section: "1", Source: appinfo.Name + " " + appinfo.Version, Manual: "User Commands"}
	if err := doc.GenManTree(root, header, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// asMarkdown is needed because cobra takes help for Markdown, in which <student> would vanish as a tag.
var asMarkdown = strings.NewReplacer(`\`, `\\`, "<", `\<`, ">", `\>`, "*", `\*`, "_", `\_`, "`", "")

func prepareForMarkdown(cmd *cobra.Command) {
	cmd.Long = asMarkdown.Replace(cmd.Long)
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		valueName, usage := pflag.UnquoteUsage(flag)
		flag.Usage = asMarkdown.Replace(usage)
		if valueName == "" {
			return // it is a switch
		}
		flag.DefValue = valueName // which cobra prints after the equals sign
		if !isNothing(flag.Value.String()) {
			flag.Usage += " (default " + asMarkdown.Replace(flag.Value.String()) + ")"
		}
	})
	for _, child := range cmd.Commands() {
		prepareForMarkdown(child)
	}
}

func isNothing(value string) bool { return value == "" || value == "0" || value == "[]" }
