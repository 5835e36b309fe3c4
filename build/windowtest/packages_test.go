//go:build realwindow && packages

package windowtest

import (
	"debug/pe"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"findapath/internal/platform/appinfo"
)

func (d *desktop) artefact(pattern string) string {
	d.Helper()
	dist, _ := filepath.Abs("../../dist")
	matches, _ := filepath.Glob(filepath.Join(dist, pattern))
	if len(matches) != 1 {
		d.Fatalf("dist/%s matches %v", pattern, matches)
	}
	return matches[0]
}

func (d *desktop) says(want, name string, args ...string) {
	d.Helper()
	out := d.run(name, args...)
	if !strings.Contains(out, want) {
		d.Errorf("%s %q does not say %q:\n%.2000s", name, args, want, out)
	}
}

func (d *desktop) asRoot(args ...string) {
	d.Helper()
	args = append([]string{"env", "DEBIAN_FRONTEND=noninteractive"}, args...)
	if os.Getuid() != 0 {
		args = append([]string{"sudo"}, args...)
	}
	cmd := d.command(args[0], args[1:]...)
	cmd.SysProcAttr = nil // sudo may need the terminal
	out, err := cmd.CombinedOutput()
	if err != nil {
		d.Fatalf("%q: %v\n%s", args, err, out)
	}
}

// usesMenuAndFileType starts the app from its menu entry, and then by opening a file.
func (d *desktop) usesMenuAndFileType(entry string) {
	d.Helper()
	d.env = append(d.env, "XDG_CURRENT_DESKTOP=GNOME") // with no desktop, xdg-open goes by content and not by name
	d.run("desktop-file-validate", entry)
	d.start("two-routes", "gio", "launch", entry)
	d.says(appinfo.ID, "xprop", "-id", d.window, "WM_CLASS")
	d.quit()

	path := d.write("my room.maze", room)
	d.start("my room.maze", "xdg-open", path)
	d.drawSolveAndSave(path)
	d.quit()
}

// publishesForGradescope has a command make an autograder, away from the source, and runs the mazecli in that.
func (d *desktop) publishesForGradescope(name string, args ...string) {
	d.Helper()
	d.write("lab.toml", "version = 1\n")
	args = append(args, "publish", "lab.toml", "--for", "gradescope", "-o", "autograder.zip")
	d.run(name, args...)
	d.run("unzip", "-q", "autograder.zip", "-d", "autograder")
	d.says(appinfo.Version, "sh", "-c", "! ldd autograder/mazecli 2>&1 && autograder/mazecli --version")
}

func TestPackageContents(t *testing.T) {
	d := newDesktop(t, "1280x720")
	const checkSums = `cd "$0" && sha256sum --check --strict SHA256SUMS && [ "$(wc -l < SHA256SUMS)" = 3 ]`
	d.run("sh", "-c", checkSums, filepath.Dir(d.artefact("SHA256SUMS")))
	d.run("unzip", "-q", d.artefact("*windows*.zip"))
	top := filepath.Join(d.home, "find-a-path-"+appinfo.Version)
	for _, licensed := range []string{"======== Go: ", "fyne.io/fyne/v2", "glfw/LICENSE", "gofont", "cobra", "MinGW"} {
		d.run("grep", "-qF", licensed, filepath.Join(top, "NOTICES.txt"))
	}
	d.says("two-routes.maze", "ls", filepath.Join(top, "samples"))
	d.run("gzip", "--test", filepath.Join(top, "mazecli-linux-amd64.gz"))

	exe, err := pe.Open(filepath.Join(top, "mazeapp.exe"))
	d.check(err)
	defer func() { _ = exe.Close() }()
	resources, err := exe.Section(".rsrc").Data()
	d.check(err)
	text := strings.ReplaceAll(string(resources), "\x00", "")
	if exe.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Error("the exe has a console")
	}
	if !strings.Contains(text, "GLFW_ICON") || !strings.Contains(text, "ProductVersion"+appinfo.Version) {
		t.Error("the exe lacks its icon or its version")
	}
}

var markdownLink = regexp.MustCompile(`\]\(([^)#:]+)[)#]`)

func (d *desktop) followsEveryLink(folder string) {
	d.Helper()
	pages, _ := filepath.Glob(filepath.Join(d.home, folder, "*.md"))
	links := 0
	for _, page := range pages {
		content, err := os.ReadFile(page)
		d.check(err)
		for _, link := range markdownLink.FindAllStringSubmatch(string(content), -1) {
			links++
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				d.Errorf("%s has a dead link to %s", page, link[1])
			}
		}
	}
	if links == 0 {
		d.Errorf("%s has no docs with links", folder)
	}
}

func TestPackageDocs(t *testing.T) {
	d := newDesktop(t, "1280x720")
	top := "find-a-path-" + appinfo.Version
	d.run("unzip", "-q", d.artefact("*windows*.zip"), "-d", "zip")
	d.run("tar", "-xf", d.artefact("*linux*.tar.*"))
	d.run("dpkg-deb", "--extract", d.artefact("*.deb"), "deb")
	for _, folder := range []string{"zip/" + top, top, "deb/usr/share/doc/find-a-path"} {
		d.followsEveryLink(folder)
	}

	const pages = "deb/usr/share/man/man1/"
	d.says(appinfo.ID, "man", "--local-file", pages+"mazeapp.1.gz")
	d.says("--seed=SEED", "man", "--local-file", pages+"mazecli-generate.1.gz")
	d.says("<student>", "man", "--local-file", pages+"mazecli-mark.1.gz")
	d.says("("+appinfo.Version+")", "zcat", "deb/usr/share/doc/find-a-path/changelog.gz")
}

