package gift

import (
	"html"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// describe puts into HTML what a question's figure shows: what has been done to
// the cluster, and how each node stands. Like the figure, it gives no verdict.
func describe(c engine.Config, at engine.Time, lang string) string {
	sim := engine.New(c)
	sim.RunUntil(at)
	printer := c.Printer(lang)
	printer.Catalogs = slices.Concat([]text.Catalogs{words}, printer.Catalogs)
	say := func(key string, args ...any) string { return html.EscapeString(printer.Say("figure."+key, args...)) }

	out := "<p>" + say("now", "protocol", text.Say("title")) + "</p><ul>"
	for id, node := range c.Nodes {
		out += "<li><code>" + html.EscapeString(node.Name) + "</code>" + say("node", "state", nodeState(sim, engine.NodeID(id), printer)) + "</li>"
	}
	out += "</ul>"
	var done string
	for _, e := range sim.Events {
		if _, outside := sim.KindOf(e); outside && e.Key != engine.EventFinding {
			done += "<li>" + say("event", "at", e.At, "event", e.Text()) + "</li>"
		}
	}
	if done != "" {
		out += "<p>" + say("so-far", "at", at) + "</p><ul>" + done + "</ul>"
	}
	return out
}

// nodeState lists a node's role, what it says of itself, and what sets it apart.
func nodeState(sim *engine.Sim, id engine.NodeID, printer text.Printer) []string {
	spec := sim.Config.Nodes[id]
	parts := []string{printer.Say("figure.down")}
	if sim.Up().Has(id) {
		role := printer.Say("role." + sim.Config.Protocol.Roles[sim.Status(id).Role].Name)
		caption := printer.Print(sim.Node(id).View(true).Caption.Text)
		parts = []string{role, caption}
		if strings.HasPrefix(caption, role) {
			parts = parts[1:]
		}
		if !sim.Running().Has(id) {
			parts = append(parts, printer.Say("figure.paused"))
		}
	}
	if spec.Host != "" {
		parts = append(parts, printer.Say("figure.host", "host", spec.Host))
	}
	for _, option := range spec.Kind.Options {
		// One node's value means something only beside the others'.
		value := spec.Options[option.Name].Raw
		if value != "" && slices.ContainsFunc(sim.Config.Nodes, func(other engine.NodeSpec) bool {
			return other.Kind == spec.Kind && other.Options[option.Name].Raw != spec.Kind.Defaults()[option.Name].Raw
		}) {
			parts = append(parts, option.Name+" "+value)
		}
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
