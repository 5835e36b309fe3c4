package look

import (
	"fyne.io/fyne/v2"

	"findapath/internal/grading/check"
	"findapath/internal/grading/trial"
)

var verdictColours = map[check.Verdict]fyne.ThemeColorName{
	check.Correct:    Good,
	check.Wrong:      Bad,
	check.Unreadable: Caution,

	trial.Crashed:       Bad,
	trial.TimedOut:      Bad,
	trial.TooMuchOutput: Bad,
	trial.DoesNotBuild:  Bad,
}

// OfVerdict is the colour behind a verdict. It is empty for one that has none.
func OfVerdict(verdict check.Verdict) fyne.ThemeColorName { return verdictColours[verdict] }
