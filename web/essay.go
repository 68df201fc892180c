package web

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"quorumlab/lessons"
	"quorumlab/web/api"
	"quorumlab/web/templates"
)

func (s *Server) essayRoutes(r chi.Router) {
	page := s.pageIn(templates.Section{Name: "essay", Words: templates.EssayWords}, s.essay)
	r.Get("/"+lessons.FeaturedEssay, page)
	r.Get("/essays/{slug}", page)
}

func (s *Server) essay(p templates.Page, r *http.Request) (templ.Component, error) {
	course, err := s.Course.Content()
	if err != nil {
		return nil, err
	}
	slug := cmp.Or(chi.URLParam(r, "slug"), lessons.FeaturedEssay)
	if problems := course.LeftOut(lessons.KindEssay, slug); problems != nil {
		return templates.BrokenContent(p, problems), nil
	}
	essay := course.Essay(slug)
	if essay == nil {
		return nil, api.ErrNoPage
	}
	page := templates.CoursePage{Page: p, Course: course}
	figures, err := templates.EssayFigures(page, essay)
	for _, passage := range essay.Passages {
		page.Playlist.Inline = append(page.Playlist.Inline, figures[passage.ID].InlineRuns()...)
	}
	return templates.Essay(page, essay, figures), err
}
