package figure

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/story"
	"quorumlab/engine/view"
)

const (
	markSize      = 16
	smallMarkSize = 8
	nameLine      = 18
)

// lanes draws what a message diagram has on screen and on paper alike: each node's line, the marks on it,
// the sides of partitions and the ends of arrows. Its user says where along time each moment lies.
type lanes struct {
	protocol *engine.Protocol
	span     int // the width of them all

	states []engine.Change // by node
	open   []Shape         // each node's unfinished line
	sides  []Shape         // the unfinished areas of a partition

	areas, lines []Shape
}

// newLanes starts a line for each node of a story.
func newLanes(p *engine.Protocol, s story.Story, span int) *lanes {
	l := &lanes{protocol: p, span: span, states: make([]engine.Change, len(s.Opening)), open: make([]Shape, len(s.Opening))}
	for _, c := range s.Opening {
		c.At = s.From
		l.changeLine(c, story.NoMoment, 0)
	}
	l.partition(s.Sides, s.From, story.NoMoment, 0)
	return l
}

// advance draws the changes of role and of the network that a moment brings.
func (l *lanes) advance(m story.Moment, along int) {
	for _, c := range m.Changes {
		l.changeLine(c, m.ID, along)
	}
	if m.Sides != nil {
		l.partition(m.Sides, m.At, m.ID, along)
	}
}

// finish ends every line and area.
func (l *lanes) finish(along int) {
	for id := range l.open {
		l.endLine(engine.NodeID(id), along)
	}
	l.partition(nil, 0, story.NoMoment, along)
}

// lane is where a node's line runs. Every node keeps its lane, so that nothing moves sideways as a story grows.
func (l *lanes) lane(id engine.NodeID) int {
	return l.span * (2*int(id) + 1) / (2 * len(l.open))
}

// pitch is the distance between lanes.
func (l *lanes) pitch() int { return l.span / len(l.open) }

// changeLine ends a node's line, and starts one for its new role or state.
func (l *lanes) changeLine(c engine.Change, moment story.MomentID, along int) {
	role := l.protocol.Roles[c.Role]
	line := Shape{Kind: Running, Tone: role.Tone, From: Point{l.lane(c.Node), along}, At: c.At, Moment: moment}
	switch {
	case c.State == engine.Dead:
		line.Kind, line.Tone = Dead, view.Muted
	case c.State == engine.Paused:
		line.Kind = Paused
	case role.Leads:
		line.Kind = Leading
	}
	l.endLine(c.Node, along)
	l.open[c.Node] = line
	l.states[c.Node] = c
}

func (l *lanes) endLine(id engine.NodeID, along int) {
	if line := l.open[id]; line.Kind != "" && along > line.From[1] {
		line.To = Point{line.From[0], along}
		l.lines = append(l.lines, line)
	}
}

// marksOf is the marks that a moment puts on the lanes, at most one on each, at 0 along time.
func (l *lanes) marksOf(m story.Moment) []Shape {
	var marks []Shape
	put := func(id engine.NodeID, kind Kind, tone view.Tone) {
		marks = slices.DeleteFunc(marks, func(s Shape) bool { return s.From[0] == l.lane(id) })
		marks = append(marks, Shape{Kind: kind, Tone: tone, From: Point{l.lane(id), 0}})
	}
	// Many timers only keep a beat. One that noted no event gets no mark, and only one that ends a wait or a role gets a clock.
	if m.Timeout && m.Node != engine.Nobody && len(m.Events) > 0 {
		kind := Step
		if m.Wait.Key != "" || len(m.Changes) > 0 {
			kind = Timeout
		}
		put(m.Node, kind, view.Plain)
	}
	for _, c := range m.Changes {
		before, role := l.states[c.Node], l.protocol.Roles[c.Role]
		switch {
		case c.State == engine.Dead && before.State != engine.Dead:
			put(c.Node, Cross, view.Bad)
		case c.State != engine.Running:
		case role.Leads && !l.protocol.Roles[before.Role].Leads:
			put(c.Node, Crown, role.Tone)
		case before.State != engine.Running:
			put(c.Node, Start, view.Good)
		}
	}
	return marks
}

// partition shades the lanes of every side but the largest from here on. Neighbours on one side share an area.
func (l *lanes) partition(sides []engine.NodeSet, at engine.Time, moment story.MomentID, along int) {
	for _, area := range l.sides {
		area.To[1] = along
		l.areas = append(l.areas, area)
	}
	l.sides = nil
	if len(sides) == 0 {
		return
	}
	largest := slices.MaxFunc(sides, func(a, b engine.NodeSet) int { return a.Len() - b.Len() })
	tones := []view.Tone{view.Bad, view.Good, view.Warn, view.Elect}
	others := slices.DeleteFunc(slices.Clone(sides), func(side engine.NodeSet) bool { return side == largest })
	for i, side := range others {
		for id := range side.All() {
			if id == 0 || !side.Has(id-1) {
				from := Point{l.lane(id) - l.pitch()/2 + 1, along}
				l.sides = append(l.sides, Shape{Kind: Side, Tone: tones[i%len(tones)], From: from, At: at, Moment: moment})
			}
			l.sides[len(l.sides)-1].To[0] = l.lane(id) + l.pitch()/2 - 1
		}
	}
}

// end is where across the lanes an arrow ends. One that was stopped ends short of its receiver.
func (l *lanes) end(m story.Message) int {
	from, to := l.lane(m.From), l.lane(m.To)
	short := 4
	if m.Landing == engine.Stopped {
		short = l.pitch() / 2
	}
	if to < from {
		return to + short
	}
	return to - short
}
