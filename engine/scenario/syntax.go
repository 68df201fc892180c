package scenario

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine/text"
)

// Decode parses YAML as people save and paste it. It returns the first document, or nil
// for an empty file, and the line of any later one, or 0. Its errors carry their line.
func Decode(src []byte) (root *yaml.Node, second int, err error) {
	src = plainSpaces(src)
	decoder := yaml.NewDecoder(bytes.NewReader(src))
	var first yaml.Node
	switch err := decoder.Decode(&first); {
	case errors.Is(err, io.EOF):
		return nil, 0, nil
	case err != nil:
		return nil, 0, syntaxError(src, err)
	}
	return first.Content[0], laterDocument(decoder, src), nil
}

// laterDocument is the line of the next document that holds anything, be it valid or not, or 0.
func laterDocument(decoder *yaml.Decoder, src []byte) int {
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return 0
		case err != nil:
			return firstLineWith(src, causeOf(err))
		case !isNull(document.Content[0]):
			return document.Line
		}
	}
}

// plainSpaces normalises spaces and line ends. Text from a web page or a word processor may have
// no-break, full-width and invisible spaces, which YAML would take for letters.
func plainSpaces(src []byte) []byte {
	if !utf8.Valid(src) {
		return src // for the parser to decode or refuse
	}
	return bytes.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case r < utf8.RuneSelf:
			return r
		case unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		default:
			return r
		}
	}, bytes.ReplaceAll(src, []byte("\r\n"), []byte("\n")))
}

// causeOf is the parser's error message without its line number.
func causeOf(err error) string { return errorPrefix.ReplaceAllString(err.Error(), "") }

// syntaxError turns the parser's error into one that says which line to fix, and how.
func syntaxError(src []byte, err error) error {
	cause := causeOf(err)
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(cause, phrase) })
	}
	lines := bytes.SplitAfter(src, []byte("\n"))
	key := "syntax"
	line := firstLineWith(src, cause)
	switch above := contentAbove(lines, line); {
	case !utf8.Valid(src):
		key = "syntax.encoding"
		line = 1 + slices.IndexFunc(lineEnd.Split(string(src), -1), func(text string) bool { return !utf8.ValidString(text) })
	case says("control characters"):
		key = "syntax.encoding"
	case says("mapping values are not allowed") && above > 0 && !keyOrItem.Match(lines[above-1]):
		// The parser read that line as the start of a long value, and stopped only at the next colon.
		key = "syntax.colon"
		line = above
	case says("cannot start any token", "tab character"):
		key = "syntax.character"
	case says("expected ':'"):
		key = "syntax.colon"
	case says("expected key", "expected '-'", "are not allowed in this context"):
		key = "syntax.indent"
	case says("expected ',' or"):
		key = "syntax.bracket"
	case says("end of stream"):
		key = "syntax.quote"
	}
	return text.Locate(words.Error(key, "cause", cause), "", line)
}

var (
	errorPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)
	lineEnd     = regexp.MustCompile(`\r\n?|\n`)
	// keyOrItem is a line that has a key, or that starts an item of a list.
	keyOrItem = regexp.MustCompile(`:\s|^\s*-\s`)
)

// contentAbove is the last line before this one that is neither blank nor a comment, or 0.
func contentAbove(lines [][]byte, line int) int {
	for above := line - 1; above > 0; above-- {
		if text := bytes.TrimSpace(lines[above-1]); len(text) > 0 && text[0] != '#' {
			return above
		}
	}
	return 0
}

// firstLineWith finds the line of an error, as the fewest lines of src that give the same error. The
// parser often names the start of the enclosing block instead, or a later line, or no line at all.
func firstLineWith(src []byte, cause string) int {
	lines := bytes.SplitAfter(src, []byte("\n"))
	return sort.Search(len(lines), func(count int) bool {
		decoder := yaml.NewDecoder(bytes.NewReader(bytes.Join(lines[:count], nil)))
		var err error
		for err == nil {
			err = decoder.Decode(new(yaml.Node))
		}
		return causeOf(err) == cause
	})
}
