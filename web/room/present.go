package room

import (
	"cmp"
	"context"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
)

// present answers the presenter.
func (s *Seat) present(ctx context.Context, call Call) (news News, err error) {
	r := s.room
	// A page leaves the link out while it plays on.
	s.link = cmp.Or(call.Link, s.link)
	moves := slices.Contains([]api.Op{api.OpOpen, api.OpSeek, api.OpPlay, api.OpStep, api.OpAct}, call.Op)
	if !moves && call.Op != OpOrder {
		news.Reply, err = s.session.Do(ctx, call.Request)
		return news, err
	}
	err = r.change(func() (err error) {
		if r.presenter != s {
			return words.Error("room.replaced")
		}
		if moves {
			call.Link = cmp.Or(s.link, r.state.Cue.Link)
			news.Reply, err = r.drive(call.Request, s.lang)
			return err
		}
		staged, err := r.obey(call)
		if err != nil || call.Order.Verb == Clock {
			return err
		}
		if news.Reply = staged[s.lang]; staged != nil {
			news.Link = r.state.Cue.Link
		}
		r.post()
		news.Board, news.Desk = r.board(s.lang), r.desk()
		return nil
	})
	return news, err
}

// drive makes one of the lab's moves for the whole room.
func (r *Room) drive(request api.Request, lang string) (api.Reply, error) {
	if p := r.poll(); p != nil && !p.allows(request, r.state.Cue.Link) {
		return api.Reply{}, words.Error("poll.frozen")
	}
	if request.Op != api.OpOpen && !r.stage.leadsTo(request) {
		// After a restart, say, the presenter's page is ahead of the room.
		if _, err := r.move(api.Request{Op: api.OpOpen, Link: request.Link, Position: request.Position}); err != nil {
			return api.Reply{}, err
		}
	}
	replies, err := r.move(request)
	if err != nil {
		return api.Reply{}, err
	}
	if request.Op == api.OpAct && !r.state.Acted {
		r.state.Acted = true
		r.nudge()
	}
	r.amend()
	reply := replies[lang]
	if request.Op != api.OpOpen && request.Op != api.OpAct {
		reply.Frame = since(*reply.Frame, request.Position.Known)
	}
	return reply, nil
}

func (r *Room) move(request api.Request) (outcome, error) {
	replies, err := r.stage.move(request)
	if err == nil {
		r.broadcast(false, func(lang string) News {
			return News{Feed: r.stage.feed(replies[lang].Setups, request.Op != api.OpPlay, *replies[lang].Frame)}
		})
	}
	return replies, err
}

// cut puts a run on every screen, at a moment.
func (r *Room) cut(link string, at engine.Time, playing bool) (outcome, error) {
	before := r.state.Cue
	r.state.Cue.Playing, r.state.Cue.Eyes = playing, false
	view := before.View
	view.Focus = ""
	staged, err := r.move(api.Request{Op: api.OpOpen, Link: link, Position: live.Position{At: at, View: view}})
	if err != nil {
		r.state.Cue = before
	}
	return staged, err
}

func (r *Room) cutTo(run live.Run, at engine.Time, playing bool) (outcome, error) {
	link, err := run.Link()
	if err != nil {
		return nil, err
	}
	return r.cut(link, at, playing)
}

// obey carries out an order. It returns the run that it put on the screens, if it did.
func (r *Room) obey(call Call) (outcome, error) {
	o := call.Order
	if p := r.poll(); p != nil && p.Phase != Answered && slices.Contains([]Verb{Show, Solve, Explain, Ask, Project}, o.Verb) {
		return nil, words.Error("poll.unfinished")
	}
	switch o.Verb {
	case Clock:
		r.state.Cue.Playing, r.state.Cue.Eyes = o.Playing && (r.poll() == nil || !r.poll().freezes()), o.Eyes
		r.broadcast(false, func(string) News { return News{Feed: r.stage.feed(nil, false)} })
		return nil, nil
	case Show:
		return r.show(Opener{Item: o.Item, Link: call.Link})
	case Solve:
		return r.solve()
	case Explain:
		r.state.Beat, r.state.Asking = beatExplained, false
		return nil, nil
	case Ask:
		return r.ask(o, cmp.Or(call.Link, r.state.Cue.Link), call.Position.At)
	case Count, Again, Run, Reveal, Dismiss:
		return r.advance(o)
	case Project:
		return r.project(o.Number)
	case End:
		r.state.Ended, r.state.Cue.Playing = true, false
		return nil, nil
	default:
		return nil, words.Error("room.unknown-verb", "verb", string(o.Verb))
	}
}
