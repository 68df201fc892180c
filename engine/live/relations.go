package live

import (
	"cmp"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Relation is view.Relation, printed.
type Relation struct {
	From   engine.NodeID     `json:"from"`
	To     engine.NodeID     `json:"to"`
	Kind   view.RelationKind `json:"kind"`
	Label  Label             `json:"label,omitzero"`
	Broken bool              `json:"broken,omitzero"`
}

func sameRelation(a, b view.Relation) bool {
	return a.From == b.From && a.To == b.To && a.Kind == b.Kind && a.Broken == b.Broken && sameLabel(a.Label, b.Label)
}

func (p *printer) relation(r view.Relation) Relation {
	return Relation{From: r.From, To: r.To, Kind: r.Kind, Label: p.label(r.Label), Broken: r.Broken}
}

// writeLabels is what the outside client says of a write, by its outcome.
var writeLabels = [...]struct {
	key  string
	tone view.Tone
}{
	engine.Pending:      {"write.pending", view.Plain},
	engine.Acknowledged: {"write.acknowledged", view.Good},
	engine.Refused:      {"write.refused", view.Bad},
	engine.Unanswered:   {"write.unanswered", view.Bad},
	engine.Unreachable:  {"write.unreachable", view.Bad},
}

// withOutsideWrite adds the latest write, if the cluster has no client of its own, as a relation from Nobody.
// A write that succeeded is left out once the node that took it no longer leads.
func withOutsideWrite(sim *engine.Sim, relations []view.Relation) []view.Relation {
	if sim.Config.Clients() != 0 {
		return relations
	}
	for id, write := range sim.Writes.Backward {
		if write.Outcome == engine.Acknowledged && !sim.Leaders().Has(write.Node) {
			break
		}
		label := writeLabels[write.Outcome]
		name := cmp.Or(sim.WriteName(id), strconv.Itoa(int(id)+1))
		return append(relations, view.Relation{
			From: engine.Nobody, To: write.Node, Kind: view.Writes,
			Label:  view.Label{Text: text.Say(label.key, "n", name), Tone: label.tone},
			Broken: write.Outcome == engine.Unanswered || write.Outcome == engine.Unreachable,
		})
	}
	return relations
}
