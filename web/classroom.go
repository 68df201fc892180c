package web

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"quorumlab/engine/text"
	"quorumlab/web/api"
	"quorumlab/web/room"
	"quorumlab/web/templates"
)

// The presenter's secret is a cookie named for the room. Scripts cannot read it,
// and browsers send it only to addresses under /teach.
const (
	secretCookie = "room-"
	cookieDays   = 90
)

func (s *Server) newRegistry() *room.Registry {
	return room.NewRegistry(room.Config{
		Service: s.service, Dir: s.Data, Prefix: s.RoomPrefix,
		Languages: slices.Sorted(maps.Keys(templates.Words)), Rules: templates.ChallengeRules,
	})
}

func (s *Server) classroomRoutes(r chi.Router) {
	r.Use(s.clientAddress())
	r.Get("/teach/{code}/ws", s.sockets.serve(s.seatPresenter))
	r.Get("/join/{code}/ws/{device}", s.sockets.serve(s.seatStudent))
	r.Group(func(r chi.Router) {
		r.Use(compressPages())
		r.Get("/teach", s.classroomPage(s.teach))
		r.Post("/teach", s.startRoom)
		jobs := newJobQueue()
		r.Post("/teach/marks", s.serveJob(jobs, s.markHomework))
		r.Post("/teach/bank", s.serveJob(jobs, s.exportBank))
		r.Get("/teach/{code}", s.inRoom(s.presented, s.presenterPage))
		r.Get("/teach/{code}/results.csv", s.inRoom(s.presented, results))
		r.Get("/teach/{code}/qr.svg", s.inRoom(s.presented, s.qrCode))
		r.Get("/join", s.join)
		r.Get("/join/{code}", s.inRoom(s.joined, s.studentPage))
	})
}

func (s *Server) classroomPage(build pageFunc) http.HandlerFunc {
	return s.pageIn(templates.Classroom(), build)
}

func (s *Server) joined(r *http.Request) (*room.Room, error) {
	return s.rooms.Find(addressOf(r), codeOf(r))
}

func (s *Server) presented(r *http.Request) (*room.Room, error) {
	code, secret := room.Canonical(codeOf(r)), ""
	if cookie, err := r.Cookie(secretCookie + code); err == nil {
		secret = cookie.Value
	}
	return s.rooms.Presented(addressOf(r), code, secret)
}

func codeOf(r *http.Request) string {
	code, _ := url.PathUnescape(chi.URLParam(r, "code")) // on an error the code is empty, which names no room
	return code
}

// inRoom finds a request's room for its handler, or else says why not.
func (s *Server) inRoom(find func(*http.Request) (*room.Room, error), handler func(*room.Room) http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		found, err := find(r)
		if err != nil {
			s.refuse(w, r, err, func(p templates.Page, cause string) templ.Component { return templates.Join(p, codeOf(r), cause) })
			return
		}
		handler(found)(w, r)
	}
}

// refuse answers with a form and the cause, under a status that fits it.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error, form func(templates.Page, string) templ.Component) {
	s.metrics.refused(err)
	status := http.StatusBadRequest
	if wait, ok := errors.AsType[*api.Wait](err); ok {
		status = advise(w, wait)
	} else if refusal, ok := errors.AsType[*room.Refusal](err); ok {
		status = map[room.Reason]int{
			room.Missing: http.StatusNotFound, room.Forbidden: http.StatusForbidden,
			room.Throttled: http.StatusTooManyRequests, room.Unavailable: http.StatusServiceUnavailable,
		}[refusal.Reason]
	}
	s.classroomPage(func(p templates.Page, _ *http.Request) (templ.Component, error) {
		return form(p, text.Explain(err, p.Lang)), nil
	})(statusWriter{w, status}, r)
}

// statusWriter sends a page under another status than its own.
type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w statusWriter) WriteHeader(int) { w.ResponseWriter.WriteHeader(w.status) }

// teach offers to open on the run, lesson or challenge that the visitor has just left.
func (s *Server) teach(p templates.Page, r *http.Request) (templ.Component, error) {
	v := s.teachView(p, r)
	if from, err := url.Parse(r.Referer()); err == nil && v.Show+v.Address == "" {
		kind, rest, _ := strings.Cut(strings.TrimPrefix(from.Path, s.base+"/"), "/")
		slug, _, _ := strings.Cut(rest, "/")
		v.Show = kind + "/" + slug
		if from.Query().Has("run") {
			v.Address = from.String()
		}
	}
	return templates.Teach(p, v), nil
}

func (s *Server) teachView(p templates.Page, r *http.Request) templates.TeachView {
	v := templates.TeachView{Menu: s.menu(p), Show: r.FormValue("show"), Address: r.FormValue("address"), LocalOnly: s.localOnly()}
	v.Origin = s.origin(r)
	v.Damage = s.rooms.DamageNotice(p.Lang)
	v.Challenges, v.Quizzes = s.slugs(p)
	v.Rooms = s.ownRooms(r, p.Lang)
	return v
}

