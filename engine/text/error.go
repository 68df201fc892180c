package text

import (
	"errors"
	"strings"
)

// Error is a refusal meant for a person. It can be shown in any language, and
// says where in a file its cause lies.
type Error struct {
	File     string
	Line     int // 0 when there is none
	Text     Text
	catalogs Catalogs
}

// Error builds a refusal from one of these catalogs' sentences.
func (c Catalogs) Error(key string, args ...any) *Error {
	return &Error{Text: Say(key, args...), catalogs: c}
}

// Error is the refusal in English.
func (e *Error) Error() string { return e.In(English) }

// In is the refusal in the given language.
func (e *Error) In(lang string) string {
	p := Printer{Lang: lang, Catalogs: []Catalogs{e.catalogs}}
	switch {
	case e.File != "" && e.Line > 0:
		return p.Say("error.file-line", "file", e.File, "line", e.Line, "cause", e.Text)
	case e.File != "":
		return p.Say("error.file", "file", e.File, "cause", e.Text)
	case e.Line > 0:
		return p.Say("error.line", "line", e.Line, "cause", e.Text)
	default:
		return p.Print(e.Text)
	}
}

// Locate gives a refusal the file and line that it does not have yet.
func Locate(err error, file string, line int) error {
	if e, ok := errors.AsType[*Error](err); ok {
		if e.File == "" {
			e.File = file
		}
		if e.Line == 0 {
			e.Line = line
		}
	}
	return err
}

// Explain is any error as a person should read it.
func Explain(err error, lang string) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.In(lang)
	}
	return err.Error()
}

// Unknown refuses a word that is not among the known ones, and suggests the
// nearest. what is the key in Common for the kind of thing, after "what.".
func Unknown(what, word string, known []string) *Error {
	const longest = 60
	if runes := []rune(word); len(runes) > longest {
		word = string(runes[:longest]) + "…"
	}
	nearest, distance := "", len(word)/3+1
	for _, candidate := range known {
		if d := editDistance(strings.ToLower(word), strings.ToLower(candidate)); d <= distance && len(word) > 3 {
			nearest, distance = candidate, d-1
		}
	}
	kind := Say("what." + what)
	switch {
	case nearest != "":
		return Common.Error("error.unknown-near", "what", kind, "word", word, "near", nearest)
	case len(known) == 0:
		return Common.Error("error.unknown-none", "what", kind, "word", word)
	default:
		return Common.Error("error.unknown", "what", kind, "word", word, "known", known)
	}
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
