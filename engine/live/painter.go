package live

import (
	"reflect"
	"slices"

	"quorumlab/engine"
)

// How often the costlier parts of the picture are redrawn between headlines,
// in milliseconds of wall time.
const (
	sceneWall  = 160
	ledgerWall = 600
)

// painter prints a cluster's picture, and remembers it so as to send only changes.
type painter struct {
	engine.Printer
	sim   *engine.Sim
	focus engine.NodeID

	last       Patch // the whole picture as the viewer has it
	captions   map[engine.NodeID]engine.Label
	nodeSteps  []int
	sceneAt    float64
	ledgerAt   float64
	sceneSteps int
	events     int
	changes    int
}

func newPainter(sim *engine.Sim, lang string, focus engine.NodeID) *painter {
	printer := sim.Config.Printer(lang)
	printer.Catalogs, printer.MarkNodes = append(printer.Catalogs, words), true
	return &painter{Printer: printer, sim: sim, focus: focus}
}

// paint is what has changed since the last call. With whole set, nothing is put off.
func (p *painter) paint(wall float64, whole bool) (patch Patch, changed bool) {
	sim, first := p.sim, p.nodeSteps == nil
	if first {
		p.nodeSteps, p.last.Nodes = make([]int, len(p.Nodes)), make([]Node, len(p.Nodes))
	}
	eventful := first || sim.Noted() != p.events || len(sim.Changes) != p.changes
	stepped := sim.Steps() != p.sceneSteps
	p.events, p.changes = sim.Noted(), len(sim.Changes)
	var recaptioned engine.NodeSet
	if eventful {
		p.paintNetwork(&patch)
	}
	if eventful || stepped && (whole || wall-p.sceneAt >= sceneWall) {
		p.sceneAt, p.sceneSteps = wall, sim.Steps()
		recaptioned = p.paintScene(&patch)
		if first || whole || wall-p.ledgerAt >= ledgerWall {
			p.ledgerAt = wall
			p.paintLedger(&patch)
		}
	}
	for id := range sim.Config.All().All() {
		steps := sim.Env(id).Steps()
		if !first && steps == p.nodeSteps[id] && !recaptioned.Has(id) {
			continue
		}
		p.nodeSteps[id] = steps
		if node := p.node(id); first || !node.equal(&p.last.Nodes[id]) {
			p.last.Nodes[id], patch.Nodes = node, append(patch.Nodes, node)
		}
		if id == p.focus {
			update(&patch.Focus, &p.last.Focus, p.focused())
		}
	}
	return patch, !reflect.ValueOf(&patch).Elem().IsZero()
}

// update puts a value in a patch if the viewer has another.
func update[T any](patched, last *T, value T) {
	if !reflect.DeepEqual(*last, value) {
		*patched, *last = value, value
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

func (p *painter) label(l engine.Label) Label { return Label{Text: p.Print(l.Text), Tone: l.Tone} }

func chips(list []engine.Chip) []Chip {
	if len(list) == 0 {
		return nil
	}
	return each(list, func(c engine.Chip) Chip { return Chip(c) })
}

func (p *painter) node(id engine.NodeID) Node {
	env, state := p.sim.Env(id), p.sim.State(id)
	node := Node{ID: id, Role: p.sim.Status(id).Role, Dead: state == engine.Dead, Paused: state == engine.Paused, Drift: env.Drift()}
	if node.Dead {
		node.Caption = Label{Text: p.Say("caption.down"), Tone: engine.Muted}
		return node
	}
	view := p.sim.Node(id).View(false)
	if truth, overruled := p.captions[id]; overruled {
		view.Caption, node.Overruled = truth, true
	}
	gauge := func(g engine.Gauge) Gauge {
		if g.To == 0 {
			return Gauge{}
		}
		drawn := Gauge{Label: p.Print(g.Label), From: env.TrueTime(g.From), To: env.TrueTime(g.To)}
		if node.Drift != 0 {
			drawn.Rate = 1 + node.Drift
		}
		return drawn
	}
	node.Caption, node.Chips, node.Ring, node.Bar = p.label(view.Caption), chips(view.Chips), gauge(view.Ring), gauge(view.Bar)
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
	view := p.sim.Node(p.focus).View(true)
	focus.Caption = p.label(view.Caption)
	focus.Facts = each(view.Facts, func(f engine.Fact) [2]string { return [2]string{p.Print(f.Name), p.Print(f.Value)} })
	for _, belief := range view.Beliefs {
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
	update(&patch.Cuts, &p.last.Cuts, cuts)
	update(&patch.Sides, &p.last.Sides, each(sides, func(side engine.NodeSet) Side {
		return Side{Nodes: ids(side), Label: p.label(p.sim.Model().Side(side))}
	}))

	settings := p.sim.Settings()
	delay := settings.Range(engine.SettingDelay)
	rules := &Rules{Settings: map[string]string{}, Delay: [2]engine.Time{delay.Min, delay.Max}}
	for name, value := range settings {
		rules.Settings[name] = value.Raw
	}
	rules.Broken = each(settings.Words(engine.SettingBreak), func(rule string) string {
		return p.Say("rule-off", "name", rule, "rule", engine.Say("rule."+rule))
	})
	update(&patch.Rules, &p.last.Rules, rules)
}

// paintScene returns the nodes whose captions the scene has overruled, now or last time.
func (p *painter) paintScene(patch *Patch) (recaptioned engine.NodeSet) {
	scene := p.sim.Model().Scene()
	for _, captions := range [...]map[engine.NodeID]engine.Label{p.captions, scene.Captions} {
		for id := range captions {
			recaptioned = recaptioned.With(id)
		}
	}
	p.captions = scene.Captions
	update(&patch.Verdicts, &p.last.Verdicts, each(scene.Verdicts, p.label))
	update(&patch.Waiting, &p.last.Waiting, new(p.Print(scene.Waiting)))
	update(&patch.Gates, &p.last.Gates, each(scene.Gates, func(g engine.Gate) Gate {
		return Gate{Title: p.Print(g.Title), Value: p.Print(g.Value), Note: p.Print(g.Note), State: g.State}
	}))
	cell := func(c engine.Cell) Cell { return Cell{Text: p.Print(c.Text), Tone: c.Tone, Chips: chips(c.Chips)} }
	update(&patch.Panels, &p.last.Panels, each(scene.Panels, func(panel engine.Panel) Panel {
		return Panel{
			Title: p.Print(panel.Title), Head: each(panel.Head, p.Print), Note: p.Print(panel.Note),
			Rows: each(panel.Rows, func(row []engine.Cell) []Cell { return each(row, cell) }),
		}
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
		out.Evidence = &Evidence{Nodes: ids(e.Arg("nodes").(engine.NodeSet)), Since: e.Arg("since").(engine.Time)}
	case e.Key == engine.EventAsk:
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
