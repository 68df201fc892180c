package web

import (
	"errors"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"
	"golang.org/x/text/language"

	"quorumlab/engine/text"
	"quorumlab/web/api"
	"quorumlab/web/templates"
)

// pageFunc builds a page's content. An *text.Error is the request's fault.
type pageFunc func(templates.Page, *http.Request) (templ.Component, error)

func notFound(templates.Page, *http.Request) (templ.Component, error) { return nil, api.ErrNoPage }

// page adapts a pageFunc, giving each error a page that names its cause.
func (s *Server) page(build pageFunc) http.HandlerFunc { return s.pageIn(templates.Section{}, build) }

// pageIn is page, for a section other than the lab.
func (s *Server) pageIn(section templates.Section, build pageFunc) http.HandlerFunc {
	preload := s.assets.imports(section.Script())
	// The route's policy allows the site's style sheet by its hash, which becomes that of the section's.
	allowStyle := strings.NewReplacer(templates.HashSource(s.assets.style), templates.HashSource(s.assets.styleOf(section)))
	return func(w http.ResponseWriter, r *http.Request) {
		lang, chosen := negotiate(r)
		p := templates.Page{
			Lang: lang, LangChosen: chosen, Base: s.base, URL: r.URL, Protocols: s.Protocols,
			Section: section, Preload: preload,
		}
		p.Path, p.Embed = strings.CutPrefix(path.Clean(r.URL.Path)+"/", embedPrefix+"/")
		p.Path = path.Join("/", p.Path)
		site, cacheControl := s.publicAddress(r)
		p.Site = site
		if export, ok := r.Context().Value(exportKey{}).(*templates.Export); ok {
			p.Export, p.Base, p.Site = export, rootFrom(r.URL.Path), ""
		} else if from, err := url.Parse(r.Referer()); err != nil || from.Host != r.Host {
			// A visitor from elsewhere has probably kept nothing, and the line is idle while the scripts are asked for.
			p.Style = s.assets.styleOf(section)
			w.Header().Set("Content-Security-Policy", allowStyle.Replace(w.Header().Get("Content-Security-Policy")))
		}
		p.Assets = p.Base + s.assets.path()
		content, err := build(p, r)
		status := http.StatusOK
		s.metrics.refused(err)
		if r.Context().Err() != nil {
			return // the visitor has gone
		}
		if wait, ok := errors.AsType[*api.Wait](err); ok {
			status, content = advise(w, wait), templates.Problem(p, "problem.busy", text.Explain(err, lang))
			w.Header().Set("Refresh", w.Header().Get("Retry-After"))
		} else if errors.Is(err, api.ErrNoPage) {
			status, content = http.StatusNotFound, templates.Problem(p, "problem.not-found", "")
		} else if _, refused := errors.AsType[*text.Error](err); refused {
			status, content = http.StatusBadRequest, templates.Problem(p, "problem.link", text.Explain(err, lang))
		} else if err != nil {
			s.Log.Error("a page failed", "route", routeOf(r), "error", err)
			status, content = http.StatusInternalServerError, templates.Problem(p, "problem.server", "")
		}
		w.Header().Add("Vary", "Accept-Language")
		w.Header().Set("Cache-Control", cacheControl)
		templ.Handler(content, templ.WithStatus(status)).ServeHTTP(w, r)
	}
}

// advise tells a browser when to ask again, and gives the status for that.
func advise(w http.ResponseWriter, wait *api.Wait) int {
	w.Header().Set("Retry-After", strconv.Itoa(1+int(wait.For/time.Second)))
	return http.StatusServiceUnavailable
}

// negotiate picks the language from ?lang= or else the browser's, and reports
// whether the address chose it.
func negotiate(r *http.Request) (lang string, chosen bool) {
	if asked := r.URL.Query().Get("lang"); templates.Words[asked] != nil {
		return asked, true
	}
	wanted, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range wanted {
		if base, _ := tag.Base(); templates.Words[base.String()] != nil {
			return base.String(), false
		}
	}
	return text.English, false
}
