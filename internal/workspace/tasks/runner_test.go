package tasks

import (
	"context"
	"errors"
	"testing"
	"time"

	"findapath/internal/testkit/hosttest"
)

func TestASlowTaskShowsAndCanBeCancelled(t *testing.T) {
	host := new(hosttest.Host)
	runner := NewRunner(NewLoop(host))
	runner.OnError = func(_ string, err error) { t.Errorf("cancelling was reported as an error: %v", err) }
	waitForever := func(ctx context.Context, _ func(float64)) (int, error) {
		<-ctx.Done()
		return 0, ctx.Err()
	}
	hasFailed := false
	Start(runner, "Waiting", waitForever, func(_ int, err error) { hasFailed = runner.Failed("Waiting", err) })
	if runner.Slow() != nil {
		t.Error("a task shows before it has proved slow")
	}

	host.Pass(time.Second, func() bool { return false })
	runner.CancelSlow()
	host.Settle(runner.IsBusy)
	if !hasFailed || runner.Slow() != nil {
		t.Error("the task outlived Cancel")
	}
}

func TestTryReportsAFailureInsteadOfItsResult(t *testing.T) {
	host := new(hosttest.Host)
	runner := NewRunner(NewLoop(host))
	var reported error
	runner.OnError = func(_ string, err error) { reported = err }
	broken := errors.New("broken")
	fail := func(context.Context, func(float64)) (int, error) { return 0, broken }
	Try(runner, "Failing", fail, func(int) { t.Error("it was called a success") })
	host.Settle(runner.IsBusy)
	if !errors.Is(reported, broken) {
		t.Error(reported)
	}
}

func TestManyChangesMakeOneRedrawAndNoneOnceClosed(t *testing.T) {
	host := new(hosttest.Host)
	loop := NewLoop(host)
	redraws := 0
	loop.OnChange = func() { redraws++ }
	isBusy := func() bool { return false }

	loop.Changed()
	loop.Changed()
	host.Settle(isBusy)
	loop.Changed()
	loop.Close()
	host.Settle(isBusy)
	if redraws != 1 {
		t.Errorf("%d redraws", redraws)
	}
}
