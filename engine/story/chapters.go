package story

import (
	"fmt"
	"maps"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// mostOpen is how many of the latest chapters an event can still join.
const mostOpen = 16

// usualTopic is room for the bytes of a topic.
const usualTopic = 48

// chapter is what is settled about a Chapter when it opens. Its later wordings are on its moments.
type chapter struct {
	Chapter
	// name is its kind's, or its property's. It is empty on the chapters that are never folded.
	name string
	// wait labels the gap before it, once it is given the gap's length.
	wait text.Text
	// sides is the partition from its first moment on, if that changed it.
	sides []engine.NodeSet
	// folds is set on a chapter that stands for many.
	folds *folded
}

// draft is a chapter that like events can still join.
type draft struct {
	*chapter
	topic  string
	first  engine.Event
	nodes  engine.NodeSet
	joined engine.Time
}

// chapters is what decides the chapter of the next moment.
type chapters struct {
	recent []draft // the latest last
	// opened counts the chapters of each name since the last fault or repair.
	opened map[string]int
	// repeats is the latest chapters, as far back as each only repeats an earlier one.
	repeats []draft
	// fold is the chapter just before them, if that stands for earlier repeats.
	fold  *chapter
	sides []engine.NodeSet
}

func (c chapters) clone() chapters {
	c.recent = slices.Clone(c.recent)
	c.opened = maps.Clone(c.opened)
	c.repeats = slices.Clone(c.repeats)
	return c
}

// startAfresh closes every chapter, since what follows a fault or a repair is news.
func (c *chapters) startAfresh() {
	clear(c.opened)
	for i := range c.recent {
		c.recent[i].topic = ""
	}
}

func kindsByEvent(p *engine.Protocol) map[string]*engine.ChapterKind {
	kinds := map[string]*engine.ChapterKind{}
	for i, kind := range p.Chapters {
		for _, key := range kind.Events {
			kinds[key] = &p.Chapters[i]
		}
	}
	return kinds
}

// topicOf is what the events of one chapter share. It is empty for an event that is told only among the single ones.
// In a protocol that declares no chapters, like Major events make one.
func (r *recorder) topicOf(e engine.Event) string {
	p := r.sim.Config.Protocol
	if len(p.Chapters) == 0 && p.Events[e.Key].Weight >= engine.Major {
		return fmt.Sprint(e.Key, e.Args)
	}
	kind := r.kinds[e.Key]
	if kind == nil {
		return ""
	}
	if len(kind.Same) == 0 {
		return kind.Name
	}
	topic := append(make([]byte, 0, usualTopic), kind.Name...)
	for _, name := range kind.Same {
		var value any = e.Node
		if name != "node" {
			value = e.Arg(name)
		}
		topic = fmt.Append(append(topic, ' '), value)
	}
	return string(topic)
}

// assign puts a moment in a chapter: the one that its events join or open, or else the one that led to it.
func (r *recorder) assign(m *moment, causes []*moment) {
	m.chapter = r.parent(causes)
	m.byHand = !m.Timeout && slices.ContainsFunc(causes, func(c *moment) bool { return c != nil && c.byHand })
	for _, e := range m.Events {
		topic := r.topicOf(e)
		if topic == "" {
			continue
		}
		if r.join(m, e, topic) {
			return
		}
		if kind := r.kinds[e.Key]; kind == nil || !kind.Routine || m.byHand {
			r.begin(m, e, topic)
			return
		}
	}
}

// parent is the latest chapter among some causes, if that is recent, or else the latest of all.
func (r *recorder) parent(causes []*moment) *chapter {
	recent := r.chapters.recent
	for _, d := range slices.Backward(recent) {
		if slices.ContainsFunc(causes, func(c *moment) bool { return c != nil && c.chapter == d.chapter }) {
			return d.chapter
		}
	}
	return recent[len(recent)-1].chapter
}

// join adds an event to the open chapter on its topic, and reports whether there was one.
func (r *recorder) join(m *moment, e engine.Event, topic string) bool {
	i := slices.IndexFunc(r.chapters.recent, func(d draft) bool { return d.topic == topic })
	if i < 0 {
		return false
	}
	d := &r.chapters.recent[i]
	timesOutAgain := m.Timeout && d.nodes.Has(e.Node) && subject(m.Events) == subject([]engine.Event{d.first})
	// A straggler may join, unless that would put what it does now ahead of what it did before.
	hasMovedOn := slices.ContainsFunc(r.chapters.recent[i+1:], func(later draft) bool { return later.nodes.Has(e.Node) })
	outOfTurn := hasMovedOn && m.At-d.joined > r.sim.Config.Protocol.Cruise
	if timesOutAgain || outOfTurn || !r.isRecent(d.joined) {
		d.topic = ""
		return false
	}
	m.chapter = d.chapter
	d.joined = m.At
	if !d.nodes.Has(e.Node) {
		d.nodes = d.nodes.With(e.Node)
		title, detail := r.word(d.first, d.nodes)
		m.wording = &Wording{At: m.At, Title: title, Detail: detail}
	}
	return true
}

// begin opens a chapter with a protocol's event.
func (r *recorder) begin(m *moment, e engine.Event, topic string) {
	c := &chapter{name: e.Key}
	if kind := r.kinds[e.Key]; kind != nil {
		c.name = kind.Name
		c.Tone = kind.Tone
		if kind.Waited {
			c.wait = text.Say("chapter."+kind.Name+".wait", e.Text().Args...)
		}
	}
	title, detail := r.word(e, engine.SetOf(e.Node))
	r.open(m, c, title, detail)
	d := &r.chapters.recent[len(r.chapters.recent)-1]
	d.topic = topic
	d.first = e
}

// word is the sentences of a chapter that began with an event, and that some nodes have joined.
func (r *recorder) word(first engine.Event, nodes engine.NodeSet) (title, detail text.Text) {
	if kind := r.kinds[first.Key]; kind != nil {
		args := append([]any{"nodes", nodes}, first.Text().Args...)
		return text.Say("chapter."+kind.Name, args...), text.Say("chapter."+kind.Name+".detail", args...)
	}
	if others := nodes.Without(first.Node); others != 0 {
		detail = text.Say("story.likewise", "nodes", others)
	}
	return first.Text(), detail
}

// open makes a moment the first of a new chapter.
func (r *recorder) open(m *moment, c *chapter, title, detail text.Text) {
	c.ID = m.ID
	c.At = m.At
	c.Wordings = []Wording{{At: m.At, Title: title, Detail: detail}}
	m.chapter = c
	d := draft{chapter: c, nodes: engine.SetOf(m.Node), joined: m.At}
	if len(r.chapters.recent) == mostOpen {
		r.chapters.recent = slices.Delete(r.chapters.recent, 0, 1)
	}
	r.chapters.recent = append(r.chapters.recent, d)
	r.chapters.countRepeat(d)
	r.opens = true
}
