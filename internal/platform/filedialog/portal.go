//go:build !windows && !darwin

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// This file speaks to the desktop portal over D-Bus. rymdport/portal, which comes with Fyne, would turn a + in
// a name into a space, could miss a quick response, and cannot close a dialog.

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
	busInterface     = "org.freedesktop.DBus"
	backendPrefix    = "org.freedesktop.impl.portal.desktop."

	// timeToAnswer is long enough for the bus to start a portal that is not yet running.
	timeToAnswer = 8 * time.Second
)

// connect opens a connection that lasts as long as ctx. The portal closes a dialog once its connection has gone.
// If there is no session bus, none is started.
func connect(ctx context.Context) (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	if err := bus.Auth(nil); err != nil {
		return nil, err
	}
	return bus, bus.Hello()
}

func check(ctx context.Context) error {
	ctx, disconnect := context.WithTimeout(ctx, timeToAnswer)
	defer disconnect()
	bus, err := connect(ctx)
	if err != nil {
		return err
	}
	_, err = bus.Object(portalName, portalPath).GetProperty(chooserInterface + ".version")
	return err
}

func show(ctx context.Context, request Request) (Answer, error) {
	ctx, disconnect := context.WithCancel(ctx)
	defer disconnect()
	bus, err := connect(ctx)
	if err != nil {
		return Answer{}, err
	}
	signals, err := listen(bus) // before asking, or a quick response would be missed
	if err != nil {
		return Answer{}, err
	}
	handle, err := ask(ctx, bus, request)
	if err != nil {
		return Answer{}, err
	}
	path, err := awaitPath(signals, handle)
	if err != nil {
		return Answer{}, err
	}
	return Answer{Path: path, AsksToOverwrite: backendsAskToOverwrite(namesOn(bus))}, nil
}

// listen subscribes to the portal's responses, and to the news that it has stopped.
func listen(bus *dbus.Conn) (<-chan *dbus.Signal, error) {
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	return signals, errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface), dbus.WithMatchMember("Response")),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName)),
	)
}

// ask opens the dialog, and returns the handle that its response will carry.
func ask(ctx context.Context, bus *dbus.Conn, request Request) (dbus.ObjectPath, error) {
	ctx, cancel := context.WithTimeout(ctx, timeToAnswer)
	defer cancel()
	method := chooserInterface + ".OpenFile"
	if request.Kind == Save {
		method = chooserInterface + ".SaveFile"
	}
	parent := ""
	if request.X11Window != 0 {
		parent = fmt.Sprintf("x11:%x", request.X11Window)
	}
	portal := bus.Object(portalName, portalPath)
	var handle dbus.ObjectPath
	err := portal.CallWithContext(ctx, method, 0, parent, request.Title, optionsFor(request)).Store(&handle)
	return handle, err
}

func awaitPath(signals <-chan *dbus.Signal, handle dbus.ObjectPath) (string, error) {
	began := time.Now()
	for signal := range signals {
		if signal.Path == handle {
			return readResponse(signal, time.Since(began))
		}
		if hasPortalStopped(signal) {
			return "", errors.New("the portal stopped")
		}
	}
	return "", errors.New("the connection to the portal was closed")
}

func hasPortalStopped(signal *dbus.Signal) bool {
	var name, oldOwner, newOwner string
	err := dbus.Store(signal.Body, &name, &oldOwner, &newOwner)
	return err == nil && name == portalName && oldOwner != ""
}

// namesOn lists the services that are running, or none if the bus will not say.
func namesOn(bus *dbus.Conn) []string {
	var names []string
	_ = bus.BusObject().Call(busInterface+".ListNames", 0).Store(&names)
	return names
}

// backendsAskToOverwrite is needed because the portal leaves that question to whichever backend draws the dialog,
// and does not say which that was. So every backend that is running must be one that asks.
func backendsAskToOverwrite(services []string) bool {
	knownToAsk := []string{"gtk", "gnome", "kde"}
	hasBackend := false
	for _, service := range services {
		backend, isBackend := strings.CutPrefix(service, backendPrefix)
		if !isBackend {
			continue
		}
		if !slices.Contains(knownToAsk, backend) {
			return false
		}
		hasBackend = true
	}
	return hasBackend
}
