package web

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/homework"
	"quorumlab/quizzes/gift"
	"quorumlab/web/api"
	"quorumlab/web/limit"
	"quorumlab/web/templates"
)

// Marking and exporting take turns, and together with the wait stay within requestTimeout.
const (
	jobWait  = 8 * time.Second
	jobLimit = 15 * time.Second
	// jobQueue bounds the uploads that are held in memory while they wait.
	jobQueue = 8
)

// newJobQueue lets one piece of a teacher's heavy work run at a time.
func newJobQueue() limit.Queue { return limit.NewQueue(1, jobQueue, jobWait) }

// job makes a file for a teacher. A *text.Error is the request's fault.
type job func(ctx context.Context, r *http.Request, upload []byte, course *lessons.Course) (templates.Handout, error)

var errBusy = errors.New("busy")

// serveJob answers with a Handout. It stores and logs nothing, since an upload names students.
func (s *Server) serveJob(queue limit.Queue, work job) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		handout, err := s.doJob(queue, work, r)
		status := http.StatusOK
		if errors.Is(err, errBusy) || errors.Is(err, context.DeadlineExceeded) {
			status = http.StatusServiceUnavailable
			err = templates.ClassroomWords.Error("files.busy")
		} else if wait, ok := errors.AsType[*api.Wait](err); ok {
			status = advise(w, wait)
		} else if err != nil {
			status = http.StatusBadRequest
		}
		if err != nil {
			s.metrics.refused(err)
			lang, _ := negotiate(r)
			handout = templates.Handout{Error: text.Explain(err, lang)}
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(status)
		_, _ = w.Write(api.Encode(handout)) // it fails only when the visitor has gone
	}
}

func (s *Server) doJob(queue limit.Queue, work job, r *http.Request) (none templates.Handout, err error) {
	// It is read before the turn is taken, so that a slow upload holds nobody up.
	upload, done, err := s.uploads.Read(r.Body, homework.MaxBytes)
	defer done()
	if err != nil {
		return none, err
	}
	if queue.Enter(r.Context()) != nil {
		return none, errBusy
	}
	defer queue.Leave()
	course, err := s.Course.Content()
	if err != nil {
		return none, err
	}
	ctx, cancel := context.WithTimeout(r.Context(), jobLimit)
	defer cancel()
	return work(ctx, r, upload, course)
}

func (s *Server) markHomework(ctx context.Context, r *http.Request, upload []byte, course *lessons.Course) (templates.Handout, error) {
	lang, _ := negotiate(r)
	// One core is left to the live runs.
	marker := homework.Marker{
		Protocols: s.Protocols, Course: course, Challenge: r.URL.Query().Get("challenge"), IDColumn: r.URL.Query().Get("id-column"),
		Lang: lang, Workers: runtime.GOMAXPROCS(0) - 1,
	}
	marked, err := marker.Mark(ctx, upload)
	if err != nil {
		return templates.Handout{}, err
	}
	return templates.Handout{Name: "marks.csv", Content: string(marked.CSV(marked.Separator())), Summary: marked.Summary(), Notes: marked.Notes()}, nil
}

func (s *Server) exportBank(ctx context.Context, r *http.Request, _ []byte, course *lessons.Course) (none templates.Handout, err error) {
	lang, _ := negotiate(r)
	exporter := gift.Exporter{Lang: lang, Seed: api.FreshSeed(), Block: s.Course.Block, Inline: s.Course.Inline}
	if s.BaseURL != nil {
		exporter.Site = s.origin(r)
	}
	query := r.URL.Query()
	exporter.Count, err = strconv.Atoi(query.Get("count"))
	if err != nil || exporter.Count < 0 || exporter.Count > templates.MaxDrawn {
		return none, templates.ClassroomWords.Error("bank.bad-count", "max", templates.MaxDrawn)
	}
	list, err := course.QuizzesNamed(query["quiz"]...)
	if err != nil {
		return none, err
	}
	bank, err := exporter.Export(ctx, list)
	if err != nil {
		return none, err
	}
	return templates.Handout{Name: "quorumlab-" + lang + ".gift.txt", Content: string(bank.File), Summary: bank.Summary, Notes: bank.Notes}, nil
}
