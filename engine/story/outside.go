package story

// This file records what no node does: the start, commands, mishaps on the network and findings.

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func (r *recorder) recordStart(step *engine.Step) *moment {
	m := r.newMoment(0, engine.Nobody)
	for _, change := range step.Changes {
		r.opening[change.Node] = change
	}
	for id := range r.sim.Config.All().All() {
		r.nodes[id] = nodeMemory{status: r.sim.Status(id), standing: m}
		r.faults.down[id].update(m, r.sim.Up().Has(id))
	}
	r.chapters.sides = r.sim.Sides()
	leader := r.sim.Leader()
	detail := "story.start.detail"
	if leader != engine.Nobody {
		detail = "story.start.led"
	}
	r.open(m, &chapter{}, text.Say("story.start"), text.Say(detail, "leader", leader, "role", r.sim.Config.Protocol.LeaderName()))
	r.keep(record{moment: m})
	return m
}

func (r *recorder) recordCommand(step *engine.Step, events []engine.Event) *moment {
	if len(events) == 0 {
		return nil
	}
	m := r.newMoment(r.sim.Now(), engine.Nobody)
	m.Events = events
	m.Changes = append(m.Changes, step.Changes...)
	m.origins = []*moment{m}
	m.byHand = true
	title, detail := r.wordCommand(events)
	if m.is(engine.Kill, engine.Restart, engine.Wipe) {
		for _, change := range m.Changes {
			r.nodes[change.Node].standing = m
		}
	}
	c := &chapter{Chapter: Chapter{Command: true, Tone: toneOf(events[0])}}
	if sides := r.sim.Sides(); !slices.Equal(sides, r.chapters.sides) {
		c.sides = sides
		r.chapters.sides = sides
	}
	r.updateFaults(m)
	if verb := step.Command.Verb; verb != engine.Ask && verb != engine.DoWrite && verb != engine.DoRead {
		r.chapters.startAfresh()
	}
	r.open(m, c, title, detail)
	r.keep(record{moment: m})
	return m
}

// wordCommand is the entry "story.KEY" with its detail, or else the event's own sentence.
// There may be a wording for when the command strikes the leader.
func (r *recorder) wordCommand(events []engine.Event) (title, detail text.Text) {
	e := events[0]
	p := r.sim.Config.Protocol
	key := "story." + e.Key
	if _, known := english[key]; !known {
		return e.Text(), text.Text{}
	}
	struck := named([]engine.Event{e})
	if _, known := english[key+".leader"]; known && struck.Len() == 1 && r.led(struck.First()) {
		key += ".leader"
	}
	var targets engine.NodeSet
	for _, like := range events {
		if like.Key == e.Key {
			targets |= engine.SetOf(like.Node)
		}
	}
	args := append([]any{"role", p.LeaderName(), "targets", targets}, e.Text().Args...)
	if _, known := english[key+".detail"]; known {
		detail = text.Say(key+".detail", args...)
	}
	return text.Say(key, args...), detail
}

// led reports whether a node was leading before the present step.
func (r *recorder) led(id engine.NodeID) bool {
	return r.sim.Config.Protocol.Roles[r.nodes[id].status.Role].Leads
}

func toneOf(command engine.Event) view.Tone {
	switch engine.Verb(command.Name()) {
	case engine.Kill, engine.Wipe, engine.Pause, engine.Partition, engine.Isolate, engine.Cut, engine.Drop, engine.Delay:
		return view.Warn
	case engine.Restart, engine.Resume, engine.Mend, engine.Heal:
		return view.Good
	default:
		return view.Plain
	}
}

// recordMishap records what the simulator notes by itself, such as a message that a drop command has caught.
func (r *recorder) recordMishap(events []engine.Event) *moment {
	if len(events) == 0 {
		return nil
	}
	e := events[0]
	m := r.newMoment(e.At, e.Node)
	m.Events = events
	var causes []*moment
	if from, ok := e.Arg("from").(engine.NodeID); ok {
		causes = append(causes, r.tweak(e.Node, from, engine.Drop, engine.Delay))
		r.faults.mishaps = withLatest(r.faults.mishaps, m, mostTweaks)
	}
	m.follow(causes)
	if e.Name() == "halted" {
		r.open(m, &chapter{Chapter: Chapter{Tone: view.Bad}}, text.Say("story.halted"), e.Text())
	} else {
		r.assign(m, causes)
	}
	r.keep(record{moment: m})
	return m
}

func (r *recorder) recordFinding(e engine.Event, steps ...*moment) {
	for _, step := range steps {
		if step != nil {
			r.keep(record{moment: step})
		}
	}
	m := r.newMoment(e.At, engine.Nobody)
	m.Events = []engine.Event{e}
	m.follow(r.explainFinding(e, steps...))
	property := e.Arg("property").(string)
	title := text.Say("story.finding", "claim", text.Say("property."+property))
	if _, known := english["story.finding."+property]; known {
		title = text.Say("story.finding."+property, "role", r.sim.Config.Protocol.LeaderName())
	}
	r.open(m, &chapter{Chapter: Chapter{Finding: true, Tone: view.Bad}, name: "finding." + property}, title, e.Text())
	r.keep(record{moment: m})
}
