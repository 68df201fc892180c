package redisconf

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"quorumlab/engine/review"
)

// The names that a configuration file may use. Only these are ever repeated
// back, because any other word could be a password.
var (
	//go:embed directives.txt
	redisDirectives string
	//go:embed directives_valkey.txt
	valkeyDirectives string
)

// onlyInValkey has an entry for each directive, which is true if Redis lacks it.
var onlyInValkey = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{"sentinel": false}
	for name := range strings.FieldsSeq(redisDirectives) {
		names[name] = false
	}
	for name := range strings.FieldsSeq(valkeyDirectives) {
		names[name] = true
	}
	return names
})

// directive is one line of a configuration file, or one flag of a command line.
type directive struct {
	name      string // in lower case
	args      []string
	openQuote bool
	at        review.Place
}

func newDirective(at review.Place, name string, args ...string) directive {
	return directive{name: strings.ToLower(name), args: args, at: at}
}

func (d directive) isKnown() bool {
	_, known := onlyInValkey()[d.name]
	return known
}

// modernName is the name under which a directive with several spellings is read.
func (d directive) modernName() string {
	name := strings.Replace(d.name, "slave", "replica", 1)
	return strings.Replace(name, "primary", "master", 1)
}

// option is the word after "sentinel", with the arguments that follow it.
func (d directive) option() directive {
	if len(d.args) == 0 {
		return directive{at: d.at}
	}
	option := newDirective(d.at, d.args[0], d.args[1:]...)
	option.openQuote = d.openQuote
	return option
}

func isComment(word string) bool {
	return strings.HasPrefix(word, "#") || strings.HasPrefix(word, "＃")
}

// beforeComment is a number or a yes or no, without a comment that touches it.
func beforeComment(word string) string {
	if i := strings.IndexAny(word, "#＃"); i >= 0 {
		return word[:i]
	}
	return word
}

// exactly is the arguments of a directive that takes so many. Redis allows no comment after them, but
// tutorials are full of such comments. A # among the arguments is no comment, since a password may have one.
func (d directive) exactly(count int) ([]string, error) {
	if len(d.args) > count && (isComment(d.args[count]) || beforeComment(d.args[count-1]) != d.args[count-1]) {
		return d.args[:count], nil
	}
	if d.openQuote {
		return nil, words.Error("import.quotes")
	}
	if len(d.args) != count {
		return nil, words.Error("import.arguments", "name", d.name, "count", count)
	}
	return d.args, nil
}

// list is the arguments of a directive that takes any number. One argument may hold them all.
func (d directive) list() ([]string, error) {
	args := d.args
	if end := slices.IndexFunc(args, isComment); end >= 0 {
		args = args[:end]
	} else if d.openQuote {
		return nil, words.Error("import.quotes")
	}
	return strings.Fields(beforeComment(strings.Join(args, " "))), nil
}

// readDirectives reads a text whose first line is at start.
func readDirectives(text string, start review.Place, values variables) []directive {
	var directives []directive
	at := start
	for line := range strings.SplitSeq(text, "\n") {
		line = strings.TrimSpace(line)
		if line != "" && !isComment(line) {
			args, balanced := splitArgs(values.fill(line))
			if len(args) > 0 {
				d := newDirective(at, args[0], args[1:]...)
				d.openQuote = !balanced
				directives = append(directives, d)
			}
		}
		at.Line++
	}
	return directives
}

// splitArgs cuts a line into words as sdssplitargs does, except that any of Unicode's spaces ends a word.
func splitArgs(line string) (args []string, balanced bool) {
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" {
			return args, true
		}
		end := strings.IndexFunc(line, func(r rune) bool { return r == '"' || r == '\'' || unicode.IsSpace(r) })
		if end < 0 {
			return append(args, line), true
		}
		word := line[:end]
		line = line[end:]
		if line[0] == '"' || line[0] == '\'' {
			quoted, rest, closed := unquote(line)
			if !closed {
				return append(args, word), false
			}
			word += quoted
			line = rest
		}
		args = append(args, word)
	}
}

// unquote reads the quoted word at the start of a text.
func unquote(text string) (word, rest string, closed bool) {
	quote := text[0]
	var out []byte
	for i := 1; i < len(text); i++ {
		c := text[i]
		switch {
		case c == quote:
			rest = text[i+1:]
			next, _ := utf8.DecodeRuneInString(rest)
			return string(out), rest, rest == "" || unicode.IsSpace(next) || isComment(rest)
		case c == '\\' && i+1 < len(text) && (quote == '"' || text[i+1] == quote):
			escaped, length := unescape(text[i+1:])
			out = append(out, escaped)
			i += length
		default:
			out = append(out, c)
		}
	}
	return "", "", false
}

// unescape reads what follows a backslash.
func unescape(text string) (c byte, length int) {
	if text[0] == 'x' && len(text) >= 3 {
		if value, err := strconv.ParseUint(text[1:3], 16, 8); err == nil {
			return byte(value), 3
		}
	}
	if i := strings.IndexByte("nrtba", text[0]); i >= 0 {
		return "\n\r\t\b\a"[i], 1
	}
	return text[0], 1
}
