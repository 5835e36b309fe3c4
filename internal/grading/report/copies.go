package report

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"findapath/internal/text/phrase"
)

// keepCopies adds a dated copy of each file to the batch, and returns sentences that say so.
func (d *Draft) keepCopies(ctx context.Context, names []string, old record, now time.Time) ([]string, error) {
	date := d.unusedDate(now)
	why := "had been changed since the last marking"
	if old.Hashes == nil {
		why = "may have been changed by hand"
	}
	var notices []string
	pages := 0
	for _, name := range names {
		copyPath := d.pathOf(dated(name, date))
		if err := d.makeFolder(filepath.Dir(copyPath)); err != nil {
			return nil, err
		}
		if err := d.batch.Copy(ctx, d.pathOf(name), copyPath); err != nil {
			return nil, err
		}
		if path.Dir(name) == PagesFolder {
			pages++
		} else {
			notices = append(notices, fmt.Sprintf("The old %s %s, and is kept as %s.", name, why, copyPath))
		}
	}
	if pages > 0 {
		folder := d.pathOf(dated(PagesFolder, date))
		notices = append(notices, fmt.Sprintf("%s keeps %s that %s.", folder, phrase.Count(pages, "old page"), why))
	}
	return notices, nil
}

// dated gives marks-DATE.csv for marks.csv, and students-DATE/al.html for students/al.html.
func dated(name, date string) string {
	part, page, isPage := strings.Cut(name, "/")
	if isPage {
		return part + "-" + date + "/" + page
	}
	extension := path.Ext(name)
	return strings.TrimSuffix(name, extension) + "-" + date + extension
}

// unusedDate numbers the date if copies were kept in the same second.
func (d *Draft) unusedDate(now time.Time) string {
	plain := now.Format("2006-01-02-150405")
	date := plain
	isTaken := func(part string) bool {
		_, err := os.Lstat(d.pathOf(dated(part, date)))
		return err == nil
	}
	parts := []string{TableName, SummaryName, PagesFolder, GradesName, GradebookName}
	for number := 2; slices.ContainsFunc(parts, isTaken); number++ {
		date = fmt.Sprintf("%s-%d", plain, number)
	}
	return date
}
