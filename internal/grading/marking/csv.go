package marking

import (
	"bytes"
	"context"
	"encoding/csv"
	"strconv"
	"strings"

	"findapath/internal/platform/safefile"
	"findapath/internal/text/textenc"
)

func (c *Class) writeCSV(ctx context.Context, path string) error {
	records := [][]string{{"student", "maze", "verdict", "mistake", "line", "message"}}
	for _, m := range c.Marks {
		line := ""
		if m.Line > 0 {
			line = strconv.Itoa(m.Line)
		}
		records = append(records, []string{asText(m.Student), asText(m.Maze.Name), string(m.Verdict), string(m.Mistake), line, asText(m.Message)})
	}
	var table bytes.Buffer
	w := csv.NewWriter(&table)
	w.UseCRLF = true
	if err := w.WriteAll(records); err != nil {
		return err
	}
	// Excel needs the byte-order mark to show accents, and scripts are spared it when there are none.
	if !textenc.IsASCII(table.Bytes()) {
		return safefile.WriteBytes(ctx, path, append([]byte("\uFEFF"), table.Bytes()...))
	}
	return safefile.WriteBytes(ctx, path, table.Bytes())
}

// asText stops a spreadsheet from taking a field for a formula.
func asText(field string) string {
	field = strings.ToValidUTF8(field, "?")
	if trimmed := strings.TrimSpace(field); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + field
	}
	return field
}
