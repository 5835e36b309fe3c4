//go:build !ci

package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"findapath/internal/platform/appinfo"
)

var openGLRemedies = map[string]string{
	"windows": "Install the graphics card's driver. On a virtual machine or over Remote Desktop, " +
		"put Mesa's opengl32.dll, and the files that come with it, beside mazeapp.exe.",
	"linux": "Install Mesa, which can draw without a graphics card: " +
		"on Debian and Ubuntu, the packages libgl1 and libgl1-mesa-dri.",
	"darwin": "On a virtual machine, turn on 3D acceleration.",
}

// graphicsProblem tries what Fyne is about to do, since Fyne would panic or exit without a word.
// It returns what is wrong and the remedy, or "".
func graphicsProblem() (problem string) {
	// The bindings report some failures by panicking at the next call.
	defer func() {
		cause := recover()
		if cause != nil {
			problem = noDisplay(fmt.Sprint(cause))
		}
	}()
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return noDisplay("DISPLAY is not set")
	}
	if err := glfw.Init(); err != nil {
		return noDisplay(err.Error())
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	probe, err := glfw.CreateWindow(16, 16, "", nil, nil)
	if err != nil || probe == nil {
		return fmt.Sprintf("This computer's graphics driver does not offer OpenGL 2.1, which the window needs."+
			"\n\n%s\n\nmazecli, which comes with the app, works without it.\n\n(%v)",
			openGLRemedies[runtime.GOOS], err)
	}
	probe.Destroy()
	glfw.DefaultWindowHints()
	// The desktop matches a window to its menu entry by this name, which would otherwise be the first title.
	glfw.WindowHintString(glfw.X11ClassName, appinfo.ID)
	glfw.WindowHintString(glfw.X11InstanceName, appinfo.ID)
	return ""
}

func noDisplay(cause string) string {
	return fmt.Sprintf("There is no display to open a window on.\n\n"+
		"Start it from a desktop, or connect with ssh -X. Under Wayland, install XWayland.\n"+
		"mazecli, which comes with the app, works without a display.\n\n(%v)", cause)
}
