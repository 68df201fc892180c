package redisconf

import (
	"regexp"
	"strings"
)

// variables holds the values that are known for the variables of a template.
type variables map[string]string

// unfilledMark stands on both sides of the name of a variable that has no value. No text that is read contains it.
const unfilledMark = "\x00"

var (
	// placeholder is a variable of a shell, Kubernetes, Jinja, Go or ERB. Without braces it must be a
	// word in capitals, so that a password with a dollar sign is taken as it stands.
	placeholder = regexp.MustCompile(`\$\{[^{}]*(?:\{[^{}]*\})?\}|\$\([^()]*\)|\{\{[^{}]*\}\}|<%=[^%]*%>|\B\$[A-Z_][A-Z0-9_]*\b`)
	identifier  = regexp.MustCompile(`[A-Za-z_][\w.]*`)
	// shellDefault is that of ${X:-5}, and filterDefault that of {{ x | default(5) }} or {{ .X | default 5 }}.
	shellDefault  = regexp.MustCompile(`^\$\{\w+:?[-=](.*)\}$`)
	filterDefault = regexp.MustCompile(`\|\s*(?:default|d)[ (]\s*(?:"([^"]*)"|'([^']*)'|(\d\w*))`)
	// templateLogic is a condition or a loop.
	templateLogic = regexp.MustCompile(`(?m)^[^#\n]*(?:\{%[-+]?\s*(?:if|for)\b|\{\{-?\s*(?:if|range|with)\b|<%-?\s.*\b(?:if|unless|each)\b)`)
)

// fill replaces each variable by its value or its default, and marks those that have neither.
func (v variables) fill(text string) string {
	if !strings.ContainsAny(text, "${<") {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, v.valueOf)
}

func (v variables) valueOf(expression string) string {
	const longestName, longestValue = 60, 512
	name := identifier.FindString(expression)
	if value := v[name]; value != "" && len(value) <= longestValue {
		return value
	}
	if match := shellDefault.FindStringSubmatch(expression); match != nil {
		return v.fill(match[1])
	}
	if match := filterDefault.FindStringSubmatch(expression); match != nil {
		return match[1] + match[2] + match[3]
	}
	return unfilledMark + name[:min(len(name), longestName)] + unfilledMark
}

// unfilledIn names the first variable in a word that has no value.
func unfilledIn(word string) (name string, found bool) {
	_, rest, found := strings.Cut(word, unfilledMark)
	name, _, _ = strings.Cut(rest, unfilledMark)
	return identifier.FindString(name), found
}

// read takes the lines NAME=VALUE of a .env file.
func (v variables) read(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		name, value, found := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "=")
		if !found || isComment(name) {
			continue
		}
		value = strings.TrimSpace(value)
		if strings.HasPrefix(value, `"`) || strings.HasPrefix(value, "'") {
			value, _, _ = unquote(value)
		} else {
			value, _, _ = strings.Cut(value, " #")
		}
		v[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
}
