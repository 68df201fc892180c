package api

import (
	"quorumlab/engine/live"
	"quorumlab/web/api/figures"
)

// This file answers the requests that play or change the session's run.

// prepare checks a request about a run, and loads that run.
func (s *Session) prepare(r Request) error {
	if err := r.Position.Check(); err != nil {
		return err
	}
	return s.load(r.Link)
}

// load makes sure that the player holds the run of this link.
func (s *Session) load(link string) error {
	if link == "" {
		link = s.link
	}
	if link == "" && s.linked {
		return &Wait{Cause: words.Error("no-run")}
	}
	if link == "" {
		return words.Error("no-run")
	}
	if link == s.link && s.player != nil {
		return nil
	}
	run, revised, err := live.OpenMetered(s.Protocols, link, s.share)
	if err != nil {
		return err
	}
	s.linked = true
	s.link = link
	s.revised = revised
	player := live.NewPlayer(run)
	player.LongFrames = !s.presents
	if s.player != nil {
		player.InheritStories(s.player)
	}
	s.player = player
	return nil
}

func (s *Session) onRun(r Request) (reply Reply, err error) {
	run := s.player.Run()
	switch r.Op {
	case OpOpen, OpSeek, OpPlay, OpStep, OpAct:
		move, err := s.move(r)
		if err != nil {
			return Reply{}, err
		}
		return move.Print(s.lang), nil
	case OpConsult:
		reply.Answers, err = s.player.Consult(r.Position, r.Acts, s.lang)
	case OpHistory:
		reply.Frame = new(s.player.History(r.Position).Print(s.lang))
	case OpStory:
		page, err := s.player.Story(r.Position, r.Story, s.lang)
		return Reply{Story: &page}, err
	case OpInspect:
		inspection, err := s.player.Inspect(r.Inspect, s.lang)
		return Reply{Inspected: &inspection}, err
	case OpTraffic:
		traffic, err := s.player.Traffic(r.Traffic)
		return Reply{Traffic: &traffic}, err
	case OpOutline:
		reply.Outline, err = figures.OutlineOf(run, r.Figure, r.Position.At, s.lang)
	case OpFigure:
		reply.Figure, err = figures.Preview(run, r.Figure, s.lang)
	case OpLogs:
		answers, err := s.player.JudgeLogs(s.Protocols, r.Position, r.Logs, s.lang)
		return Reply{Logs: &answers}, err
	case OpManual:
		return s.manual(run, r.Designs)
	default:
		return s.redesign(run, r)
	}
	return reply, err
}

func (s *Session) manual(run live.Run, designs []live.Design) (reply Reply, err error) {
	if len(designs) > 0 {
		run, err = run.Redesign(s.Protocols, designs, false)
		if err != nil {
			return Reply{}, err
		}
	}
	return Reply{Manual: new(run.Manual(s.Protocols, s.lang))}, nil
}

func (s *Session) redesign(old live.Run, r Request) (reply Reply, err error) {
	run, err := old.Redesign(s.Protocols, r.Designs, r.KeepScript)
	if err != nil {
		return Reply{}, err
	}
	if run.LastCommand() > old.LastCommand() {
		reply.Notice = words.Say(s.lang, "postponed")
	}
	reply.Link, err = run.Link()
	return reply, err
}
