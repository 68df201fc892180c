package live

import (
	"maps"
	"reflect"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// The least time between two paintings of a part of the picture, in milliseconds
// of wall time. At a headline every part is painted.
const (
	nodeWall  = 320 // a node that has noted no event
	sceneWall = 320
	tableWall = 600
)

// painter reads a cluster's picture from its simulator, in no language. It
// remembers the picture, so that each patch holds only what has changed.
type painter struct {
	sim   *engine.Sim
	focus engine.NodeID
	// showsTables is View.Tables. A score is painted only in a comparison.
	showsTables, showsScore bool
	// english tells which sentences exist, since English has every one.
	english *printer

	last     patch  // the picture as the viewer has it, but for the next three
	panels   uint64 // their digest
	logs     uint64 // their digest
	settings setting.Values
	captions map[engine.NodeID]view.Label

	// When each part was last painted.
	nodes         []painted
	scene, tables painted

	// How much of each list of the history has been seen.
	events, changes int
	findings        int // with the restorations
}

// painted is when a part was last painted: after how many steps, and at what wall time.
type painted struct {
	steps int
	wall  float64
}

func newPainter(sim *engine.Sim, focus engine.NodeID) *painter {
	c := &sim.Config
	return &painter{sim: sim, focus: focus, english: newPrinter(c.Protocol, c.Names(c.All()), text.English)}
}

// paint is what has changed since the last call. With whole set, no part is put off until later.
func (p *painter) paint(wall float64, whole bool) (out patch, changed bool) {
	first := p.nodes == nil
	if first {
		p.nodes = make([]painted, len(p.sim.Config.Nodes))
		p.last.nodes = make([]*node, len(p.nodes))
		whole = true
		out.whole = true
	}
	reported, disturbed := p.news()
	if disturbed || first {
		disturbed = true
		p.paintNetwork(&out)
		p.paintRules(&out)
	}
	if findings := len(p.sim.Findings) + len(p.sim.Restored); first || findings != p.findings {
		p.findings = findings
		p.paintBreaches(&out)
	}
	now := painted{p.sim.Steps(), wall}
	if disturbed || now.steps != p.scene.steps && (whole || wall-p.scene.wall >= sceneWall) {
		p.scene = now
		reported |= p.paintScene(&out)
		if p.showsTables {
			p.paintLogs(&out)
		}
	}
	if (disturbed || now.steps != p.tables.steps) && (whole || wall-p.tables.wall >= tableWall) {
		p.tables = now
		if p.showsTables {
			p.paintPanels(&out)
		}
		if p.showsTables || p.showsScore {
			p.paintLedger(&out)
		}
	}
	for id := range p.sim.Config.All().All() {
		now, before := painted{p.sim.Env(id).Steps(), wall}, p.nodes[id]
		due := whole || disturbed || wall-before.wall >= nodeWall || p.last.nodes[id].hasOldGauge(p.sim.Now())
		if first || reported.Has(id) || due && now.steps != before.steps {
			p.nodes[id] = now
			p.paintNode(&out, id, first)
		}
	}
	return out, !out.isEmpty()
}

// news is the nodes that have noted something since the last call, and whether a command ran or a role changed.
func (p *painter) news() (reported engine.NodeSet, disturbed bool) {
	sim := p.sim
	disturbed = len(sim.Changes) != p.changes
	for _, e := range sim.Events[max(0, len(sim.Events)-(sim.Noted()-p.events)):] {
		if _, outside := sim.KindOf(e); outside {
			disturbed = true
		} else {
			reported = reported.With(e.Node)
		}
	}
	p.events, p.changes = sim.Noted(), len(sim.Changes)
	return reported, disturbed
}

// hasOldGauge reports whether a fifth of one of the node's countdowns has run out on
// screen. The node may have reset that timer since, so it needs painting again.
func (n *node) hasOldGauge(now engine.Time) bool {
	old := func(g *view.Gauge) bool { return g.To != 0 && now > g.From+(g.To-g.From)/5 }
	return old(&n.ring) || old(&n.bar)
}

// update puts a value in a patch if the viewer has another.
func update[T any](patched, last *T, value T) {
	if !reflect.DeepEqual(*last, value) {
		*patched, *last = value, value
	}
}

// updateList is update for the lists that are painted often, at a fraction of its cost.
func updateList[T any](patched, last *[]T, list []T, same func(T, T) bool) {
	if *last != nil && slices.EqualFunc(*last, list, same) {
		return
	}
	if list == nil {
		list = []T{} // in a patch, nil would mean "unchanged"
	}
	*patched, *last = list, list
}

func equal[T comparable](a, b T) bool { return a == b }

// each maps a list. The result is never nil, so it is a list on the wire even when empty.
func each[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func ids(set engine.NodeSet) []engine.NodeID { return slices.AppendSeq([]engine.NodeID{}, set.All()) }

func chips(list []view.Chip) []Chip {
	if len(list) == 0 {
		return nil
	}
	return each(list, func(c view.Chip) Chip { return Chip(c) })
}

func (p *painter) paintNode(out *patch, id engine.NodeID, first bool) {
	if n := p.node(id); first || !sameNode(&n, p.last.nodes[id]) {
		p.last.nodes[id] = new(n)
		out.nodes = append(out.nodes, p.last.nodes[id])
	}
	if id == p.focus {
		update(&out.focus, &p.last.focus, p.focused())
	}
}

func (p *painter) node(id engine.NodeID) node {
	env := p.sim.Env(id)
	n := node{id: id, role: p.sim.Status(id).Role, state: p.sim.State(id), drift: env.Drift()}
	if n.state == engine.Dead {
		n.caption = view.Label{Text: text.Say("caption.down"), Tone: view.Muted}
		if truth, ok := p.captions[id]; ok {
			n.caption = truth
		}
		n.chips = p.chipsOnDisk(id)
		return n
	}
	inTrueTime := func(g view.Gauge) view.Gauge {
		if g.To == 0 {
			return view.Gauge{}
		}
		return view.Gauge{Label: g.Label, From: env.TrueTime(g.From), To: env.TrueTime(g.To)}
	}
	shown := p.sim.Node(id).View(false)
	n.caption = shown.Caption
	n.chips = chips(shown.Chips)
	n.ring, n.bar = inTrueTime(shown.Ring), inTrueTime(shown.Bar)
	if truth, overruled := p.captions[id]; overruled {
		n.caption = truth
		n.overruled = true
	}
	return n
}

func (p *painter) focused() *focus {
	if !p.sim.Up().Has(p.focus) {
		return &focus{node: p.focus, caption: p.last.nodes[p.focus].caption}
	}
	shown := p.sim.Node(p.focus).View(true)
	heard := each(ids(p.sim.Config.All()), func(peer engine.NodeID) engine.Time { return p.sim.Heard(p.focus, peer) })
	return &focus{node: p.focus, caption: shown.Caption, facts: shown.Facts, beliefs: shown.Beliefs, heard: heard}
}

// paintNetwork paints the partition and the broken links, which only commands change.
func (p *painter) paintNetwork(out *patch) {
	sides := p.sim.Sides()
	var cuts []Cut
	for _, side := range sides {
		for from := range side.All() {
			for to := range p.sim.Config.All().All() {
				if p.sim.Severed(from, to) || side.Has(to) && !p.sim.Reaches(from, to) {
					cuts = append(cuts, Cut{from, to})
				}
			}
		}
	}
	updateList(&out.cuts, &p.last.cuts, cuts, equal)
	labelled := each(sides, func(nodes engine.NodeSet) side { return side{nodes, p.sim.Model().Side(nodes)} })
	updateList(&out.sides, &p.last.sides, labelled, sameSide)
}

// paintRules paints the settings, if they have changed.
func (p *painter) paintRules(out *patch) {
	settings := p.sim.Settings()
	if p.settings != nil && maps.EqualFunc(settings, p.settings, func(a, b setting.Value) bool { return a.Raw == b.Raw }) {
		return
	}
	p.settings = settings
	delay := settings.Range(setting.Delay)
	out.rules = &rules{Rules: Rules{Settings: make(map[string]string, len(settings)), Delay: [2]engine.Time{delay.Min, delay.Max}}}
	for name, value := range settings {
		out.rules.Settings[name] = value.Raw
	}
	out.rules.broken = each(settings.Words(setting.Break), func(rule string) text.Text {
		return text.Say("rule-off", "name", rule, "rule", text.Say("rule."+rule))
	})
}

// paintScene returns the nodes whose captions the scene has overruled, now or last time.
func (p *painter) paintScene(out *patch) (recaptioned engine.NodeSet) {
	scene := p.sim.Model().Scene()
	for _, captions := range [...]map[engine.NodeID]view.Label{p.captions, scene.Captions} {
		for id := range captions {
			recaptioned = recaptioned.With(id)
		}
	}
	p.captions = scene.Captions
	updateList(&out.verdicts, &p.last.verdicts, scene.Verdicts, sameLabel)
	updateList(&out.gates, &p.last.gates, scene.Gates, sameGate)
	updateList(&out.relations, &p.last.relations, withOutsideWrite(p.sim, scene.Relations), sameRelation)
	p.paintHeadline(out, scene)
	return recaptioned
}

func (p *painter) event(e engine.Event) event {
	kind, outside := p.sim.KindOf(e)
	out := event{at: e.At, node: e.Node, text: e.Text(), source: FromNode, major: kind.Weight >= engine.Major, line: kind.Line}
	switch {
	case e.Key == engine.EventFinding:
		property := e.Arg("property").(string)
		out.source = FromFinding
		out.mark = text.Say("finding-mark", "property", property)
		if p.english.Has("finding-mark." + property) {
			out.mark = text.Say("finding-mark." + property)
		}
		out.evidence = &Evidence{Nodes: ids(e.Arg("nodes").(engine.NodeSet))}
	case e.Key == engine.EventAsk, e.Key == engine.EventBlocked:
		out.source = FromConsole
	case outside:
		out.source = FromCommand
		if p.english.Has("command-mark." + e.Name()) {
			out.mark = text.Say("command-mark."+e.Name(), out.text.Args...)
		}
	case kind.Weight == engine.Milestone:
		out.mark = text.Say("mark."+e.Name(), out.text.Args...)
	}
	if logLine := p.sim.Config.Protocol.LogLine; logLine != nil && !outside {
		out.log = logLine(&p.sim.Config, e)
	}
	return out
}
