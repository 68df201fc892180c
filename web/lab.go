package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"quorumlab/web/api"
	"quorumlab/web/templates"
)

func (s *Server) labRoutes(r chi.Router) {
	for _, path := range []string{"/lab", "/lab/{protocol}", "/compare"} {
		r.Get(path, s.page(s.visited(templates.Lab)))
	}
}

func (s *Server) experimentRoutes(r chi.Router) {
	section := templates.Section{Name: "experiments", Words: templates.ExperimentWords}
	for _, path := range []string{"/experiments", "/experiments/*"} {
		r.Get(path, s.pageIn(section, s.visited(templates.Experiments)))
	}
}

// visited is a page that starts from what its address asks for.
func (s *Server) visited(page func(templates.Page, api.Start) templ.Component) pageFunc {
	return func(p templates.Page, r *http.Request) (templ.Component, error) {
		start, err := s.service.Visit(r.Context(), p.Path, r.URL.Query(), p.Lang)
		if err != nil {
			return nil, err
		}
		return page(p, start), nil
	}
}