func TestPackagePolicy(t *testing.T) {
	d := newDesktop(t, "1280x720")
	out, err := d.command("lintian", "--fail-on", "error", "--no-override", d.artefact("*.deb")).CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestPackageDeb(t *testing.T) {
	d := newDesktop(t, "1280x720")
	if _, err := os.Stat("/usr/bin/mazeapp"); err == nil {
		t.Fatal("the app is installed on this machine, and the test would remove it")
	}
	remove := func() { d.asRoot("apt-get", "purge", "-y", "find-a-path") }
	d.asRoot("apt-get", "install", "-y", d.artefact("*.deb"))
	t.Cleanup(func() {
		if t.Failed() {
			remove()
		}
	})
	const listFiles = `dpkg -L find-a-path | while read -r f; do [ ! -f "$f" ] || echo "$f"; done`
	files := strings.Fields(d.run("sh", "-c", listFiles))
	d.says(appinfo.Version, "/usr/bin/mazeapp", "--version")
	const sample = "/usr/share/doc/find-a-path/samples/two-routes.maze"
	d.says("14 moves", "/usr/bin/mazecli", "solve", "--algo", "bfs", sample)
	d.says("libgl1", "dpkg-query", "-W", "-f", "${Depends}", "find-a-path")
	d.says("bubblewrap", "dpkg-query", "-W", "-f", "${Recommends}", "find-a-path")
	d.publishesForGradescope("/usr/bin/mazecli")
	// The project has no home page, which the validator would warn of.
	metainfo := "/usr/share/metainfo/" + appinfo.ID + ".metainfo.xml"
	out, _ := d.command("appstreamcli", "validate", "--no-net", metainfo).Output()
	if strings.Contains(string(out), "E: ") || len(out) == 0 {
		t.Errorf("%s", out)
	}
	d.usesMenuAndFileType("/usr/share/applications/" + appinfo.ID + ".desktop")

	remove()
	for _, file := range files {
		if _, err := os.Stat(file); err == nil {
			t.Errorf("%s is left", file)
		}
	}
	grep := d.command("grep", "-q", "x-maze", "/usr/share/mime/globs2", "/usr/share/applications/mimeinfo.cache")
	if err := grep.Run(); err == nil {
		t.Error("the file type is left")
	}
}

func TestPackageTarball(t *testing.T) {
	d := newDesktop(t, "1280x720")
	d.run("cp", d.artefact("*linux*.tar.*"), "app.tar")
	if os.Getuid() == 0 {
		const nobody = 65534
		d.check(os.Chmod(filepath.Dir(d.home), 0o755))
		d.run("chown", "-R", "65534:65534", d.home)
		d.user = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	d.run("mkdir", "my $apps")
	d.run("tar", "-xf", "app.tar", "-C", "my $apps")
	top := filepath.Join(d.home, "my $apps", "find-a-path-"+appinfo.Version)
	d.says(appinfo.Version, filepath.Join(top, "mazecli"), "--version")
	d.publishesForGradescope(filepath.Join(top, "mazecli"))

	path := d.write("room.maze", room)
	app := filepath.Join(top, "mazeapp")
	traced := d.start("room.maze", "strace", "-f", "-e", "trace=socket", "-o", "sockets", app, path)
	d.drawSolveAndSave(path)
	d.quit()
	<-traced.exited
	sockets := d.run("cat", "sockets")
	if !strings.Contains(sockets, "AF_UNIX") || strings.Contains(sockets, "AF_INET") {
		t.Errorf("it should open local sockets only:\n%s", sockets)
	}

	d.run(filepath.Join(top, "install.sh"))
	d.usesMenuAndFileType(filepath.Join(d.home, ".local/share/applications", appinfo.ID+".desktop"))
	d.run(filepath.Join(top, "install.sh"), "--remove")
	left := d.run("find", ".local/share", "-name", appinfo.ID+"*", "-o", "-name", "x-maze*")
	if left != "" {
		t.Errorf("these are left:\n%s", left)
	}
}

func TestPackageWindows(t *testing.T) {
	d := newDesktop(t, "1280x720")
	prefix := filepath.Join(d.home, "wine")
	d.env = append(d.env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=")
	t.Cleanup(func() { _ = d.command("sh", "-c", "wineserver -k; wineserver -w").Run() }) // this prefix's server only
	d.run("sh", "-c", "wineboot -i >/dev/null 2>&1")
	dll := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(dll); err != nil {
		source, _ := filepath.Abs("testdata/prng.c")
		d.run("x86_64-w64-mingw32-gcc", "-shared", "-o", dll, source, "-ladvapi32")
	}
	d.run("unzip", "-q", d.artefact("*windows*.zip"), "-d", "wine/drive_c/Mes programmes")
	top := `C:\Mes programmes\find-a-path-` + appinfo.Version + `\`
	path := d.write("wine/drive_c/Élève à Noël/salle é.maze", room)
	const asWindows = `C:\Élève à Noël\salle é.maze`

	d.start("salle é.maze", "wine", top+"mazeapp.exe", asWindows)
	d.drawSolveAndSave(path)
	d.usesWindowsDialogs()
	d.says("8 moves", "wine", top+"mazecli.exe", "solve", asWindows)
	d.publishesForGradescope("wine", top+"mazecli.exe")
	d.says(appinfo.Version, "wine", top+"mazeapp.exe", "--version")
	d.says("preferences.json", "find", "wine/drive_c/users", "-path", "*/AppData/Roaming/"+appinfo.ID+"/*")

	d.run("sh", "-c", "wineserver -k; wineserver -w")
	d.env = append(d.env, "MESA_GL_VERSION_OVERRIDE=1.4") // much as Windows offers without a driver
	d.background(d.command("wine", top+"mazeapp.exe"))
	d.findWindow(appinfo.Name + " cannot start")
}
