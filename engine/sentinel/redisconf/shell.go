package redisconf

import (
	"regexp"
	"strings"
)

// This file reads enough of the shell's language to follow a container's command, which may write or copy a file and then
// starts a server.

var (
	// shellToken is an operator, or a word with its quotes.
	shellToken  = regexp.MustCompile(`(?s)&&|\|\||>>|<<-?|[;\n&|><]|(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s\x{A0}\x{3000};&|<>"'\\])+`)
	shellQuoted = regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|'[^']*'|\\.`)
	shellEscape = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\$`, `$`, "\\\n", "")
)

// shellCommand is one simple command.
type shellCommand struct {
	words   []string
	input   string // its here-document
	output  string // the file that it writes
	appends bool
}

func unquoteShell(token string) string {
	return shellQuoted.ReplaceAllStringFunc(token, func(part string) string {
		switch part[0] {
		case '\\':
			return strings.TrimSuffix(part[1:], "\n")
		case '"':
			return shellEscape.Replace(part[1 : len(part)-1])
		default:
			return part[1 : len(part)-1]
		}
	})
}

// shellWords cuts a command line into words, as Compose does with a command that is one string.
func shellWords(line string) []string {
	var all []string
	for _, token := range shellToken.FindAllString(line, -1) {
		if token != "\n" && token != "\\\n" {
			all = append(all, unquoteShell(token))
		}
	}
	return all
}

// parseScript lists the commands of a script in order, whatever joins them.
func parseScript(script string) []shellCommand {
	var commands []shellCommand
	var current shellCommand
	operator, endOfInput := "", ""
	for {
		span := shellToken.FindStringIndex(script)
		if span == nil {
			return append(commands, current)
		}
		token := script[span[0]:span[1]]
		script = script[span[1]:]
		switch {
		case token == "\\\n":
		case token[0] == '#':
			comment, _, _ := strings.Cut(script, "\n")
			script = script[len(comment):]
		case token == "\n" && endOfInput != "":
			current.input, script = cutAtLine(script, endOfInput)
			endOfInput = ""
			fallthrough
		case strings.ContainsAny(token[:1], ";&|\n"):
			commands = append(commands, current)
			current = shellCommand{}
		case strings.ContainsAny(token[:1], "<>"):
			operator = token
		case operator == "":
			current.words = append(current.words, unquoteShell(token))
		case operator[0] == '>':
			current.output = unquoteShell(token)
			current.appends = operator == ">>"
			operator = ""
		default:
			if operator != "<" {
				endOfInput = unquoteShell(token)
			}
			operator = ""
		}
	}
}

// cutAtLine cuts a text around the line that holds only a marker.
func cutAtLine(text, marker string) (before, after string) {
	length := 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) == marker {
			return text[:length], text[length+len(line):]
		}
		length += len(line)
	}
	return text, ""
}

// printed is what echo, printf or cat with a here-document writes. It is false for any other command.
func (c shellCommand) printed() (text string, known bool) {
	args := c.words[1:]
	switch c.words[0] {
	case "cat":
		return c.input, len(args) == 0
	case "echo":
		if len(args) > 0 && args[0] == "-e" {
			args = args[1:]
		}
		return strings.ReplaceAll(strings.Join(args, " "), `\n`, "\n") + "\n", true
	case "printf":
		if len(args) > 0 && args[0] == `%s\n` {
			return strings.Join(args[1:], "\n") + "\n", true
		}
		return strings.ReplaceAll(strings.Join(args, ""), `\n`, "\n"), len(args) == 1
	default:
		return "", false
	}
}
