package assignment

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"findapath/algo"
	"findapath/internal/text/lineerror"
	"findapath/internal/text/textenc"
)

// Limits on a file. The TOML library's work grows with the square of a key's depth, so that is bounded too.
const (
	MaxBytes    = 64 << 10
	maxNestings = 2000 // dots and opening brackets
)

// Error is what is wrong with a file.
type Error = lineerror.Error

// Read reads an assignment. Any fault in its content is an *Error.
func Read(r io.Reader) (Assignment, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Assignment{}, err
	}
	text := textenc.String(data)
	if err := checkText(text, len(data)); err != nil {
		return Assignment{}, err
	}

	var a Assignment
	keys, err := toml.Decode(text, &a)
	if err != nil {
		return Assignment{}, decodingError(err)
	}
	a.Search = algo.Algorithm(strings.ToLower(string(a.Search)))
	a.Order = algo.Order(strings.ToUpper(string(a.Order)))
	if bad := a.firstProblem(keys); bad != nil {
		return Assignment{}, &Error{Line: lineOf(text, bad.key), Message: bad.message}
	}
	return a, nil
}

func checkText(text string, fileBytes int) error {
	if fileBytes > MaxBytes {
		return &Error{Message: fmt.Sprintf("an assignment may be at most %d KB", MaxBytes>>10)}
	}
	if strings.Count(text, ".")+strings.Count(text, "{")+strings.Count(text, "[") > maxNestings {
		return &Error{Message: fmt.Sprintf("an assignment may have at most %d dots and opening brackets", maxNestings)}
	}
	garbled := strings.IndexAny(text, "\x00\uFFFD")
	if garbled >= 0 {
		line := 1 + strings.Count(text[:garbled], "\n")
		return &Error{Line: line, Message: "this is not UTF-8 text; save the file as UTF-8"}
	}
	return nil
}

// The library gives the line of a value of the wrong type only in its message.
var typeError = regexp.MustCompile(`(?s)^toml: (?:line (\d+) )?\(last key "(.*?)"\): (.*)`)

func decodingError(err error) *Error {
	var syntax toml.ParseError
	if errors.As(err, &syntax) {
		return &Error{Line: syntax.Position.Line, Message: syntax.Message}
	}
	parts := typeError.FindStringSubmatch(err.Error())
	if parts == nil {
		return &Error{Message: err.Error()}
	}
	line, _ := strconv.Atoi(parts[1])
	return &Error{Line: line, Message: fmt.Sprintf("%s has the wrong kind of value (%s)", parts[2], parts[3])}
}

// lineOf returns the line of a key, or 0. The library tells a key's line only when its value is refused.
func lineOf(text string, key toml.Key) int {
	var table map[string]toml.Primitive
	keys, err := toml.Decode(text, &table)
	if err != nil || len(key) == 0 {
		return 0
	}
	value := table[key[0]]
	for _, name := range key[1:] {
		var inner map[string]toml.Primitive
		if keys.PrimitiveDecode(value, &inner) != nil {
			break
		}
		value = inner[name]
	}
	var refusal toml.ParseError
	errors.As(keys.PrimitiveDecode(value, &refuser{}), &refusal)
	return refusal.Position.Line
}

type refuser struct{}

func (*refuser) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// Texts is a list of texts, which the file may give as one text.
type Texts []string

// UnmarshalTOML accepts a text or a list of texts.
func (t *Texts) UnmarshalTOML(value any) error {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	for _, item := range items {
		text, isText := item.(string)
		if !isText {
			return errors.New("this must be a text in quotes, or a list of them")
		}
		*t = append(*t, text)
	}
	return nil
}
