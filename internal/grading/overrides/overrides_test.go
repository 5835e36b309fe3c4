package overrides

import (
	"strings"
	"testing"

	"findapath/internal/grading/gradesheet"
	"findapath/internal/testkit/mazetest"
)

var class = []gradesheet.Student{{ID: "007"}, {ID: "al"}, {ID: "=b"}}

func matchOf(text string) (*File, Match, error) {
	f, err := Read(strings.NewReader(text))
	if err != nil {
		return nil, Match{}, err
	}
	match, err := f.Match(class, 100)
	return f, match, err
}

func TestAFileIsReadHoweverItIsSaved(t *testing.T) {
	want := gradesheet.Override{Score: new(7.5), Note: "one slip, no more"}
	for _, text := range []string{
		"id,score,note\n007,7.5,\"one slip, no more\"\n",
		"id,score,note\r007,7.5,one slip, no more",
		"\uFEFFLab 3;;\r\n;;\r\nID;Score;Notes\r\n7;7,5;one slip, no more\r\n;;\r\n",
		"Note\tname\t id \tscore\n\"one slip,\nno more\"\tA\t007\t 7.50\n",
		"id, score, note\n007, 7.5,\nid, score, note\n007, , \"one slip, no more\"\nal,,\n",
	} {
		_, match, err := matchOf(text)
		if err != nil || !match.ByID["007"].Equal(want) || len(match.ByID) != 1 || match.Notices != nil {
			t.Errorf("%q: %+v, %v", text, match, err)
		}
	}
}

func TestABadRowIsNamedByItsLine(t *testing.T) {
	const headings = "id,score,note\n"
	for text, want := range map[string]string{
		headings + "\nal,fifty,":             `line 3: the score "fifty"`,
		headings + "al,-1,\n007,55%,":        `line 3: the score "55%"`,
		headings + "al,NaN,":                 "line 2: the score",
		headings + "al,\"1,000\",":           "line 2: the score",
		headings + "al,55,5,late":            "line 2: it has more cells",
		headings + ",55,":                    "line 2: it has no id",
		headings + "al;55;late":              "line 2: part its cells with ','",
		headings + "al,1,\nAL,2,":            "line 3: al has another score already; see line 2",
		headings + "al,1,\"open\n007,2,":     "line 2: a quote is out of place",
		headings + "al,1,tr\xe8s":            "line 2: this is not UTF-8",
		"al,55,\n" + headings:                "line 1: this row is above the headings",
		"id,score\nal,55,5":                  "line 2: it has more cells",
		"id,mark,note\nal,55,":               "line 1: no column has the heading score",
		"id,score,score\nal,55,56":           "line 1: two columns",
		"al,55,late":                         "it has no row of headings",
		headings + strings.Repeat("\n", 5e6): "at most 4 MB",
	} {
		if _, _, err := matchOf(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: %v", text, err)
		}
	}
}

func TestADoubtfulRowGetsANotice(t *testing.T) {
	_, match, err := matchOf("id,score\nnobody,5\nal,105\n")
	notices := strings.Join(match.Notices, "\n")
	if err != nil || *match.ByID["al"].Score != 105 || !strings.Contains(notices, `line 2: no one student`) ||
		!strings.Contains(notices, "line 3: al is given 105, which is more") {
		t.Error(notices, err)
	}
}

func TestSettingOneRowKeepsTheRest(t *testing.T) {
	f, match, _ := matchOf("Lab 3\nid;seen;score\ngone;yes;3\n7;no;1\n")
	f.Set("007", match.Lines["007"], gradesheet.Override{Score: new(2.5)})
	f.Set("=b", nil, gradesheet.Override{Note: "=1+1"})
	var written strings.Builder
	const want = "\uFEFFLab 3\r\nid;seen;score;note\r\ngone;yes;3\r\n7;no;2,5;\r\n'=b;;;'=1+1\r\n"
	if err := f.Write(&written); err != nil || written.String() != want {
		t.Errorf("%q, %v", written.String(), err)
	}
}

func TestWhatIsSetIsReadBack(t *testing.T) {
	pieces := []string{"a", ",", ";", `"`, "'", "=", "5", "é", " ", "\n", "\t", "\x1b[1m"}
	for seed := range 300 {
		random := mazetest.Seeded(seed)
		set := gradesheet.Override{Score: new(float64(random.IntN(10000)) / 100)}
		for range random.IntN(8) {
			set.Note += pieces[random.IntN(len(pieces))]
		}
		f, _, _ := matchOf([]string{"", "id;score;note", "note\tscore\tid"}[seed%3])
		f.Set("=b", nil, set)
		var written strings.Builder
		_ = f.Write(&written)
		set.Note = OneLine(set.Note)
		_, match, err := matchOf(written.String())
		if err != nil || !match.ByID["=b"].Equal(set) {
			t.Errorf("seed %d: %q: %v", seed, written.String(), err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("id,score,note\n007,55,one slip, no more\n")
	f.Add("Title\nnote;ID;score\n\"a\nb\";al;1,5\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, before, err := matchOf(text)
		if err != nil {
			return
		}
		file.Set("al", before.Lines["al"], gradesheet.Override{Score: new(1.0)})
		var written strings.Builder
		_ = file.Write(&written)
		_, after, err := matchOf(written.String())
		isKept := after.ByID["007"].Equal(before.ByID["007"])
		if err != nil || !isKept || !after.ByID["al"].Equal(gradesheet.Override{Score: new(1.0)}) {
			t.Errorf("%q: %v", written.String(), err)
		}
	})
}
