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

// How often the parts of the picture are redrawn between headlines, at most, in
// milliseconds of wall time.
const (
	nodeWall  = 320 // a node that has nothing to report
	sceneWall = 320
	tableWall = 600
)

// painter prints a cluster's picture, and remembers it so as to send only changes.
type painter struct {
	text.Printer
	sim   *engine.Sim
	focus engine.NodeID

	last       Patch  // the picture as the viewer has it, but for the next two
	panels     uint64 // their digest
	settings   setting.Values
	captions   map[engine.NodeID]view.Label
	nodes      []painted
	sceneAt    float64
	tablesAt   float64
	sceneSteps int
	tableSteps int
	events     int
	changes    int
	findings   int // and restorations
}

// painted is when a node was last drawn.
type painted struct {
	steps int
	wall  float64
}

func newPainter(sim *engine.Sim, lang string, focus engine.NodeID) *painter {
	printer := sim.Config.Printer(lang)
	printer.Catalogs, printer.MarkNodes = append(printer.Catalogs, words), true
	return &painter{Printer: printer, sim: sim, focus: focus}
}

// paint is what has changed since the last call. With whole set, nothing is put off.
func (p *painter) paint(wall float64, whole bool) (patch Patch, changed bool) {
	sim, first := p.sim, p.nodes == nil
	if first {
		p.nodes, p.last.Nodes = make([]painted, len(p.Nodes)), make([]Node, len(p.Nodes))
	}
	reported, shaken := p.news()
	stepped := sim.Steps() != p.sceneSteps
	if shaken = shaken || first; shaken {
		p.paintNetwork(&patch)
		p.paintRules(&patch)
	}
	if findings := len(sim.Findings) + len(sim.Restored); first || findings != p.findings {
		p.findings = findings
		p.paintBreaches(&patch)
	}
	whole = whole || first
	if shaken || stepped && (whole || wall-p.sceneAt >= sceneWall) {
		p.sceneAt, p.sceneSteps = wall, sim.Steps()
		reported |= p.paintScene(&patch)
	}
	if (shaken || sim.Steps() != p.tableSteps) && (whole || wall-p.tablesAt >= tableWall) {
		p.tablesAt, p.tableSteps = wall, sim.Steps()
		p.paintPanels(&patch)
		p.paintLedger(&patch)
	}
	for id := range sim.Config.All().All() {
		now, before := painted{sim.Env(id).Steps(), wall}, p.nodes[id]
		due := whole || shaken || wall-before.wall >= nodeWall || p.last.Nodes[id].draining(sim.Now())
		if !first && !reported.Has(id) && (now.steps == before.steps || !due) {
			continue
		}
		p.nodes[id] = now
		if node := p.node(id); first || !node.equal(&p.last.Nodes[id]) {
			p.last.Nodes[id], patch.Nodes = node, append(patch.Nodes, node)
		}
		if id == p.focus {
			update(&patch.Focus, &p.last.Focus, p.focused())
		}
	}
	return patch, !reflect.ValueOf(&patch).Elem().IsZero()
}

// news is the nodes that have noted something since the last call, and whether a command ran or a role changed.
func (p *painter) news() (reported engine.NodeSet, shaken bool) {
	sim := p.sim
	shaken = len(sim.Changes) != p.changes
	for _, e := range sim.Events[max(0, len(sim.Events)-(sim.Noted()-p.events)):] {
		if _, outside := sim.KindOf(e); outside {
			shaken = true
		} else {
			reported = reported.With(e.Node)
		}
	}
	p.events, p.changes = sim.Noted(), len(sim.Changes)
	return reported, shaken
}

// draining reports whether a timer of the node, as drawn, has run so far that it would mislead if it has been reset since.
func (n *Node) draining(now engine.Time) bool {
	late := func(g Gauge) bool { return g.To != 0 && now > g.From+(g.To-g.From)/5 }
	return late(n.Ring) || late(n.Bar)
}

// update puts a value in a patch if the viewer has another.
func update[T any](patched, last *T, value T) {
	if !reflect.DeepEqual(*last, value) {
		*patched, *last = value, value
	}
}

// updateList is update for the lists that are painted often, at a fraction of its cost.
func updateList[T comparable](patched, last *[]T, list []T) {
	if *last == nil || !slices.Equal(*last, list) {
		*patched, *last = list, list
	}
}

