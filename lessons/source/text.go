package source

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"quorumlab/engine/text"
)

// Section is a heading that carries an {#id}, with the Markdown under it. The
// file's own section is its "# Title".
type Section struct {
	ID, Title, Body string
	Parts           []*Section
	Lang, File      string
	Line            int
	level           int
	lines           []line // of Body
}

// line is a line of Markdown, with its place in the file.
type line struct {
	number int
	text   string
}

func (s *Section) setBody(lines []line) {
	var body strings.Builder
	for _, l := range lines {
		body.WriteString(l.text + "\n")
	}
	s.lines = lines
	s.Body = strings.TrimSpace(body.String())
}

// fences follows the fenced code in a text that is read line by line.
type fences struct{ open string }

// inside reports whether the next line is part of fenced code.
func (f *fences) inside(text string) bool {
	m := fence.FindStringSubmatch(text)
	if m != nil && f.open == "" {
		f.open = m[1]
	} else if m != nil && m[1] == f.open {
		f.open = ""
	}
	return m != nil || f.open != ""
}

// Text is one section in each language that has it.
type Text map[string]*Section

var (
	heading = regexp.MustCompile(`^ {0,3}(#{1,6})[\t\pZ]+(.*?)(?:\{\pZ*#([\w.-]+)\pZ*\}(.*))?$`)
	fence   = regexp.MustCompile("^\\s*(```|~~~)")
	// CodeSpan finds backticks within a line, and what they hold.
	CodeSpan = regexp.MustCompile("`([^`\n]+)`")
	// Slot finds what the engine fills in: {{an expression}} or a drawn $name.
	Slot = regexp.MustCompile(`\{\{.*?\}\}|\$[a-z][a-z0-9]*`)
)

// Outline splits Markdown at its title and at the headings that have an id.
func Outline(markdown, file, lang string) *Section {
	root := &Section{File: file, Lang: lang, Line: 1, level: 1}
	path := []*Section{root}
	var code fences
	var body []line
	finish := func() {
		path[len(path)-1].setBody(body)
		body = nil
	}
	for i, text := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(markdown), "\n") {
		var m []string
		if !code.inside(text) {
			m = heading.FindStringSubmatch(text)
		}
		switch {
		case m != nil && m[1] == "#" && root.Title == "" && len(path) == 1:
			root.Title = strings.TrimSpace(m[2] + m[4])
			root.Line = i + 1
		case m != nil && m[1] != "#" && m[3] != "":
			finish()
			s := &Section{ID: m[3], Title: strings.TrimSpace(m[2] + m[4]), File: file, Lang: lang, Line: i + 1, level: len(m[1])}
			for path[len(path)-1].level >= s.level {
				path = path[:len(path)-1]
			}
			parent := path[len(path)-1]
			parent.Parts = append(parent.Parts, s)
			path = append(path, s)
		default:
			body = append(body, line{i + 1, text})
		}
	}
	finish()
	return root
}

// Part is the subsection with an id, or nil.
func (s *Section) Part(id string) *Section {
	if i := slices.IndexFunc(s.Parts, func(part *Section) bool { return part.ID == id }); i >= 0 {
		return s.Parts[i]
	}
	return nil
}

// Walk visits the section and all those under it.
func (s *Section) Walk(visit func(*Section)) {
	visit(s)
	for _, part := range s.Parts {
		part.Walk(visit)
	}
}

// Fail is a problem at the section's heading.
func (s *Section) Fail(format string, args ...any) error {
	return Problem(s.File, s.Line, format, args...)
}

// FailAt is a problem at the line that holds some text.
func (s *Section) FailAt(text, format string, args ...any) error {
	return Problem(s.File, s.LineOf(text), format, args...)
}

// LineOf is the first line of the body that holds some text: outside backticks if there is one,
// and failing both the heading's. Any line that is not blank holds the empty text.
func (s *Section) LineOf(text string) int {
	quoted := 0
	for _, l := range s.lines {
		if !strings.Contains(l.text, text) || strings.TrimSpace(l.text) == "" {
			continue
		}
		if strings.Contains(CodeSpan.ReplaceAllString(l.text, ""), text) {
			return l.number
		}
		quoted = cmp.Or(quoted, l.number)
	}
	return cmp.Or(quoted, s.Line)
}

// Walk visits the section and all those under it, in every language.
func (t Text) Walk(visit func(*Section)) {
	for _, lang := range t.Languages() {
		t[lang].Walk(visit)
	}
}

// In is the section in a language, or else in English, or else in the one that
// there is. A Text with no language gives an empty section.
func (t Text) In(lang string) *Section {
	for _, lang := range append([]string{lang, text.English}, t.Languages()...) {
		if s := t[lang]; s != nil {
			return s
		}
	}
	return &Section{}
}

// Languages lists the languages that the text is written in.
func (t Text) Languages() []string { return slices.Sorted(maps.Keys(t)) }

// Part is a subsection in every language. It is empty if there is none.
func (t Text) Part(id string) Text {
	parts := Text{}
	for lang, s := range t {
		if part := s.Part(id); part != nil {
			parts[lang] = part
		}
	}
	return parts
}

// IDs lists the subsections, in the order of the original.
func (t Text) IDs() []string {
	var ids []string
	for _, part := range t.In(text.English).Parts {
		ids = append(ids, part.ID)
	}
	return ids
}

// compare finds where a translation's outline differs from the original's.
func compare(original, translation *Section) (problems []error) {
	slots := func(s *Section) []string {
		return slices.Compact(slices.Sorted(slices.Values(Slot.FindAllString(s.Title+"\n"+s.Body, -1))))
	}
	if !slices.Equal(slots(original), slots(translation)) {
		problems = append(problems, translation.Fail("this section must fill in %v, as %s does", slots(original), original.File))
	}
	if original.Title != "" && translation.Title == "" || original.Body != "" && translation.Body == "" {
		problems = append(problems, translation.Fail("this section lacks the heading or the text that it has in %s", original.File))
	}
	originals, translated := original.partsByID(), translation.partsByID()
	for _, part := range translation.Parts {
		if first := translated[part.ID]; first != part {
			problems = append(problems, part.Fail("{#%s} is already used on line %d", part.ID, first.Line))
		} else if originals[part.ID] == nil {
			problems = append(problems, part.Fail("%s has no {#%s} at this place", original.File, part.ID))
		}
	}
	for _, part := range original.Parts {
		if translated[part.ID] == nil {
			problems = append(problems, translation.Fail("the section {#%s} of %s is missing under this heading", part.ID, original.File))
		} else if originals[part.ID] == part {
			problems = append(problems, compare(part, translated[part.ID])...)
		}
	}
	return problems
}

// partsByID is the first subsection with each id.
func (s *Section) partsByID() map[string]*Section {
	parts := map[string]*Section{}
	for _, part := range slices.Backward(s.Parts) {
		parts[part.ID] = part
	}
	return parts
}
