package mazefile_test

import (
	"archive/zip"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"findapath/model/mazefile"
)

// workbook draws a maze from the cell C3. A symbol gets a value, a fill, both or neither.
func workbook(t testing.TB, maze string, values, fills map[rune]string) string {
	book := excelize.NewFile()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for row, symbols := range strings.Split(maze, "/") {
		for col, symbol := range symbols {
			name, _ := excelize.CoordinatesToCellName(col+3, row+3)
			if values[symbol] != "" {
				check(book.SetCellValue("Sheet1", name, values[symbol]))
			}
			if fills[symbol] != "" {
				fill := excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{fills[symbol]}}
				style, _ := book.NewStyle(&excelize.Style{Fill: fill})
				check(book.SetCellStyle("Sheet1", name, name, style))
			}
		}
	}
	var file strings.Builder
	check(book.Write(&file))
	return file.String()
}

func TestSpreadsheets(t *testing.T) {
	type by = map[rune]string
	for _, c := range []struct {
		name, maze    string
		values, fills by
	}{
		{"digits", field, by{'#': "1", '.': "0", 's': "S", 'e': "E"}, nil},
		{"crosses and empty cells", hook, by{'#': "X", 's': "S", 'e': "E"}, nil},
		{"values, with colours to help", field, by{'#': "X", '.': ".", 's': "S", 'e': "E"}, by{'.': "808080"}},
		{"fills and letters", field, by{'s': "S", 'e': "E"}, by{'#': "000000"}},
		{"fills alone", hook, nil, by{'#': "404040", '.': "FFFFCC", 's': "00B050", 'e': "FF0000"}},
		{"fills and gaps", gapped, nil, by{'#': "4472C4"}},
	} {
		file := workbook(t, c.maze, c.values, c.fills)
		if got := outcome(file, mazefile.Options{}); got != c.maze {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestASpreadsheetHasLimits(t *testing.T) {
	for part, want := range map[string]string{
		strings.Repeat(" ", 33<<20):                "unpacks to over the limit of 32 MB",
		`<row r="1"><c r="XFD1" s="1"/></row>`:     "over the limit of 2,000 rows",
		`<row r="2500"><c r="A2500"/></row>`:       "over the limit of 2,000 rows",
		`<row r="1"><c r="A1" t="s"><v>-7</v></c>`: "damaged",
		"": "no values and no filled cells",
	} {
		if got := outcome(withSheetData(t, part), mazefile.Options{}); !strings.Contains(got, want) {
			t.Errorf("%.40q: %s", part, got)
		}
	}
}

// withSheetData is a workbook whose one sheet has the given XML for its rows.
func withSheetData(t testing.TB, rows string) string {
	plain := workbook(t, "", nil, nil)
	parts, err := zip.NewReader(strings.NewReader(plain), int64(len(plain)))
	if err != nil {
		t.Fatal(err)
	}
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, part := range parts.File {
		if !strings.HasSuffix(part.Name, "sheet1.xml") {
			_ = archive.Copy(part)
			continue
		}
		w, _ := archive.Create(part.Name)
		_, _ = io.WriteString(w, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}