// each maps a list. The result is never nil, which in a patch would mean "unchanged".
func each[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func ids(set engine.NodeSet) []engine.NodeID { return slices.AppendSeq([]engine.NodeID{}, set.All()) }

func (p *painter) label(l view.Label) Label { return Label{Text: p.Print(l.Text), Tone: l.Tone} }

func chips(list []view.Chip) []Chip {
	if len(list) == 0 {
		return nil
	}
	return each(list, func(c view.Chip) Chip { return Chip(c) })
}

func (p *painter) node(id engine.NodeID) Node {
	env, state := p.sim.Env(id), p.sim.State(id)
	node := Node{ID: id, Role: p.sim.Status(id).Role, Dead: state == engine.Dead, Paused: state == engine.Paused, Drift: env.Drift()}
	if node.Dead {
		node.Caption = Label{Text: p.Say("caption.down"), Tone: view.Muted}
		return node
	}
	shown := p.sim.Node(id).View(false)
	if truth, overruled := p.captions[id]; overruled {
		shown.Caption, node.Overruled = truth, true
	}
	gauge := func(g view.Gauge) Gauge {
		if g.To == 0 {
			return Gauge{}
		}
		drawn := Gauge{Label: p.Print(g.Label), From: env.TrueTime(g.From), To: env.TrueTime(g.To)}
		if node.Drift != 0 {
			drawn.Rate = 1 + node.Drift
		}
		return drawn
	}
	node.Caption, node.Chips, node.Ring, node.Bar = p.label(shown.Caption), chips(shown.Chips), gauge(shown.Ring), gauge(shown.Bar)
	return node
}

func (n *Node) equal(other *Node) bool {
	return n.Role == other.Role && n.Dead == other.Dead && n.Paused == other.Paused && n.Drift == other.Drift && n.Caption == other.Caption &&
		n.Overruled == other.Overruled && n.Ring == other.Ring && n.Bar == other.Bar && slices.Equal(n.Chips, other.Chips)
}

func (p *painter) focused() *Focus {
	focus := &Focus{Node: p.focus, Facts: [][2]string{}, Peers: make([]Peer, len(p.Nodes))}
	if !p.sim.Up().Has(p.focus) {
		focus.Caption = p.last.Nodes[p.focus].Caption
		return focus
	}
	shown := p.sim.Node(p.focus).View(true)
	focus.Caption = p.label(shown.Caption)
	focus.Facts = each(shown.Facts, func(f view.Fact) [2]string { return [2]string{p.Print(f.Name), p.Print(f.Value)} })
	for _, belief := range shown.Beliefs {
		focus.Peers[belief.About] = Peer{Role: &belief.Role, Label: p.label(belief.Label)}
	}
	for id := range focus.Peers {
		if heard := p.sim.Heard(p.focus, engine.NodeID(id)); heard != engine.Never {
			focus.Peers[id].Heard = &heard
		}
	}
	return focus
}

// paintNetwork draws what only commands change.
func (p *painter) paintNetwork(patch *Patch) {
	sides, cuts := p.sim.Sides(), []Cut{}
	for _, side := range sides {
		for from := range side.All() {
			for to := range p.sim.Config.All().All() {
				if p.sim.Severed(from, to) || side.Has(to) && !p.sim.Reaches(from, to) {
					cuts = append(cuts, Cut{from, to})
				}
			}
		}
	}
	updateList(&patch.Cuts, &p.last.Cuts, cuts)
	update(&patch.Sides, &p.last.Sides, each(sides, func(side engine.NodeSet) Side {
		return Side{Nodes: ids(side), Label: p.label(p.sim.Model().Side(side))}
	}))

}

// paintRules draws the settings, if they have changed.
func (p *painter) paintRules(patch *Patch) {
	settings := p.sim.Settings()
	if p.settings != nil && maps.EqualFunc(settings, p.settings, func(a, b setting.Value) bool { return a.Raw == b.Raw }) {
		return
	}
	p.settings = settings
	delay := settings.Range(setting.Delay)
	rules := &Rules{Settings: map[string]string{}, Delay: [2]engine.Time{delay.Min, delay.Max}}
	for name, value := range settings {
		rules.Settings[name] = value.Raw
	}
	rules.Broken = each(settings.Words(setting.Break), func(rule string) string {
		return p.Say("rule-off", "name", rule, "rule", text.Say("rule."+rule))
	})
	patch.Rules = rules
}

// paintScene returns the nodes whose captions the scene has overruled, now or last time.
func (p *painter) paintScene(patch *Patch) (recaptioned engine.NodeSet) {
	scene := p.sim.Model().Scene()
	for _, captions := range [...]map[engine.NodeID]view.Label{p.captions, scene.Captions} {
		for id := range captions {
			recaptioned = recaptioned.With(id)
		}
	}
	p.captions = scene.Captions
	updateList(&patch.Verdicts, &p.last.Verdicts, each(scene.Verdicts, p.label))
	update(&patch.Waiting, &p.last.Waiting, new(p.Print(scene.Waiting)))
	updateList(&patch.Gates, &p.last.Gates, each(scene.Gates, func(g view.Gate) Gate {
		return Gate{Title: p.Print(g.Title), Value: p.Print(g.Value), Note: p.Print(g.Note), State: g.State}
	}))
	return recaptioned
}

func (p *painter) event(e engine.Event) Event {
	kind, outside := p.sim.KindOf(e)
	text := e.Text()
	out := Event{At: e.At, Node: e.Node, Text: p.Print(text), Source: FromNode, Major: kind.Weight >= engine.Major, Line: kind.Line}
	switch {
	case e.Key == engine.EventFinding:
		property := e.Arg("property").(string)
		out.Source, out.Mark = FromFinding, p.Say("finding-mark", "property", property)
		if p.Has("finding-mark." + property) {
			out.Mark = p.Say("finding-mark." + property)
		}
		out.Evidence = &Evidence{Nodes: ids(e.Arg("nodes").(engine.NodeSet))}
	case e.Key == engine.EventAsk, e.Key == engine.EventBlocked:
		out.Source = FromConsole
	case outside:
		out.Source = FromCommand
		if p.Has("command-mark." + e.Name()) {
			out.Mark = p.Say("command-mark."+e.Name(), text.Args...)
		}
	case kind.Weight == engine.Milestone:
		out.Mark = p.Say("mark."+e.Name(), text.Args...)
	}
	if logLine := p.sim.Config.Protocol.LogLine; logLine != nil && !outside {
		out.Log = logLine(&p.sim.Config, e)
	}
	return out
}
