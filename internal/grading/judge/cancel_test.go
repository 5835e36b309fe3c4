package judge

import (
	"context"
	"errors"
	"testing"

	"findapath/algo"
	"findapath/internal/grading/claim"
	"findapath/internal/testkit/mazetest"
	"findapath/model"
)

func TestFollowingALogCanBeCancelled(t *testing.T) {
	const cols = 5000
	j, err := New(t.Context(), mazetest.Open(1, cols), Task{Algorithm: algo.DFS})
	if err != nil {
		t.Fatal(err)
	}
	var steps []claim.Step
	for col := 1; col <= cols; col++ {
		steps = append(steps, claim.Add(model.Cell{Row: 1, Col: col}, col))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()

	lecture := j.ofLogs().follow(ctx, steps, nil)
	for _, log := range append(j.ofLogs().inOtherStyles(ctx, lecture, steps, nil), lecture) {
		if len(log.Log()) == cols {
			t.Errorf("the log was followed to its end as %s", log.variant.Style)
		}
	}
	if _, err := j.Decide(ctx, claim.Claim{Log: steps}); !errors.Is(err, context.Canceled) {
		t.Errorf("Decide gave %v", err)
	}
}
