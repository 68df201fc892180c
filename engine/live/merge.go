package live

import (
	"cmp"
	"slices"

	"quorumlab/engine"
)

// Then is what a viewer holds after two frames, as one frame at the end of the second:
// the whole picture and the history. The first must be whole itself, as a Seek for a
// viewer who knows nothing is. A room keeps such a frame, so that a newcomer needs no replay.
func (r Recording) Then(next Recording) Recording {
	merged := Recording{
		From: next.To, To: next.To, Known: r.Known, Pace: []Stride{}, rest: next.rest,
		CutOff: max(next.CutOff, min(r.CutOff, next.Known)),
	}
	for i, later := range next.clusters {
		merged.clusters = append(merged.clusters, r.clusters[i].then(later, next.Known, next.To))
	}
	merged.fit()
	return merged
}

func (c clusterRecording) then(later clusterRecording, known, end engine.Time) clusterRecording {
	var picture patch
	for _, p := range slices.Concat(c.patches, later.patches) {
		picture = picture.overlaid(*p)
	}
	picture.at = end
	if len(later.patches) > 0 && later.patches[0].whole {
		c.flights = nil // a jump names every message that is in the air
	}
	c.patches = []*patch{&picture}
	c.flights = airborneAt(end, slices.Concat(c.flights, later.flights))
	c.events = splice(c.events, later.events, mostEvents, func(e event) bool { return e.at <= known })
	c.changes = splice(c.changes, later.changes, mostChanges, func(c Change) bool { return c.At <= known })
	c.arrows = splice(c.arrows, later.arrows, 2*mostArrows, func(a Arrow) bool { return a.Arrives <= known })
	c.coming = nil
	for _, due := range later.coming {
		if due > end {
			c.coming = append(c.coming, due)
		}
	}
	return c
}

// overlaid is a whole picture with a patch applied.
func (p patch) overlaid(top patch) patch {
	if top.whole {
		return top
	}
	p.nodes = slices.Clone(p.nodes)
	for _, n := range top.nodes {
		p.nodes[n.id] = n
	}
	replaceIfSet(&p.sides, top.sides)
	replaceIfSet(&p.cuts, top.cuts)
	replaceIfSet(&p.verdicts, top.verdicts)
	replaceIfSet(&p.gates, top.gates)
	replaceIfSet(&p.relations, top.relations)
	replaceIfSet(&p.panels, top.panels)
	replaceIfSet(&p.clients, top.clients)
	replaceIfSet(&p.breaches, top.breaches)
	replaceIfSet(&p.variant, top.variant)
	p.headline = cmp.Or(top.headline, p.headline)
	p.logs = cmp.Or(top.logs, p.logs)
	p.score = cmp.Or(top.score, p.score)
	p.focus = cmp.Or(top.focus, p.focus)
	p.rules = cmp.Or(top.rules, p.rules)
	return p
}

func replaceIfSet[T any](list *[]T, newer []T) {
	if newer != nil {
		*list = newer
	}
}

// airborneAt is the latest news of each message that has not landed by a moment.
func airborneAt(now engine.Time, flights []Flight) []Flight {
	airborne := []Flight{}
	latest := map[uint64]int{}
	for i, f := range flights {
		latest[f.ID] = i
	}
	for i, f := range flights {
		if latest[f.ID] == i && f.Arrives > now {
			airborne = append(airborne, f)
		}
	}
	return airborne
}

// splice joins the old items that are still true to the new ones, and keeps the newest so many.
func splice[T any](old, added []T, most int, stillTrue func(T) bool) []T {
	joined := make([]T, 0, len(old)+len(added))
	for _, item := range old {
		if stillTrue(item) {
			joined = append(joined, item)
		}
	}
	joined = append(joined, added...)
	return joined[max(0, len(joined)-most):]
}
