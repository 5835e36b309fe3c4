//go:build !windows && !darwin

package filedialog

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"path/filepath"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

const handle = portalPath + "/request/1_1/t"

func response(code uint32, uris ...string) *dbus.Signal {
	results := map[string]dbus.Variant{}
	if len(uris) > 0 {
		results["uris"] = dbus.MakeVariant(uris)
	}
	return &dbus.Signal{Path: handle, Body: []any{code, results}}
}

func TestAPathSurvivesItsURI(t *testing.T) {
	path, err := readResponse(response(responseChosen, "file:///c++/100%25%20%C3%A9%23.maze"), time.Second)
	if path != "/c++/100% é#.maze" || err != nil {
		t.Errorf("%q, %v", path, err)
	}

	random := rand.New(rand.NewPCG(1, 2))
	characters := []rune("a+ %#?&=:;/\\é迷\n")
	for range 500 {
		want := "/"
		for range 12 {
			want += string(characters[random.IntN(len(characters))])
		}
		uri := url.URL{Scheme: "file", Path: want}
		got, err := readResponse(response(responseChosen, uri.String()), time.Second)
		if got != want || err != nil {
			t.Fatalf("%q came back as %q, %v", want, got, err)
		}
	}
}

func TestResponsesThatGiveNoPath(t *testing.T) {
	const closed = 2
	for name, example := range map[string]struct {
		signal *dbus.Signal
		want   error
	}{
		"Cancel":           {response(responseCancelled), ErrCancelled},
		"a closed window":  {response(closed), ErrCancelled},
		"no URIs":          {response(responseChosen), ErrNotLocal},
		"a server":         {response(responseChosen, "sftp://lab/a.maze"), ErrNotLocal},
		"another computer": {response(responseChosen, "file://lab/a.maze"), ErrNotLocal},
	} {
		if _, err := readResponse(example.signal, time.Second); !errors.Is(err, example.want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestAFailureIsNotTakenForCancel(t *testing.T) {
	for name, signal := range map[string]*dbus.Signal{
		"a dialog that never opened": response(2),
		"a broken URI":               response(responseChosen, "file:///%zz"),
		"an empty response":          {Path: handle},
	} {
		if _, err := readResponse(signal, 0); err == nil || errors.Is(err, ErrCancelled) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestOnlyOurOwnResponseIsTaken(t *testing.T) {
	another := response(responseChosen, "file:///theirs")
	another.Path += "2"
	signals := make(chan *dbus.Signal, 3)
	signals <- &dbus.Signal{Body: []any{portalName, "", ":1.2"}} // the portal has started
	signals <- another
	signals <- response(responseChosen, "file:///ours")
	if path, err := awaitPath(signals, handle); path != "/ours" {
		t.Errorf("%q, %v", path, err)
	}
}

func TestOnlyKnownBackendsAreTrustedToAsk(t *testing.T) {
	if !backendsAskToOverwrite([]string{portalName, backendPrefix + "gtk", backendPrefix + "gnome"}) {
		t.Error("GNOME's users would be asked twice")
	}
	for _, services := range [][]string{nil, {portalName}, {backendPrefix + "gtk", backendPrefix + "other"}} {
		if backendsAskToOverwrite(services) {
			t.Errorf("%q is trusted", services)
		}
	}
}

func TestWithNoBusThereAreNoDialogs(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(t.TempDir(), "no-bus"))
	var system System
	if system.Check(t.Context()) == nil {
		t.Error("the check passed")
	}
	if _, err := system.Show(t.Context(), Request{}); err == nil || errors.Is(err, ErrCancelled) {
		t.Error(err)
	}
}

func FuzzURI(f *testing.F) {
	f.Add("file:///home/a%20b+c.maze")
	f.Add("file:a")
	f.Fuzz(func(t *testing.T, uri string) {
		path, err := readResponse(response(responseChosen, uri), time.Second)
		if err == nil && !filepath.IsAbs(path) {
			t.Errorf("%q gives %q", uri, path)
		}
	})
}
