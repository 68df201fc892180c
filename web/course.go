package web

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"quorumlab/lessons"
	"quorumlab/lessons/source"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/templates"
)

// coursePageFunc is a pageFunc that is handed the course as it is now.
type coursePageFunc func(templates.CoursePage, *http.Request) (templ.Component, error)

func (s *Server) courseRoutes(r chi.Router) {
	for path, build := range map[string]coursePageFunc{
		"/lessons":               s.courseMap(lessons.KindLesson),
		"/lessons/{slug}":        s.lesson,
		"/lessons/{slug}/{step}": s.lesson,
		"/challenges":            s.courseMap(lessons.KindChallenge),
		"/challenges/{slug}":     challenge,
		"/quizzes":               s.courseMap(lessons.KindQuiz),
		"/quizzes/{slug}":        s.quiz,
		"/paths/{slug}":          s.coursePath,
		"/review":                s.index(templates.Review),
		"/glossary":              glossary,
		"/misconceptions":        s.misconceptions,
		"/misconceptions/{id}":   s.misconceptions,

		"/print/lessons/{slug}":     s.printLesson(&handoutCache{}),
		"/print/quizzes/{slug}":     s.printQuiz(source.ToAsk),
		"/print/quizzes/{slug}/key": s.printQuiz(source.ToMark),
	} {
		r.Get(path, s.coursePage(build))
	}
	r.Group(s.essayRoutes)
	r.Get("/images/{name}", s.serveImage)
}

func (s *Server) coursePage(build coursePageFunc) http.HandlerFunc {
	return s.pageIn(templates.Section{Name: "course", Words: templates.CourseWords}, func(p templates.Page, r *http.Request) (templ.Component, error) {
		course, err := s.Course.Content()
		if err != nil {
			return nil, err
		}
		page, err := build(templates.CoursePage{Page: p, Course: course}, r)
		if problems := leftOutAt(course, p.Path, r); problems != nil && errors.Is(err, api.ErrNoPage) {
			return templates.BrokenContent(p, problems), nil
		}
		return page, err
	})
}

// askCourse is the socket's exchange over plain HTTP, which every network lets through.
func (s *Server) askCourse(w http.ResponseWriter, r *http.Request) {
	lang, _ := negotiate(r)
	session := s.service.NewSession(lang)
	defer session.Close()
	message, done, err := s.uploads.Read(r.Body, api.MaxMessage)
	defer done()
	var reply api.Reply
	if err == nil {
		reply = session.Handle(r.Context(), message)
	} else {
		s.metrics.refused(err)
		reply = api.Refusal(err, lang)
	}
	w.Header().Set("Content-Type", "application/json")
	if reply.Retry > 0 {
		w.WriteHeader(http.StatusServiceUnavailable)
	} else if reply.Error != "" {
		w.WriteHeader(http.StatusBadRequest)
	}
	_, _ = w.Write(api.Encode(reply)) // it fails only when the visitor has gone
}

// index is a page that has no run of its own, and opens on the front page's.
func (s *Server) index(page func(templates.CoursePage) templ.Component) coursePageFunc {
	return func(p templates.CoursePage, r *http.Request) (templ.Component, error) {
		start, err := s.service.Visit(r.Context(), "/", nil, p.Lang)
		if err != nil {
			return nil, err
		}
		p.Figure = &coursework.Figure{Opening: *start.Opening}
		return page(p), nil
	}
}

// withFigure is the page with a scene beside its text.
func withFigure(p templates.CoursePage, scene *source.Scene) (_ templates.CoursePage, err error) {
	p.Figure, err = coursework.NewFigure(scene, scene.Run, p.Lang)
	return p, err
}

