package room

import (
	"context"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
)

// tailFrames is how many frames are on their way across a screen at once: the
// one that is playing, and the one that was fetched ahead.
const tailFrames = 2

// cue is all that it takes to bring a room's run back.
type cue struct {
	Link string `json:"link"`
	// At is where the frames on the screens begin.
	At      engine.Time `json:"at"`
	View    live.View   `json:"view"`
	Playing bool        `json:"playing,omitzero"`
	Eyes    bool        `json:"eyes,omitzero"`
}

// stage makes each of the presenter's moves once in every language. Pace does
// not depend on language, so all screens get frames of the same shape.
type stage struct {
	service   *api.Service
	languages []string
	cue       *cue
	end       engine.Time // of the latest frame; students know nothing past it
	reels     map[string]*reel
}

// reel is a stage in one language.
type reel struct {
	// A second session makes the snapshots, so that the first keeps its pace.
	player, keeper *api.Session
	tail           []live.Frame
	snapshot       *api.Reply
}

// outcome is a move's reply in each language.
type outcome map[string]api.Reply

func (s *stage) reel(lang string) *reel {
	if s.reels == nil {
		s.reels, s.end = map[string]*reel{}, -1
	}
	if s.reels[lang] == nil {
		s.reels[lang] = &reel{player: s.service.NewPresenterSession(lang), keeper: s.service.NewPresenterSession(lang)}
	}
	return s.reels[lang]
}

// rest frees the players. The cue brings them back.
func (s *stage) rest() {
	for _, reel := range s.reels {
		reel.player.Close()
		reel.keeper.Close()
	}
	s.reels = nil
}

// checkpoint returns the way to take back moves that no screen has been sent.
// The sessions need none, since every request names its run and position.
func (s *stage) checkpoint() (revert func()) {
	end, before := s.end, map[string]reel{}
	for lang, reel := range s.reels {
		before[lang] = *reel
	}
	return func() {
		if len(before) == 0 {
			s.rest()
		}
		s.end = end
		for lang, reel := range s.reels {
			reel.tail, reel.snapshot = before[lang].tail, before[lang].snapshot
		}
	}
}

// leadsTo reports whether the students hold what a request builds on.
func (s *stage) leadsTo(r api.Request) bool {
	if s.reels == nil || s.end < 0 || r.Link != s.cue.Link {
		return false
	}
	return r.Op != api.OpPlay || r.Position.At == s.end && r.Position.View == s.cue.View
}

// move carries out a request. Its frames hold no history past their own end,
// whatever the presenter has seen before rewinding.
func (s *stage) move(r api.Request) (outcome, error) {
	r.Position.Known = min(r.Position.Known, r.Position.At, s.end)
	if r.Op == api.OpOpen {
		r.Position.Known = -1
	}
	replies, agree, err := s.ask(r)
	if err == nil && !agree {
		// One player was dropped to save memory, and has lost the pace. All start afresh.
		for _, reel := range s.reels {
			reel.player.Close()
		}
		replies, _, err = s.ask(r)
	}
	if err != nil {
		return nil, err
	}
	for lang, reply := range replies {
		reel, frame := s.reel(lang), *reply.Frame
		s.cue.Link, s.cue.View, s.cue.At, s.end = r.Link, r.Position.View, frame.To, frame.To
		if reply.Link != "" {
			s.cue.Link = reply.Link
		}
		reel.snapshot = nil
		if r.Op != api.OpPlay {
			reel.tail = nil
			continue
		}
		reel.tail = append(slices.Clone(reel.tail[max(0, len(reel.tail)+1-tailFrames):]), frame)
		s.cue.At = reel.tail[0].From
	}
	return replies, nil
}

// ask puts a request to every language's player. The work is the whole class's,
// so it goes on if the presenter drops out.
func (s *stage) ask(r api.Request) (replies outcome, agree bool, err error) {
	replies, agree = outcome{}, true
	for _, lang := range s.languages {
		if replies[lang], err = s.reel(lang).player.Do(context.Background(), r); err != nil {
			return nil, false, err
		}
		agree = agree && slices.Equal(replies[lang].Frame.Pace, replies[s.languages[0]].Frame.Pace)
	}
	return replies, agree, nil
}

// feed wraps frames for the students.
func (s *stage) feed(setups []live.Setup, jump bool, frames ...live.Frame) *Feed {
	f := &Feed{Setups: setups, Jump: jump, Playing: s.cue.Playing}
	if s.cue.Eyes {
		f.Eyes = s.cue.View.Focus
	}
	for _, frame := range frames {
		f.Frames = append(f.Frames, trimmed(frame))
	}
	return f
}

// picture is all that a newcomer needs: the run at the cue, and the frames since.
func (s *stage) picture(lang string) (api.Opening, error) {
	reel := s.reel(lang)
	if reel.snapshot == nil {
		position := live.Position{At: s.cue.At, Known: -1, View: s.cue.View}
		reply, err := reel.keeper.Do(context.Background(), api.Request{Op: api.OpOpen, Link: s.cue.Link, Position: position})
		if err != nil {
			return api.Opening{}, err
		}
		reel.snapshot = &reply
	}
	frames := append([]live.Frame{*reel.snapshot.Frame}, reel.tail...)
	return api.Opening{Setups: reel.snapshot.Setups, Frames: frames, Notice: reel.snapshot.Notice}, nil
}

// trimmed leaves out what only the side panel, the timeline and a clicked message
// show. It is much of a frame, and a student who follows has none of them.
func trimmed(f live.Frame) live.Frame {
	clusters := make([]live.ClusterFrame, len(f.Clusters))
	for i, c := range f.Clusters {
		c.Patches, c.Flights, c.Changes, c.Arrows = slices.Clone(c.Patches), slices.Clone(c.Flights), c.Changes[:0], c.Arrows[:0]
		for j, patch := range c.Patches {
			// An empty list, unlike none, still makes a whole picture.
			c.Patches[j].Panels, c.Patches[j].Clients = patch.Panels[:0], patch.Clients[:0]
		}
		for j := range c.Flights {
			c.Flights[j].Says = ""
		}
		clusters[i] = c
	}
	f.Clusters = clusters
	return f
}

// since is a frame for a presenter who holds more of the history than the students do.
func since(f live.Frame, known engine.Time) *live.Frame {
	if known <= f.Known {
		return &f
	}
	f.Known, f.Clusters = known, slices.Clone(f.Clusters)
	for i := range f.Clusters {
		c := &f.Clusters[i]
		c.Events = slices.DeleteFunc(slices.Clone(c.Events), func(e live.Event) bool { return e.At <= known })
		c.Changes = slices.DeleteFunc(slices.Clone(c.Changes), func(c live.Change) bool { return c.At <= known })
		c.Arrows = slices.DeleteFunc(slices.Clone(c.Arrows), func(a live.Arrow) bool { return a.Arrives <= known })
	}
	return &f
}
