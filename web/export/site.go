// Package export writes the site as static files and as a SCORM package. Its
// pages come from the server's own handlers, and its answers from the api
// compiled to WebAssembly.
package export

import (
	"path"

	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/web"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/templates"
)

// Wasm is cmd/wasm, packed with Brotli, the script of Go's that runs it, and the licences of all that a browser is sent.
type Wasm struct{ Module, Runner, Notices []byte }

// Files holds an export by each file's name.
type Files map[string][]byte

// Site is every page that needs no server, with its embed page.
func Site(c web.Config, wasm Wasm) (Files, error) {
	course, err := c.Course.Content()
	if err != nil {
		return nil, err
	}
	s, err := newSite(c, course, wasm, wholeSite)
	return s.files, err
}

// kind is what an export is for.
type kind int

const (
	wholeSite kind = iota
	// scormPackage has no embed pages. Nor has it answer keys, since its quizzes count towards a grade.
	scormPackage
)

type site struct {
	server *web.Server
	about  *templates.Export
	files  Files
}

func newSite(c web.Config, course *lessons.Course, wasm Wasm, kind kind) (site, error) {
	c.Course.Load = func() (*lessons.Course, error) { return course, nil }
	s := site{web.New(c), &templates.Export{Paths: map[string]bool{}, Embeds: kind == wholeSite}, Files{}}
	all, framed := s.server.Paths(course)
	sheets, keys := web.PrintPaths(course)
	all = append(all, sheets...)
	if kind == wholeSite {
		all = append(all, keys...)
	}
	for _, page := range all {
		s.about.Paths[page] = true
	}
	if kind != wholeSite {
		framed = nil
	}
	for address, image := range course.ShownImages() {
		s.files[address[1:]] = image.Content
	}
	bundle, err := coursework.Course{Load: c.Course.Load, Inline: s.linkingWithin(c.Course.Inline), Block: s.linkingWithin(c.Course.Block)}.Bundle()
	if err != nil {
		return s, err
	}
	s.about.Course = s.files.addDownload("course.json", pack(bundle, courseQuality))
	s.about.Engine = s.files.addDownload("quorumlab.wasm", wasm.Module)
	s.files[path.Join(path.Dir(s.about.Engine.Path), "wasm_exec.js")] = wasm.Runner
	s.files["THIRD-PARTY.txt"] = wasm.Notices
	s.about.Record = s.recordOnce(&api.Service{Protocols: c.Protocols, Course: c.Course, Log: c.Log})
	return s, s.server.Export(s.about, framed, s.files)
}

// recordOnce adds the recordings. Pages with the same playlist, such as a step and its embed, share one.
func (s site) recordOnce(service *api.Service) func(templates.Playlist, string) templates.Download {
	recorded := map[string]templates.Download{}
	return func(list templates.Playlist, lang string) templates.Download {
		key := lang + string(api.Encode(list))
		if _, found := recorded[key]; !found {
			exchanges := api.Encode(record(service, list, lang))
			recorded[key] = s.files.addDownload("recording.json", pack(exchanges, recordingQuality))
		}
		return recorded[key]
	}
}

// linkingWithin leaves only the words of a link to a page that the export lacks.
func (s site) linkingWithin(render func(string) string) func(string) string {
	return func(markdown string) string {
		return markup.Rebase(render(markdown), func(address string) string {
			if !s.about.Has(address) {
				return ""
			}
			return address
		})
	}
}
