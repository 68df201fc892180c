package api

import (
	"quorumlab/engine/live"
	"quorumlab/web/api/opening"
)

// This file answers the requests that play or change the session's run.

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
	run, revised, err := live.Open(s.Protocols, link)
	if err != nil {
		return err
	}
	s.linked = true
	s.link = link
	s.revised = revised
	s.player = live.NewPlayer(run.Metered(s.share), s.lang)
	return nil
}

func (s *Session) onRun(r Request) (reply Reply, err error) {
	run := s.player.Run()
	switch r.Op {
	case OpOpen:
		reply.Setups = run.Setups(s.lang)
		reply.Frame = new(s.player.Seek(r.Position))
		if s.revised {
			reply.Notice = opening.RevisedNotice(s.lang)
		}
	case OpSeek:
		reply.Frame = new(s.player.Seek(r.Position))
	case OpPlay:
		reply.Frame = new(s.player.Play(r.Position))
	case OpStep:
		frame, found := s.player.Step(r.Position)
		reply.Frame = &frame
		if !found {
			reply.Notice = words.Say(s.lang, "nothing-ahead")
		}
	case OpAct:
		return s.act(r)
	case OpConsult:
		reply.Answers, err = s.player.Consult(r.Position, r.Acts)
	case OpHistory:
		reply.Frame = new(s.player.History(r.Position))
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
	s.link = link
	s.revised = false
	return Reply{Link: link, Frame: &frame}, nil
}
