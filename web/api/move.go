package api

import (
	"context"

	"quorumlab/engine/live"
	"quorumlab/web/api/opening"
)

// Move is what a request to open, seek, play, step or act gives, in no language.
// A lone page gets it printed at once. A room prints it for each language in use.
type Move struct {
	Frame live.Recording
	// Setups is set by OpOpen, and so is Revised if the link was made for an older model.
	Setups  []live.SetupRecording
	Revised bool
	// Link is the run that OpAct has forked.
	Link string
	// NothingAhead is set when OpStep found no event to go to.
	NothingAhead bool
}

// IsMove reports whether an operation gives a Move.
func (op Op) IsMove() bool {
	return op == OpOpen || op == OpSeek || op == OpPlay || op == OpStep || op == OpAct
}

// Print is the move as a reply.
func (m Move) Print(lang string) Reply {
	reply := Reply{Link: m.Link, Frame: new(m.Frame.Print(lang))}
	for _, setup := range m.Setups {
		reply.Setups = append(reply.Setups, setup.Print(lang))
	}
	if m.Revised {
		reply.Notice = opening.RevisedNotice(lang)
	} else if m.NothingAhead {
		reply.Notice = words.Say(lang, "nothing-ahead")
	}
	return reply
}

// Move is Do for a request whose operation IsMove, and leaves the printing to the caller.
func (s *Session) Move(ctx context.Context, r Request) (move Move, err error) {
	err = s.serve(ctx, r, func() (err error) {
		if err := s.prepare(r); err != nil {
			return err
		}
		move, err = s.move(r)
		return err
	})
	return move, err
}

func (s *Session) move(r Request) (move Move, err error) {
	switch r.Op {
	case OpOpen:
		move.Setups = s.player.Run().RecordSetups()
		move.Frame = s.player.Seek(r.Position)
		move.Revised = s.revised
	case OpSeek:
		move.Frame = s.player.Seek(r.Position)
	case OpPlay:
		move.Frame = s.player.Play(r.Position)
	case OpStep:
		frame, found := s.player.Step(r.Position)
		move.Frame = frame
		move.NothingAhead = !found
	default:
		return s.act(r)
	}
	return move, nil
}

func (s *Session) act(r Request) (Move, error) {
	frame, err := s.player.Act(r.Position, r.Acts)
	if err != nil {
		return Move{}, err
	}
	link, err := s.player.Link()
	if err != nil {
		s.player = nil
		return Move{}, err
	}
	s.link = link
	s.revised = false
	return Move{Link: link, Frame: frame}, nil
}
