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
		switch stale := call.Turn != 0 && call.Turn != r.state.Turn; {
		case r.presenter != s:
			return words.Error("room.replaced")
		case stale:
			news, err = r.catchUp(s.lang, !moves)
		case moves:
			call.Link = cmp.Or(s.link, r.state.Cue.Link)
			news.Reply, err = r.drive(call.Request, s.lang)
		case call.Order.Verb == Clock:
			r.setClock(call.Order)
		default:
			news, err = r.takeTurn(call, s.lang)
		}
		if news.Board != nil {
			r.afterSave(func() { news.Desk = r.desk() })
		}
		return err
	})
	return news, err
}

// takeTurn carries out an order, and tells everybody of the board that it leaves.
func (r *Room) takeTurn(call Call, lang string) (news News, err error) {
	staged, err := r.obey(call)
	if err != nil {
		return News{}, err
	}
	r.state.Turn++
	r.state.Fresh, r.boards = false, nil
	r.afterSave(r.post)
	news.Board = r.board(lang)
	if staged != nil {
		news.Reply = staged[lang]
		news.Link = r.state.Cue.Link
	}
	return news, nil
}

// catchUp answers a call that was meant for an earlier turn, and so does nothing.
// Pages repeat an order whose reply they have missed, and are then sent the room as it is.
func (r *Room) catchUp(lang string, order bool) (News, error) {
	if !order {
		return News{}, nil
	}
	opening, err := r.stage.picture(lang)
	if err != nil {
		return News{}, err
	}
	return News{Reply: api.Reply{Link: r.state.Cue.Link, Setups: opening.Setups, Frame: &opening.Frames[0]}, Board: r.board(lang)}, nil
}

func (r *Room) setClock(o Order) {
	frozen := r.poll() != nil && r.poll().freezes()
	r.state.Cue.Playing, r.state.Cue.Eyes = o.Playing && !frozen, o.Eyes
	r.afterSave(func() {
		r.broadcast(false, func(string) News { return News{Feed: r.stage.feed(nil, false)} })
	})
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
		r.state.Acted, r.state.Fresh = true, false
		r.afterSave(r.nudge)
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
	if err != nil {
		return nil, err
	}
	r.afterSave(func() {
		r.broadcast(false, func(lang string) News {
			return News{Feed: r.stage.feed(replies[lang].Setups, request.Op != api.OpPlay, *replies[lang].Frame)}
		})
	})
	return replies, nil
}

// cut puts a run on every screen, at a moment.
func (r *Room) cut(link string, at engine.Time, playing bool) (outcome, error) {
	r.state.Cue.Playing, r.state.Cue.Eyes = playing, false
	view := r.state.Cue.View
	view.Focus = ""
	return r.move(api.Request{Op: api.OpOpen, Link: link, Position: live.Position{At: at, View: view}})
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
	case Show:
		return r.show(Opener{Item: o.Item, Link: call.Link})
	case Solve:
		return r.solve()
	case Explain:
		r.state.Beat = beatExplained
		return r.putAway()
	case Ask:
		return r.ask(o, cmp.Or(call.Link, r.state.Cue.Link), call.Position.At)
	case Count, Again, Run, Reveal:
		return r.advance(o)
	case Dismiss:
		return r.putAway()
	case Recall:
		r.state.Recalls++
		return nil, nil
	case Project:
		return r.project(o.Number)
	case End:
		r.state.Ended, r.state.Cue.Playing = true, false
		return nil, nil
	default:
		return nil, words.Error("room.unknown-verb", "verb", string(o.Verb))
	}
}
