package web

import (
	"slices"

	"quorumlab/engine/scenario"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/lessons/source"
	"quorumlab/web/templates"
)

// courseOrNone is empty while a teacher's edit has broken the content: the labs can be shown all the same.
func (s *Server) courseOrNone() *lessons.Course {
	if course, err := s.Course.Content(); err == nil {
		return course
	}
	return &lessons.Course{}
}

// slugs is what can be set as homework, and what can be exported.
func (s *Server) slugs(p templates.Page) (challenges, quizzes templates.MenuGroup) {
	course := s.courseOrNone()
	for _, c := range course.Challenges {
		challenges.Add(c.Slug, markup.Plain(c.Text.In(p.Lang).Title))
	}
	for _, q := range course.Quizzes {
		quizzes.Add(q.Slug, markup.Plain(q.Text.In(p.Lang).Title))
	}
	return challenges, quizzes
}

// menu is everything that a presenter can put on the projector, or ask.
func (s *Server) menu(p templates.Page) (m templates.Menu) {
	course := s.courseOrNone()
	title := func(text source.Text) string {
		return markup.Plain(source.Slot.ReplaceAllString(text.In(p.Lang).Title, "…"))
	}
	labs := templates.MenuGroup{Title: p.Say("menu.labs"), Kind: p.Say("menu.lab")}
	labs.Add("lab/"+s.service.Featured().Name, s.service.Featured().Printer(p.Lang).Say("title"))
	var galleries []templates.MenuGroup
	for i, protocol := range s.Protocols {
		printer := protocol.Printer(p.Lang)
		if protocol != s.service.Featured() {
			labs.Add("lab/"+protocol.Name, printer.Say("title"))
		}
		if i > 0 {
			other := s.Protocols[i-1]
			labs.Add("lab/"+other.Name+","+protocol.Name, p.Say("menu.beside", "a", other.Printer(p.Lang).Say("title"), "b", printer.Say("title")))
		}
		gallery := templates.MenuGroup{Title: p.Say("menu.scenarios", "protocol", printer.Say("title"))}
		gallery.Kind = p.Say("menu.scenario", "protocol", printer.Say("title"))
		for _, slug := range scenario.Gallery(protocol) {
			gallery.Add("lab/"+protocol.Name+"/"+slug, printer.Say("scenario."+slug))
		}
		galleries = append(galleries, gallery)
	}
	whole := templates.MenuGroup{Title: p.Say("nav.lessons")}
	challenges := templates.MenuGroup{Title: p.Say("nav.challenges"), Kind: p.Say("menu.challenge")}
	for _, lesson := range course.Lessons {
		whole.Add("lessons/"+lesson.Slug, title(lesson.Text))
		steps := templates.MenuGroup{Title: title(lesson.Text), Kind: p.Say("menu.step")}
		for _, step := range lesson.Steps {
			steps.Add("lessons/"+lesson.Slug+"/"+step.ID, title(step.Text))
		}
		m.Steps = append(m.Steps, steps)
	}
	for _, challenge := range course.Challenges {
		challenges.Add("challenges/"+challenge.Slug, title(challenge.Text))
	}
	m.Shows = append([]templates.MenuGroup{labs, whole, challenges}, galleries...)
	// Lessons and challenges come first, since they keep the names by which students know them.
	tellApart(slices.Concat([]templates.MenuGroup{whole, challenges}, m.Steps, []templates.MenuGroup{labs}, galleries), p)
	for _, quiz := range course.Quizzes {
		questions := templates.MenuGroup{Title: title(quiz.Text)}
		for i, item := range templates.QuizItems(quiz) {
			questions.Add(item, title(quiz.Questions[i].Text))
		}
		m.Questions = append(m.Questions, questions)
	}
	return m
}

// tellApart adds its group's kind to each title that an earlier item has already.
func tellApart(groups []templates.MenuGroup, p templates.Page) {
	taken := map[string]bool{}
	for _, group := range groups {
		for i, item := range group.Items {
			title := item[1]
			if taken[title] && group.Kind != "" {
				group.Items[i][1] = p.Say("menu.of-kind", "title", title, "kind", group.Kind)
			}
			taken[title] = true
		}
	}
}
