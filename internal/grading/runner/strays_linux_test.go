package runner

import (
	"errors"
	"net"
	"os"
	"testing"
	"time"
)

// The daemon holds a connection to the test, which closes only when the daemon ends.
func TestADaemonEndsWithItsRun(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	command := commandFor("caller", listener.Addr().String())
	command.Folder = t.TempDir()
	const script = `setsid -f "$0" "$1" >/dev/null 2>&1; until test -e connected; do sleep 0.01; done`
	command.Arguments = append([]string{"sh", "-c", script}, command.Arguments...)
	connections := make(chan net.Conn, 1)
	go func() {
		connection, _ := listener.Accept()
		connections <- connection
		_ = os.WriteFile(command.Folder+"/connected", nil, 0o600)
	}()
	if outcome, err := Run(t.Context(), command); err != nil || !outcome.Succeeded() {
		t.Fatal(outcome, err)
	}
	connection := <-connections
	_ = connection.SetDeadline(time.Now().Add(30 * time.Second))
	if _, err := connection.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the daemon lives on")
	}
}
