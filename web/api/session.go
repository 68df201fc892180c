package api

import (
	"bytes"
	"encoding/json"
	"runtime/debug"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
)

// Service is what every session shares.
type Service struct {
	Protocols   scenario.Protocols
	Course      Course
	Experiments Experiments
	Log         Log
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
	lang       string
	link       string
	revised    bool
	player     *live.Player
	experiment experiment
}

// NewSession starts a session in a language.
func (s *Service) NewSession(lang string) *Session { return &Session{Service: s, lang: lang} }

// Rest frees the memory of an idle session. Its next request replays the run.
func (s *Session) Rest() { s.player, s.experiment = nil, experiment{} }

// Handle answers one encoded Request. A panic ends that run and nothing else.
func (s *Session) Handle(message []byte) (reply Reply) {
	var request Request
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("a run panicked", "op", request.Op, "cause", cause, "stack", string(debug.Stack()))
			s.player, reply = nil, Reply{ID: request.ID, Error: words.Say(s.lang, "panic")}
		}
	}()
	reply, err := Reply{}, decode(message, &request)
	if err == nil {
		reply, err = s.dispatch(request)
	}
	if err != nil {
		reply = Reply{Error: engine.Explain(err, s.lang)}
	}
	reply.ID = request.ID
	return reply
}

func decode(message []byte, request *Request) error {
	if len(message) > MaxMessage {
		return words.Error("too-big", "max", MaxMessage>>10)
	}
	decoder := json.NewDecoder(bytes.NewReader(message))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(request); err != nil {
		return words.Error("malformed", "cause", err.Error())
	}
	return nil
}

func (s *Session) dispatch(r Request) (Reply, error) {
	switch r.Op {
	case OpOpen, OpSeek, OpPlay, OpStep, OpAct, OpManual, OpRedesign:
		if err := r.Position.Check(); err != nil {
			return Reply{}, err
		}
		if err := s.load(r.Link); err != nil {
			return Reply{}, err
		}
		return s.onRun(r)
	case OpCourse:
		return s.onCourse(r)
	case OpExperiment:
		return s.onExperiment(r)
	case OpVisit:
		return s.visit(r.Address)
	case OpReady:
		return s.ready(r.Protocol, r.Slug)
	case OpFiles:
		return s.files(r.Files)
	case OpImport:
		return s.importFiles(r.Protocol, r.Files)
	default:
		return Reply{}, words.Error("unknown-op", "op", string(r.Op))
	}
}

// load makes sure that the player holds the run of this link.
func (s *Session) load(link string) error {
	if link == "" {
		link = s.link
	}
	if link == "" {
		return words.Error("no-run")
	}
	if link == s.link && s.player != nil {
		return nil
	}
	run, revised, err := live.Open(s.Protocols, link)
	if err == nil {
		s.link, s.revised, s.player = link, revised, live.NewPlayer(run, s.lang)
	}
	return err
}

func (s *Session) onRun(r Request) (reply Reply, err error) {
	run := s.player.Run()
	switch r.Op {
	case OpOpen:
		reply.Setups, reply.Frame = run.Setups(s.lang), new(s.player.Seek(r.Position))
		if s.revised {
			reply.Notice = words.Say(s.lang, "revised")
		}
	case OpSeek:
		reply.Frame = new(s.player.Seek(r.Position))
	case OpPlay:
		reply.Frame = new(s.player.Play(r.Position))
	case OpStep:
		frame, found := s.player.Step(r.Position)
		if reply.Frame = &frame; !found {
			reply.Notice = words.Say(s.lang, "nothing-ahead")
		}
	case OpAct:
		return s.act(r)
	case OpManual:
		reply.Manual = new(run.Manual(s.Protocols, s.lang))
	default:
		if run, err = run.Redesign(s.Protocols, r.Designs, r.KeepScript); err == nil {
			reply.Link, err = run.Link()
		}
	}
	return reply, err
}

func (s *Session) act(r Request) (Reply, error) {
	frame, err := s.player.Act(r.Position, r.Acts)
	if err != nil {
		return Reply{}, err
	}
	link, err := s.player.Run().Link()
	if err != nil {
		s.player = nil
		return Reply{}, err
	}
	s.link, s.revised = link, false
	return Reply{Link: link, Frame: &frame}, nil
}
