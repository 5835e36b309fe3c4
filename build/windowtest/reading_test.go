//go:build realwindow

package windowtest

import "image"

const twoFrenchMazes = `Labyrinthe 1
#######
E   # #
# # # #
# #   S
#######

Labyrinthe 2
###########
E   #     #
# # # ### #
# #   #   #
# ##### ###
#     #   S
###########
`

// chooseTheSecondMaze goes from the refusal to the form, drags over lines 9 to 15, and swaps the ends.
func (d *desktop) chooseTheSecondMaze() {
	path := d.write("labyrinthes.txt", twoFrenchMazes)
	d.background(d.command(built("mazeapp"), path))
	d.titled("two-routes")
	d.run("sleep", "2") // until the refusal is shown
	d.press("Return")
	d.run("sleep", "2")
	d.drag(image.Pt(300, 284), image.Pt(300, 398))
	d.run("sleep", "1")
	d.run("xdotool", append(d.moveTo(image.Pt(600, 446)), "click", "1", "sleep", "2")...)
}
