package download

import (
	"context"
	"regexp"
)

// Moodle makes a folder NAME_N_assignsubmission_KIND[_] for each kind of work, or puts that before each file's name.
var moodleName = regexp.MustCompile(`^([^/]*?)_(\d+)_assignsubmission_([a-z0-9]+)_?(?:/?(.+))?$`)

func readMoodle(_ context.Context, l level) layout {
	found := layout{site: Moodle}
	for _, e := range l {
		parts := moodleName.FindStringSubmatch(e.Name)
		if parts != nil {
			isTyped := parts[3] != "file" && !e.Mode.IsDir()
			c := claim{entry: e, name: parts[1], id: parts[2], path: parts[4], isTyped: isTyped}
			found.claims = append(found.claims, c)
		}
	}
	return found
}
