package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Some places show a section's body alone. The functions here move what an author wrote
// elsewhere into that body.

var (
	// label is a heading that only names its place, as the page does itself.
	label = regexp.MustCompile(`(?i)^(goals?|hints?|solution|why|explanation|目标|提示|解答|解法|答案|解释|为什么)?\pZ*\d*[.:?：？]?$`)
	// bullet starts an item of a list, and holds its indent.
	bullet = regexp.MustCompile(`^( {0,3})(?:[-*+•]|\d{1,3}[.)])[\t\pZ]+`)
)

// ShowTitle moves the heading to the top of the body, unless it is only a label.
func (t Text) ShowTitle() {
	for _, s := range t {
		s.showTitle()
	}
}

func (s *Section) showTitle() {
	if !label.MatchString(s.Title) {
		s.setBody(s.titled())
		s.Title = ""
	}
}

// titled is the lines of the body, under the heading in bold.
func (s *Section) titled() []line {
	if s.Body == "" {
		return []line{{s.Line, s.Title}}
	}
	return slices.Concat([]line{{s.Line, "**" + s.Title + "**"}, {}}, s.lines)
}

// MoveBody moves a subsection's body, under a copy of its heading, to the end of another's.
func (t Text) MoveBody(fromID, toID string) {
	for _, s := range t {
		if from, to := s.Part(fromID), s.Part(toID); from != to && to != nil && from.Body != "" {
			to.setBody(slices.Concat(to.lines, []line{{}}, from.titled()))
			from.setBody(nil)
		}
	}
}

// Itemize turns all that a section says into a flat list of subsections that have only a body.
// If it has no subsections, the headings or the list in its body become them.
func (t Text) Itemize() {
	if len(t.IDs()) == 0 {
		t.splitBody()
	}
	for _, s := range t {
		items := s.flatParts("")
		for _, item := range items {
			item.Parts = nil
			item.showTitle()
		}
		s.Parts = items
		if len(items) == 0 {
			continue
		}
		// Whatever introduces the items is shown with the first.
		s.showTitle()
		if s.Body != "" {
			items[0].setBody(slices.Concat(s.lines, []line{{}}, items[0].lines))
			s.setBody(nil)
		}
	}
}

// flatParts lists the subsections at every depth. It puts their parents' ids before their own, to keep them distinct.
func (s *Section) flatParts(prefix string) (parts []*Section) {
	for _, part := range s.Parts {
		part.ID = prefix + part.ID
		parts = append(append(parts, part), part.flatParts(part.ID+"/")...)
	}
	return parts
}

// splitBody makes subsections of the body: just one, unless every language has the same number of items.
func (t Text) splitBody() {
	var counts []int
	written := false
	for _, s := range t {
		counts = append(counts, len(itemsIn(s.lines)))
		written = written || s.Body != "" || !label.MatchString(s.Title)
	}
	if !written {
		return
	}
	for _, s := range t {
		if slices.Min(counts) == 0 || slices.Min(counts) != slices.Max(counts) {
			s.Parts = []*Section{{ID: "1", File: s.File, Lang: s.Lang, Line: s.Line}}
			continue
		}
		starts := append(itemsIn(s.lines), len(s.lines))
		for i := range counts[0] {
			s.Parts = append(s.Parts, s.item(strconv.Itoa(i+1), s.lines[starts[i]:starts[i+1]]))
		}
		s.setBody(s.lines[:starts[0]])
	}
}

// itemsIn is where the headings among some lines are, or else the outermost items of their list.
func itemsIn(lines []line) []int {
	var headings, bullets []int
	var code fences
	indent := ""
	for i, l := range lines {
		if code.inside(l.text) {
			continue
		}
		if heading.MatchString(l.text) {
			headings = append(headings, i)
		} else if m := bullet.FindStringSubmatch(l.text); m != nil && (bullets == nil || m[1] == indent) {
			bullets = append(bullets, i)
			indent = m[1]
		}
	}
	if headings != nil {
		return headings
	}
	return bullets
}

// item is a subsection made of lines that start with a heading or a bullet.
func (s *Section) item(id string, lines []line) *Section {
	item := &Section{ID: id, File: s.File, Lang: s.Lang, Line: lines[0].number}
	if m := heading.FindStringSubmatch(lines[0].text); m != nil {
		item.Title = strings.TrimSpace(m[2] + m[4])
		item.setBody(lines[1:])
		return item
	}
	marker := bullet.FindString(lines[0].text)
	body := []line{{item.Line, lines[0].text[len(marker):]}}
	for _, l := range lines[1:] {
		body = append(body, line{l.number, strings.TrimPrefix(l.text, strings.Repeat(" ", len(marker)))})
	}
	item.setBody(body)
	return item
}
