package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The icons that Fyne lacks. Each is one path on a 24×24 grid.
// A part that runs the other way round is a hole.
var (
	WallIcon = icon("wall",
		"M2 4h9v5H2zM13 4h9v5h-9zM2 10h4v4H2zM7.5 10h9v4h-9zM18 10h4v4h-4zM2 15h9v5H2zM13 15h9v5h-9z")
	EraseIcon = icon("erase",
		"M14.5 3L22 10.5 13.5 19H21v2H7.5L2 15.5zM8.2 12.1L4.8 15.5 8.3 19h2.4l2.2-2.2z")
	StartIcon = icon("start",
		circle+"M8.5 6.5v6.6h4.8v2.2H8.5v2.2h7v-6.6h-4.8V8.7h4.8V6.5z")
	EndIcon = icon("end",
		"M3 3h18v18H3zM8 6.5v11h8v-2.2h-5.5v-2.3h4.5v-2.1h-4.5V8.7H16V6.5z")
	CoinIcon = icon("coin",
		circle+"M12 4.5a7.5 7.5 0 0 0 0 15a7.5 7.5 0 0 0 0-15zM10.8 7.5h2.4v9h-2.4z")
	CostIcon = icon("cost", "M1 20L9 5l4.5 8.5L16 10l7 10z")
	PanIcon  = icon("pan",
		"M12 1l4 4.5h-3V11h5.5V8L23 12l-4.5 4v-3H13v5.5h3L12 23l-4-4.5h3V13H5.5v3L1 12l4.5-4v3H11V5.5H8z")
	ExploreIcon = icon("explore", "M3 3h12v2H5v14h4v-8h6v2h-4v8H3zM19 3h2v18h-6v-4h4V9H9V7h10z")
	ClassIcon   = icon("class", "M12 3L1 9l11 6 8-4.4V17h2V9.5L23 9zM5 13.4V17l7 4 7-4v-3.6l-7 3.8z")
	PresentIcon = icon("present",
		"M2 3h20v14h-9v2h4v2H7v-2h4v-2H2zM4 5v10h16V5zM10 7l5.5 3-5.5 3z")
)

// The icons of verdicts.
var (
	RightIcon fyne.Resource = theme.NewSuccessThemedResource(icon("right", "M3 13l2-2 4.5 4.5L19 6l2 2L9.5 19.5z"))
	WrongIcon fyne.Resource = theme.NewErrorThemedResource(icon("wrong",
		"M6.5 4.5L12 10l5.5-5.5 2 2L14 12l5.5 5.5-2 2L12 14l-5.5 5.5-2-2L10 12 4.5 6.5z"))
	SlipIcon fyne.Resource = theme.NewWarningThemedResource(icon("slip",
		"M3 10l2-2 4.5 4.5L19 3l2 2L9.5 16.5zM4 19h16v2.6H4z"))
	UnsureIcon fyne.Resource = theme.NewWarningThemedResource(icon("unsure",
		circle+"M10.7 6v8h2.6V6zM10.7 15.6v2.6h2.6v-2.6z"))
	WaitingIcon fyne.Resource = theme.NewDisabledResource(icon("waiting",
		"M4 10.5h3v3H4zM10.5 10.5h3v3h-3zM17 10.5h3v3h-3z"))
	FinishedIcon fyne.Resource = theme.NewSuccessThemedResource(icon("finished",
		"M12 1.5l3.1 7 7.6.7-5.7 5.1 1.7 7.4L12 17.8l-6.7 3.9L7 14.3 1.3 9.2l7.6-.7z"))
)

const circle = "M12 2a10 10 0 0 1 0 20a10 10 0 0 1 0-20z"

func icon(name, path string) fyne.Resource {
	const before = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">`
	svg := before + `<path d="` + path + `"/></svg>`
	return fyne.NewStaticResource("find-a-path-"+name+".svg", []byte(svg))
}
