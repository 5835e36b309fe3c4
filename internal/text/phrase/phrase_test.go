package phrase

import "testing"

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Number(999), "999"},
		{Number(1000), "1,000"},
		{Number(-123456), "-123,456"},
		{Number(16777216), "16,777,216"},
		{Count(1, "move"), "1 move"},
		{Count(2000, "move"), "2,000 moves"},
		{Cost(2.41421), "2.41"},
		{Cost(3), "3"},
		{List(nil, "or"), ""},
		{List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{Sentence("no path"), "No path."},
		{Sentence("é."), "é."},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
