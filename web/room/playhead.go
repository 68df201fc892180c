package room

import (
	"cmp"
	"context"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
	"quorumlab/web/room/broadcast"
)

// playhead is where the room's run stands. It is stored, and is all that it takes to bring the run back.
type playhead struct {
	Link string `json:"link"`
	// At is where the frames on the screens begin.
	At      engine.Time `json:"at"`
	View    live.View   `json:"view"`
	Playing bool        `json:"playing,omitzero"`
	Eyes    bool        `json:"eyes,omitzero"`
}

// feed wraps frames for the students.
func (p playhead) feed(setups []live.Setup, jump bool, frames ...live.Frame) *Feed {
	f := &Feed{Setups: setups, Jump: jump, Playing: p.Playing}
	if p.Eyes {
		f.Eyes = p.View.Focus
	}
	for _, frame := range frames {
		f.Frames = append(f.Frames, broadcast.Trimmed(frame))
	}
	return f
}

// simulate is the only place where a room plays its run. It needs r.driving, and
// must not have r.mu. The work is the whole class's, so it goes on if the presenter drops out.
func (r *Room) simulate(request api.Request) (api.Move, error) {
	// A slide may open the logs on the students' screens, and those who follow cannot ask for them.
	request.Position.View.Tables = true
	return r.player.Move(context.Background(), request)
}

// replay brings the screen back from a playhead, after a restart or while nobody was in the room.
func (r *Room) replay(p playhead) (*broadcast.Screen, error) {
	move, err := r.simulate(api.Request{Op: api.OpOpen, Link: p.Link, Position: live.Position{At: p.At, Known: -1, View: p.View}})
	if err != nil {
		return nil, err
	}
	return broadcast.NewScreen(broadcast.NewClip(move)), nil
}

// withScreen calls read under the room's lock. If the room has no screen, it replays
// the run first. Should that fail, read is still called, and the screen is nil.
func (r *Room) withScreen(read func()) (err error) {
	var done bool
	r.locked(func() {
		done = r.screen != nil
		if done {
			read()
		}
	})
	if done {
		return nil
	}
	r.driving.Lock()
	defer r.driving.Unlock()
	screen := r.screen // whoever had the lock before may have replayed
	if screen == nil {
		screen, err = r.replay(r.state.Playhead)
	}
	r.locked(func() {
		r.screen = screen
		read()
	})
	return err
}

// continuesTo reports whether the students hold what a request builds on.
func (d *draft) continuesTo(r api.Request) bool {
	if d.screen == nil || r.Link != d.state.Playhead.Link {
		return false
	}
	return r.Op != api.OpPlay || r.Position.At == d.screen.End() && r.Position.View == d.state.Playhead.View
}

// move carries out a request for the whole room. Unless it opens a run, the draft must continue to it.
func (d *draft) move(request api.Request) (*broadcast.Clip, error) {
	if request.Op == api.OpOpen {
		request.Position.Known = -1
	} else {
		request.Position.Known = d.screen.Known(request)
	}
	move, err := d.room.simulate(request)
	if err != nil {
		return nil, err
	}
	clip := broadcast.NewClip(move)
	switch request.Op {
	case api.OpOpen:
		d.screen = broadcast.NewScreen(clip)
	case api.OpPlay:
		d.screen = d.screen.AfterPlay(clip)
	default:
		d.screen = d.screen.AfterJump(clip)
	}
	head := &d.state.Playhead
	head.Link = cmp.Or(move.Link, request.Link)
	head.View = request.Position.View
	head.At = d.screen.Start()
	d.afterSave(func() {
		saved := *head
		d.room.tellFollowers(func(lang string) *Feed {
			reply := clip.In(lang)
			return saved.feed(reply.Setups, request.Op != api.OpPlay, *reply.Frame)
		})
	})
	return clip, nil
}

// open puts a run on every screen, at a moment.
func (d *draft) open(link string, at engine.Time, playing bool) (*broadcast.Clip, error) {
	d.state.Playhead.Playing = playing
	d.state.Playhead.Eyes = false
	view := d.state.Playhead.View
	view.Focus = ""
	return d.move(api.Request{Op: api.OpOpen, Link: link, Position: live.Position{At: at, View: view}})
}

func (d *draft) openRun(run live.Run, at engine.Time, playing bool) (*broadcast.Clip, error) {
	link, err := run.Link()
	if err != nil {
		return nil, err
	}
	return d.open(link, at, playing)
}