// ownRooms is the rooms that this browser can present, the last used first.
// Of a room on another instance, only the code is known.
func (s *Server) ownRooms(r *http.Request, lang string) (rooms []room.Summary) {
	for _, cookie := range r.Cookies() {
		code, isSecret := strings.CutPrefix(cookie.Name, secretCookie)
		if !isSecret {
			continue
		}
		if own, err := s.rooms.Presented(addressOf(r), code, cookie.Value); err == nil {
			rooms = append(rooms, own.Summary(lang))
		} else if s.rooms.Elsewhere(code) {
			rooms = append(rooms, room.Summary{Code: code})
		}
	}
	slices.SortStableFunc(rooms, func(a, b room.Summary) int { return b.Used.Compare(a.Used) })
	return rooms
}

func (s *Server) startRoom(w http.ResponseWriter, r *http.Request) {
	form, done, err := s.uploads.Read(r.Body, api.MaxMessage)
	defer done()
	r.Body = http.MaxBytesReader(w, io.NopCloser(bytes.NewReader(form)), api.MaxMessage)
	var first room.Opener
	if len(form) > api.MaxMessage {
		err = api.TooBig()
	} else if err == nil {
		first, err = s.opener(r)
	}
	var started *room.Room
	var secret string
	if err == nil {
		started, secret, err = s.rooms.Start(addressOf(r), first)
	}
	if err != nil {
		s.refuse(w, r, err, func(p templates.Page, cause string) templ.Component {
			v := s.teachView(p, r)
			v.Refusal = cause
			return templates.Teach(p, v)
		})
		return
	}
	http.SetCookie(w, &http.Cookie{
		Name: secretCookie + started.Code, Value: secret, Path: s.base + "/teach", MaxAge: cookieDays * 24 * 60 * 60,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	})
	s.redirect(w, r, "/teach/"+started.Code)
}

func (s *Server) redirect(w http.ResponseWriter, r *http.Request, path string) {
	lang, chosen := negotiate(r)
	http.Redirect(w, r, string(templates.Page{Base: s.base, Lang: lang, LangChosen: chosen}.Href(path)), http.StatusSeeOther)
}

// join asks for a code, and takes the answer to its room.
func (s *Server) join(w http.ResponseWriter, r *http.Request) {
	if code := typedCode(r.FormValue("code")); code != "" {
		s.redirect(w, r, "/join/"+url.PathEscape(code))
		return
	}
	s.classroomPage(func(p templates.Page, _ *http.Request) (templ.Component, error) {
		return templates.Join(p, "", ""), nil
	})(w, r)
}

func (s *Server) presenterPage(in *room.Room) http.HandlerFunc { return s.roomPage(in, true) }

func (s *Server) studentPage(in *room.Room) http.HandlerFunc { return s.roomPage(in, false) }

func (s *Server) roomPage(in *room.Room, presenter bool) http.HandlerFunc {
	return s.classroomPage(func(p templates.Page, r *http.Request) (_ templ.Component, err error) {
		v := templates.RoomView{Code: in.Code, Presenter: presenter}
		if presenter {
			v.Join = s.joinAddress(r, in)
			v.LocalOnly = s.localOnly()
			v.Menu = s.menu(p)
		}
		if recap := in.Recap(p.Lang); recap != nil {
			return templates.Recap(p, v, recap), nil
		}
		var opening api.Opening
		opening, v.News, err = in.Entrance(p.Lang, presenter)
		return templates.Room(p, v, opening), err
	})
}

func results(in *room.Room) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		lang, _ := negotiate(r)
		w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		w.Header().Set("Content-Disposition", `attachment; filename="quorumlab-`+in.Code+`.csv"`)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(in.Results(lang)) // it fails only when the visitor has gone
	}
}

func (s *Server) seatPresenter(r *http.Request, lang string) (partner, any) {
	in, err := s.presented(r)
	if err != nil {
		return nil, s.turnedAway(err, lang)
	}
	return seated{in.Present(lang)}, nil
}

func (s *Server) seatStudent(r *http.Request, lang string) (partner, any) {
	in, err := s.joined(r)
	if err != nil {
		return nil, s.turnedAway(err, lang)
	}
	seat, err := in.Join(lang, chi.URLParam(r, "device"))
	if err != nil {
		return nil, s.turnedAway(err, lang)
	}
	return seated{seat}, nil
}

// turnedAway tells a page why it has no seat, and whether to try again.
func (s *Server) turnedAway(err error, lang string) room.News {
	s.metrics.refused(err)
	if refusal, ok := errors.AsType[*room.Refusal](err); ok && (refusal.Reason == room.Throttled || refusal.Reason == room.Unavailable) {
		return room.News{Reply: api.Reply{Bye: text.Explain(err, lang)}}
	}
	return room.News{Over: text.Explain(err, lang)}
}
