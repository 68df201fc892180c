package room

import (
	"cmp"
	"context"
	"slices"

	"quorumlab/web/api"
	"quorumlab/web/room/broadcast"
)

// present answers the presenter.
func (s *Seat) present(ctx context.Context, call Call) (news News, err error) {
	// A page leaves the link out while it plays on.
	s.link = cmp.Or(call.Link, s.link)
	if !call.Op.IsMove() && call.Op != OpOrder {
		news.Reply, err = s.session.Do(ctx, call.Request)
		return news, err
	}
	err = s.room.change(s, func(d *draft) (err error) {
		// A call that was meant for an earlier turn does nothing.
		late := call.Turn != 0 && call.Turn != d.state.Turn
		switch {
		case late && call.Op.IsMove():
			d.clockOnly = true
			return nil
		case late:
			news.Reply, err = d.catchUp(s.lang)
		case call.Op.IsMove():
			call.Link = cmp.Or(s.link, d.state.Playhead.Link)
			news.Reply, err = d.drive(call.Request, s.lang)
			return err
		case call.Order.Verb == Clock:
			d.setClock(call.Order)
			return nil
		default:
			news.Reply, err = d.takeTurn(call, s.lang)
		}
		d.beforeSave = func() { news.Board = d.room.board(s.lang) }
		d.afterSave(func() { news.Desk = d.room.desk() })
		return err
	})
	return news, err
}

// takeTurn carries out an order, and tells everybody of the board that it leaves.
func (d *draft) takeTurn(call Call, lang string) (reply api.Reply, err error) {
	opened, err := d.carryOut(call)
	if err != nil {
		return api.Reply{}, err
	}
	d.state.Turn++
	d.state.Fresh = false
	d.afterSave(d.room.announceBoard)
	if opened != nil {
		reply = opened.In(lang)
		reply.Link = d.state.Playhead.Link
	}
	return reply, nil
}

// catchUp is the run as it is, for a page that repeats an order whose reply it has missed.
func (d *draft) catchUp(lang string) (api.Reply, error) {
	if d.screen == nil {
		screen, err := d.room.replay(d.state.Playhead)
		if err != nil {
			return api.Reply{}, err
		}
		d.screen = screen
	}
	opening := d.screen.Opening(lang)
	return api.Reply{Link: d.state.Playhead.Link, Setups: opening.Setups, Frame: &opening.Frames[0]}, nil
}

func (d *draft) setClock(o Order) {
	frozen := d.poll() != nil && d.poll().freezes()
	d.state.Playhead.Playing = o.Playing && !frozen
	d.state.Playhead.Eyes = o.Eyes
	feed := d.state.Playhead.feed(nil, false)
	d.afterSave(func() { d.room.tellFollowers(func(string) *Feed { return feed }) })
}

// drive makes one of the lab's moves for the whole room.
func (d *draft) drive(request api.Request, lang string) (api.Reply, error) {
	if p := d.poll(); p != nil && !p.allows(request, d.state.Playhead.Link) {
		return api.Reply{}, words.Error("poll.frozen")
	}
	d.clockOnly = request.Op != api.OpAct && request.Link == d.state.Playhead.Link
	if request.Op != api.OpOpen && !d.continuesTo(request) {
		// After a restart, say, the presenter's page is ahead of the room.
		if _, err := d.move(api.Request{Op: api.OpOpen, Link: request.Link, Position: request.Position}); err != nil {
			return api.Reply{}, err
		}
	}
	clip, err := d.move(request)
	if err != nil {
		return api.Reply{}, err
	}
	if request.Op == api.OpAct && !d.state.Acted {
		d.state.Acted = true
		d.state.Fresh = false
		d.afterSave(d.room.refreshDesk)
	}
	d.updateExhibit()
	reply := clip.In(lang)
	if request.Op != api.OpOpen && request.Op != api.OpAct {
		reply.Frame = broadcast.Since(*reply.Frame, request.Position.Known)
	}
	return reply, nil
}

// carryOut carries out an order. It returns the run that it put on the screens, if it did.
func (d *draft) carryOut(call Call) (*broadcast.Clip, error) {
	o := call.Order
	if p := d.poll(); p != nil && p.Phase != Answered && slices.Contains([]Verb{Show, Solve, Explain, Ask, Project}, o.Verb) {
		return nil, words.Error("poll.unfinished")
	}
	switch o.Verb {
	case Show:
		return d.show(Opener{Item: o.Item, Link: call.Link})
	case Solve:
		return d.solve()
	case Explain:
		d.state.Progress = progressExplained
		return d.dismissPoll()
	case Ask:
		return d.ask(o, cmp.Or(call.Link, d.state.Playhead.Link), call.Position.At)
	case Count, Again, Run, Reveal:
		return d.advance(o)
	case Dismiss:
		return d.dismissPoll()
	case Recall:
		d.state.Recalls++
		return nil, nil
	case Project:
		return d.project(o.Number)
	case End:
		d.state.Ended = true
		d.state.Playhead.Playing = false
		return nil, nil
	default:
		return nil, words.Error("room.unknown-verb", "verb", string(o.Verb))
	}
}
