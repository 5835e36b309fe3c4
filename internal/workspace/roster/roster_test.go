package roster

import (
	"strings"
	"testing"

	"findapath/internal/grading/gradesheet"
	"findapath/internal/grading/scoring"
)

func TestStudentsAreFoundAndSortedAsPeopleExpect(t *testing.T) {
	class := New([]gradesheet.Student{
		{ID: "s10", Name: "Zed", Found: scoring.Marked, Earned: new(100.0)},
		{ID: "s9", Name: "Émile E", Found: scoring.Marked, Earned: new(9.5), Headline: "The program crashes",
			IsLate: true},
		{ID: "s2", Name: "ana", Found: scoring.NeedsReview, Remark: "It is a link."},
		{ID: "s1", Name: "Bo", Found: scoring.NeedsReview,
			Override: gradesheet.Override{Score: new(0.0), Note: "Copied"}},
	})
	for _, c := range []struct {
		query Query
		want  string
	}{
		{Query{}, "s2 s1 s9 s10"},
		{Query{}.SortedBy(Name), "s10 s9 s1 s2"},
		{Query{}.SortedBy(ID), "s1 s2 s9 s10"},
		{Query{}.SortedBy(Score), "s2 s1 s9 s10"},
		{Query{}.SortedBy(Score).SortedBy(Score), "s10 s9 s1 s2"},
		{Query{OnlyToReview: true}, "s2"},
		{Query{Words: "crash EMILE"}, "s9"},
		{Query{Words: "late"}, "s9"},
		{Query{Words: "copied"}, "s1"},
		{Query{Words: "s10"}, "s10"},
		{Query{Words: "zed", OnlyToReview: true}, ""},
	} {
		var ids []string
		for _, student := range class.List(c.query) {
			ids = append(ids, student.ID)
		}
		if strings.Join(ids, " ") != c.want {
			t.Errorf("%+v: %v", c.query, ids)
		}
	}
}
