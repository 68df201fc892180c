package web

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"quorumlab/web/templates"
)

const (
	embedPrefix = "/embed"
	// tagScript is the address that other sites keep, so it has no fingerprint.
	tagScript = "/embed.js"
	tagSource = "dist/tag.js"
)

// embedRoutes is the pages that other sites may frame.
func (s *Server) embedRoutes(r chi.Router) {
	// "frame-ancestors *" would shut out a slide deck opened from a file.
	policy := s.assets.policy
	if len(s.Framers) > 0 {
		policy += "; frame-ancestors 'self' " + strings.Join(s.Framers, " ")
	}
	r.Use(middleware.SetHeader("Content-Security-Policy", policy))
	r.Group(func(r chi.Router) {
		r.Use(compressPages())
		r.Get("/", s.page(s.visited(templates.Lab)))
		r.Group(s.labRoutes)
		r.NotFound(s.page(notFound))
	})
	r.With(compressLongPages()).Group(s.courseRoutes)
}

func (s *Server) serveTag(w http.ResponseWriter, r *http.Request) {
	s.assets.send(w, r, tagSource, "public, max-age=3600")
}
