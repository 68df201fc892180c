package live

import (
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Print is the recording as a viewer who reads a language gets it.
func (r Recording) Print(lang string) Frame {
	f := Frame{From: r.From, To: r.To, Known: r.Known, CutOff: r.CutOff, Pace: r.Pace, Rest: words.Say(lang, r.rest.Key)}
	for _, c := range r.clusters {
		p := newPrinter(c.protocol, c.names, lang)
		f.Clusters = append(f.Clusters, ClusterFrame{
			Patches: each(c.patches, p.patch), Flights: c.flights, Events: each(c.events, p.event),
			Changes: c.changes, Arrows: c.arrows, Coming: c.coming,
		})
	}
	return f
}

// printer puts one cluster's sentences into one language.
type printer struct{ text.Printer }

func newPrinter(protocol *engine.Protocol, names []string, lang string) *printer {
	p := &printer{protocol.Printer(lang)}
	p.Catalogs = append(p.Catalogs, words)
	p.Nodes = names
	p.MarkNodes = true
	return p
}

func (p *printer) patch(in *patch) Patch {
	out := Patch{
		At: in.at, Cuts: in.cuts, Breaches: in.breaches,
		Nodes: eachIfSet(in.nodes, p.node), Sides: eachIfSet(in.sides, p.side),
		Verdicts: eachIfSet(in.verdicts, p.label), Gates: eachIfSet(in.gates, p.gate),
		Panels: eachIfSet(in.panels, p.panel), Clients: eachIfSet(in.clients, p.client),
		Relations: eachIfSet(in.relations, p.relation),
	}
	if in.headline != nil {
		out.Headline = p.headline(in.headline)
	}
	if in.logs != nil {
		out.Logs = p.logs(in.logs)
	}
	if in.score != nil {
		out.Score = new(in.score.Score)
		out.Score.Outage = p.Print(in.score.outage)
	}
	if in.focus != nil {
		out.Focus = p.focus(in.focus)
	}
	if in.rules != nil {
		out.Rules = new(in.rules.Rules)
		out.Rules.Broken = each(in.rules.broken, p.Print)
	}
	if in.variant != nil {
		out.Variant = new(strings.Join(each(in.variant, p.Print), " · "))
	}
	return out
}

// eachIfSet is each for a part of a patch, where nil means "unchanged" and must stay nil.
func eachIfSet[T, U any](items []T, convert func(T) U) []U {
	if items == nil {
		return nil
	}
	return each(items, convert)
}

func (p *printer) label(l view.Label) Label { return Label{Text: p.Print(l.Text), Tone: l.Tone} }

func (p *printer) node(n *node) Node {
	return Node{
		ID: n.id, Role: n.role, Dead: n.state == engine.Dead, Paused: n.state == engine.Paused, Drift: n.drift,
		Caption: p.label(n.caption), Overruled: n.overruled, Chips: n.chips, Timer: p.gauge(n.ring, n.drift), Bar: p.gauge(n.bar, n.drift),
	}
}

func (p *printer) gauge(g view.Gauge, drift float64) Gauge {
	printed := Gauge{Label: p.Print(g.Label), From: g.From, To: g.To}
	if g.To != 0 && drift != 0 {
		printed.Rate = 1 + drift
	}
	return printed
}

func (p *printer) side(s side) Side { return Side{Nodes: ids(s.nodes), Label: p.label(s.label)} }

func (p *printer) gate(g view.Gate) Gate {
	return Gate{Title: p.Print(g.Title), Value: p.Print(g.Value), Note: p.Print(g.Note), State: g.State}
}

func (p *printer) panel(panel view.Panel) Panel {
	cell := func(c view.Cell) Cell { return Cell{Text: p.Print(c.Text), Tone: c.Tone, Chips: chips(c.Chips)} }
	return Panel{
		Title: p.Print(panel.Title), Head: each(panel.Head, p.Print), Note: p.Print(panel.Note),
		Rows: each(panel.Rows, func(row []view.Cell) []Cell { return each(row, cell) }),
	}
}

func (p *printer) client(c client) Client {
	return Client{Name: p.Print(c.name), Summary: p.Print(c.summary), Spans: c.spans}
}

func (p *printer) focus(in *focus) *Focus {
	out := &Focus{Node: in.node, Caption: p.label(in.caption), Peers: make([]Peer, len(p.Nodes))}
	out.Facts = each(in.facts, func(f view.Fact) [2]string { return [2]string{p.Print(f.Name), p.Print(f.Value)} })
	for _, belief := range in.beliefs {
		out.Peers[belief.About] = Peer{Role: new(belief.Role), Label: p.label(belief.Label)}
	}
	for id, heard := range in.heard {
		if heard != engine.Never {
			out.Peers[id].Heard = new(heard)
		}
	}
	return out
}

func (p *printer) event(e event) Event {
	return Event{
		At: e.at, Node: e.node, Text: p.Print(e.text), Source: e.source, Major: e.major,
		Mark: p.Print(e.mark), Line: e.line, Log: e.log, Evidence: e.evidence,
	}
}
