package judge

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheJudgeKnowsNothingOfReading(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(out), "grading/claim") || strings.Contains(string(out), "grading/transcript") {
		t.Errorf("it should depend on claim, and not on transcript:\n%s", out)
	}
}
