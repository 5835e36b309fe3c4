// Package celltext keeps users' text as text in a spreadsheet's cell.
package celltext

import "strings"

// Protect stops a spreadsheet from taking a field for a formula.
func Protect(field string) string {
	field = strings.ToValidUTF8(field, "?")
	trimmed := strings.TrimSpace(strings.TrimLeft(field, "'")) // or =a and '=a would become the same
	if trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + field
	}
	return field
}

// Restore undoes Protect.
func Restore(cell string) string {
	field := strings.TrimPrefix(cell, "'")
	if Protect(field) == cell {
		return field
	}
	return cell
}
