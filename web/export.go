package web

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"

	"quorumlab/lessons"
	"quorumlab/web/api/experiments"
	"quorumlab/web/templates"
)

// exportedTagSource is what an export has in place of tagSource.
const exportedTagSource = "dist/exported-tag.js"

// exportKey marks a request whose page is for a file.
type exportKey struct{}

// rootFrom is the way up from an exported page's directory, which is its path.
func rootFrom(page string) string {
	depth := strings.Count(strings.TrimSuffix(page, "/"), "/")
	return cmp.Or(strings.TrimSuffix(strings.Repeat("../", depth), "/"), ".")
}

// Paths lists the pages that can do without a server, and those of them that can be framed.
func (s *Server) Paths(course *lessons.Course) (all, framed []string) {
	framed = []string{"/lab", "/compare", "/lessons", "/quizzes", "/review", "/glossary", "/misconceptions"}
	for _, protocol := range s.Protocols {
		framed = append(framed, "/lab/"+protocol.Name)
	}
	for _, lesson := range course.Lessons {
		framed = append(framed, "/lessons/"+lesson.Slug)
		for _, place := range course.Places(lesson) {
			framed = append(framed, "/lessons/"+lesson.Slug+"/"+place)
		}
	}
	for _, move := range course.Moves() {
		if strings.HasPrefix(move.From, "lessons/") {
			framed = append(framed, "/"+move.From)
		}
	}
	if len(course.Challenges) > 0 {
		framed = append(framed, "/challenges")
	}
	for _, challenge := range course.Challenges {
		framed = append(framed, "/challenges/"+challenge.Slug)
	}
	for _, quiz := range course.Quizzes {
		framed = append(framed, "/quizzes/"+quiz.Slug)
	}
	for _, essay := range course.Essays {
		framed = append(framed, essay.Path())
	}
	for _, path := range course.Paths {
		framed = append(framed, "/paths/"+path.Slug)
	}
	for _, entry := range course.Misconceptions {
		framed = append(framed, "/misconceptions/"+entry.ID)
	}
	return slices.Concat([]string{"/"}, framed, experiments.Paths(s.Protocols)), framed
}

// AssetDir is where Export puts the scripts and style sheets.
func (s *Server) AssetDir() string { return s.assets.path()[1:] }

// Export adds to files the export's pages in every language, the embed pages of some, and the assets that they load.
func (s *Server) Export(e *templates.Export, framed []string, files map[string][]byte) error {
	pages := slices.Sorted(maps.Keys(e.Paths))
	for _, page := range framed {
		pages = append(pages, embedPrefix+page)
	}
	handler, ctx := s.Handler(), context.WithValue(context.Background(), exportKey{}, e)
	for _, page := range pages {
		for _, lang := range slices.Sorted(maps.Keys(templates.Words)) {
			answer := httptest.NewRecorder()
			handler.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, http.MethodGet, page+"?lang="+lang, nil))
			if answer.Code != http.StatusOK {
				return fmt.Errorf("the page %s answered with status %d", page, answer.Code)
			}
			files[path.Join(page, templates.FileName(lang))[1:]] = answer.Body.Bytes()
		}
	}
	for name, file := range s.assets.files {
		files[path.Join(s.AssetDir(), name)] = file.content
	}
	files[tagScript[1:]] = s.assets.files[exportedTagSource].content
	return nil
}
