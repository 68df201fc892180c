package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"runtime/debug"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/web/api/coursework"
	"quorumlab/web/api/experiments"
	"quorumlab/web/api/runcache"
)

// Service is what every session shares.
type Service struct {
	Protocols scenario.Protocols
	Course    coursework.Course
	Log       Log
	// A server sets the rest. Without them, as in a browser, nothing is held up or dropped.
	// Visitors schedules every session but those of rooms' presenters, which have a Scheduler of their own.
	Visitors, Presenters Scheduler
	Cache                *runcache.Cache
	// Answered hears of every message, and of its refusal if it was refused.
	Answered func(op Op, took time.Duration, err error)
}

// Log takes the faults that are the program's own. It is the part of a
// slog.Logger that is used, since that package would weigh on the WebAssembly.
type Log interface {
	Warn(message string, args ...any)
	Error(message string, args ...any)
}

// Session serves one page, one request at a time. All that it keeps is a cache.
type Session struct {
	*Service
	lang  string
	share Share
	// presents is set if it plays a room's run. Its frames stay short, since a newcomer has to catch up with them.
	presents bool
	// linked is set once the page has given a link, and so may leave it out.
	linked bool
	// link names the run that the page last asked about.
	link string
	cached
}

// NewSession starts a session in a language. It should be closed.
func (s *Service) NewSession(lang string) *Session {
	return s.newSession(lang, s.Visitors)
}

// NewPresenterSession starts a session that plays a room's own run. Its work never
// waits for that of NewSession's sessions, such as the students' forks.
func (s *Service) NewPresenterSession(lang string) *Session {
	session := s.newSession(lang, s.Presenters)
	session.presents = true
	return session
}

func (s *Service) newSession(lang string, scheduler Scheduler) *Session {
	session := &Session{Service: s, lang: lang, share: unlimited{}}
	if scheduler != nil {
		session.share = scheduler.NewShare()
	}
	return session
}

// Close frees the session's memory. A further request must name its run, and replays it.
func (s *Session) Close() {
	s.forget()
	if s.Cache != nil {
		s.Cache.Take(s)
	}
}

// Handle answers one encoded Request. It stops working when ctx ends.
func (s *Session) Handle(ctx context.Context, message []byte) Reply {
	var request Request
	began := time.Now()
	var reply Reply
	err := decode(message, &request)
	if err == nil {
		reply, err = s.do(ctx, &request)
	}
	return s.Conclude(request, began, reply, err)
}

// Conclude gives the reply to a request, or else its refusal, and reports it as answered.
func (s *Session) Conclude(request Request, began time.Time, reply Reply, err error) Reply {
	if s.Answered != nil {
		s.Answered(request.Op, time.Since(began), err)
	}
	if err != nil {
		reply = Refusal(err, s.lang)
	}
	if request.Op == OpExperiment && reply.Retry > 0 {
		reply = Reply{Experiment: &experiments.ExperimentReply{Busy: true}}
	}
	reply.ID = request.ID
	return reply
}

// Refusal is an error as a page gets it.
func Refusal(err error, lang string) Reply {
	reply := Reply{Error: text.Explain(err, lang)}
	if wait, ok := errors.AsType[*Wait](err); ok {
		reply.Retry = 1 + int(wait.For/time.Millisecond)
	}
	return reply
}

// Do carries out a request.
func (s *Session) Do(ctx context.Context, r Request) (Reply, error) { return s.do(ctx, &r) }

func (s *Session) do(ctx context.Context, r *Request) (reply Reply, err error) {
	err = s.serve(ctx, *r, func() (err error) {
		reply, err = s.dispatch(ctx, *r)
		return err
	})
	return reply, err
}

// serve does a request's work in the session's turn. A panic ends that run and nothing else.
func (s *Session) serve(ctx context.Context, r Request, work func() error) (err error) {
	if s.Cache != nil {
		s.checkOut()
		defer s.checkIn()
	}
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("a run panicked", "op", r.Op, "cause", cause, "stack", string(debug.Stack()))
			s.player = nil
			err = words.Error("panic")
		}
	}()
	linkBefore := cmp.Or(r.Link, s.link)
	return s.share.Run(ctx, s.priority(r), func() error {
		err := work()
		if s.share.Stopped() {
			// A run that was halted part way is of no use, and a command in it must leave no trace.
			s.link = linkBefore
			s.player = nil
		}
		return err
	})
}

// Work takes the session's turn for something other than a Request. The work
// must put the Meter on its runs, and means nothing if there is an error.
func (s *Session) Work(ctx context.Context, do func(engine.Meter) error) error {
	return s.share.Run(ctx, PriorityCommand, func() error { return do(s.share) })
}

func decode(message []byte, request *Request) error {
	if len(message) > MaxMessage {
		request.ID = IDOf(message)
		return TooBig()
	}
	decoder := json.NewDecoder(bytes.NewReader(message))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(request); err != nil {
		return words.Error("malformed", "cause", err.Error())
	}
	return nil
}

func (s *Session) dispatch(ctx context.Context, r Request) (Reply, error) {
	switch r.Op {
	case OpOpen, OpSeek, OpPlay, OpStep, OpAct, OpConsult, OpHistory, OpStory, OpInspect, OpLogs, OpTraffic, OpOutline, OpFigure, OpManual, OpRedesign:
		if err := s.prepare(r); err != nil {
			return Reply{}, err
		}
		return s.onRun(r)
	case OpCourse:
		return s.onCourse(r)
	case OpExperiment:
		return s.onExperiment(ctx, r)
	case OpVisit:
		return s.visit(r.Address)
	case OpReady:
		return s.ready(r.Protocol, r.Slug)
	case OpFiles:
		return s.files(r.Files, r.Master)
	case OpImport:
		return s.importFiles(r.Protocol, r.Files, r.Master)
	default:
		return Reply{}, words.Error("unknown-op", "op", string(r.Op))
	}
}

func (s *Session) onCourse(r Request) (Reply, error) {
	if !r.Course.Op.IsKnown() {
		return Reply{}, words.Error("unknown-op", "op", string(r.Course.Op))
	}
	tutor := coursework.Tutor{Course: s.Course, Protocols: s.Protocols, Lang: s.lang, Meter: s.share}
	reply, err := tutor.Answer(r.Course, r.Link)
	return Reply{Course: reply}, err
}

// onExperiment keeps to MaxWork by a deadline, since an experiment's runs report to no Meter.
func (s *Session) onExperiment(ctx context.Context, r Request) (Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, MaxWork)
	defer cancel()
	reply, err := s.experiment.Advance(ctx, s.Protocols, r.Experiment, s.share.Workers(), s.lang)
	if errors.Is(err, context.DeadlineExceeded) {
		err = TooLong()
	}
	return Reply{Experiment: reply}, err
}