func (s *Server) lesson(p templates.CoursePage, r *http.Request) (templ.Component, error) {
	lesson, place := p.Course.Lesson(chi.URLParam(r, "slug")), chi.URLParam(r, "step")
	// A step that has moved is shown at its old address too, since a static site cannot redirect.
	if on := p.Course.Locate("lessons/" + chi.URLParam(r, "slug") + "/" + place); on.Step != nil && place != "" {
		lesson, place = on.Lesson, on.Place
	}
	if lesson == nil {
		return nil, api.ErrNoPage
	}
	view, found := templates.NewLessonView(p, lesson, place)
	if !found {
		return nil, api.ErrNoPage
	}
	var err error
	for _, step := range lesson.Steps {
		if step.Predict != nil {
			view.Predictions[step.ID], err = s.pose(step.Predict, view.Item(step.ID), p.Lang)
			if err != nil {
				return templates.BrokenContent(p.Page, err), nil
			}
		}
	}
	view.Questions, err = s.poseAll(p.Course.Quiz(lesson.Slug), p.Lang)
	if err != nil {
		return templates.BrokenContent(p.Page, err), nil
	}
	scene := lesson.Steps[0].Scene
	step := lesson.Step(view.Current)
	if step != nil && step.TextOnly || view.Current == lessons.RecapID && len(lesson.StepsWithRuns()) == 0 {
		return templates.Lesson(p, view), nil
	}
	if step != nil {
		scene = step.Scene
		p.Playlist = view.Playlist(step)
	}
	p, err = withFigure(p, scene)
	return templates.Lesson(p, view), err
}

func (s *Server) pose(q *quizzes.Question, item, lang string) (*coursework.PosedQuestion, error) {
	seed := api.FreshSeed()
	posed, err := q.Pose(seed)
	if err != nil {
		return nil, err
	}
	return s.Course.Present(posed, item, seed, lang), nil
}

// poseAll prints a quiz for paper, and for a browser that runs no script.
func (s *Server) poseAll(quiz *quizzes.Quiz, lang string) (posed []*coursework.PosedQuestion, err error) {
	if quiz == nil {
		return nil, nil
	}
	posed = make([]*coursework.PosedQuestion, len(quiz.Questions))
	for i, item := range templates.QuizItems(quiz) {
		posed[i], err = s.pose(quiz.Questions[i], item, lang)
		if err != nil {
			return nil, err
		}
	}
	return posed, nil
}

func challenge(p templates.CoursePage, r *http.Request) (templ.Component, error) {
	c := p.Course.Challenge(chi.URLParam(r, "slug"))
	if c == nil {
		return nil, api.ErrNoPage
	}
	p.Playlist.Task = "challenges/" + c.Slug
	p, err := withFigure(p, c.Scene)
	return templates.Challenge(p, c), err
}

func (s *Server) quiz(p templates.CoursePage, r *http.Request) (templ.Component, error) {
	quiz := p.Course.Quiz(chi.URLParam(r, "slug"))
	if quiz == nil {
		return nil, api.ErrNoPage
	}
	questions, err := s.poseAll(quiz, p.Lang)
	if err != nil {
		return templates.BrokenContent(p.Page, err), nil
	}
	page := func(p templates.CoursePage) templ.Component { return templates.Quiz(p, quiz, questions) }
	lesson := p.Course.Lesson(quiz.Slug)
	if lesson == nil {
		return s.index(page)(p, r)
	}
	p, err = withFigure(p, lesson.Steps[0].Scene)
	return page(p), err
}

func glossary(p templates.CoursePage, _ *http.Request) (templ.Component, error) {
	return templates.Glossary(p), nil
}

func (s *Server) misconceptions(p templates.CoursePage, r *http.Request) (templ.Component, error) {
	var shown *lessons.Entry
	page := func(p templates.CoursePage) templ.Component { return templates.Misconceptions(p, shown) }
	switch id := chi.URLParam(r, "id"); {
	case id != "":
		shown = p.Course.Misconception(id)
		if shown == nil {
			return nil, api.ErrNoPage
		}
	case len(p.Course.Misconceptions) > 0:
		shown = p.Course.Misconceptions[0]
	default:
		return s.index(page)(p, r)
	}
	p, err := withFigure(p, shown.Scene)
	return page(p), err
}
