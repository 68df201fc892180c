package web

import (
	"net/http"
	"net/url"
	"sync"

	"github.com/a-h/templ"

	"quorumlab/engine/live"
	"quorumlab/web/api"
	"quorumlab/web/showcase"
	"quorumlab/web/templates"
)

func (s *Server) home() http.HandlerFunc {
	showcase := sync.OnceValues(s.showcase)
	return s.pageIn(templates.Section{Name: "home", Words: templates.HomeWords}, func(p templates.Page, r *http.Request) (templ.Component, error) {
		exhibits, err := showcase()
		if err != nil {
			return nil, err
		}
		query, err := s.settled(r.URL.Query())
		if err != nil {
			return nil, err
		}
		for _, exhibit := range exhibits {
			p.Playlist.Inline = append(p.Playlist.Inline, templates.InlineRun{Address: exhibit.Address, End: exhibit.Scene.End()})
		}
		start, err := s.service.Visit(r.Context(), p.Path, query, p.Lang)
		return templates.Home(p, start, exhibits), err
	})
}

// settled is the query of a fresh run that already has its leader, unless the address names a run or a moment.
func (s *Server) settled(query url.Values) (url.Values, error) {
	if query.Has("run") || query.Has("yaml") || query.Has("scenario") || query.Has("t") {
		return query, nil
	}
	run := live.Run{live.Opening(s.Protocols.Featured(), int64(api.FreshSeed()), false)}
	link, err := run.Link()
	return url.Values{"run": {link}, "t": {run.Settled().String()}}, err
}

func (s *Server) showcase() ([]templates.Exhibit, error) {
	// The exhibits are built in, so their only problem can be a protocol that this site goes without.
	loaded, _ := showcase.Load(s.Protocols)
	exhibits := make([]templates.Exhibit, len(loaded))
	for i, exhibit := range loaded {
		shown, err := templates.NewExhibit(exhibit)
		if err != nil {
			return nil, err
		}
		exhibits[i] = shown
	}
	return exhibits, nil
}
