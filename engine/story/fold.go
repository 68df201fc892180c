package story

// This file keeps a story short, however long its run: repetition is folded, and the distant past dropped.

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

const (
	// toldInFull is how often a kind of chapter comes before it counts as a repeat.
	toldInFull = 2
	// Once there are mostRepeats in a row, all but the last keptRepeats are folded. Those may be how it ends.
	mostRepeats, keptRepeats = 9, 5
	// mostFoldWordings bounds the wordings of a fold. A viewer is never far behind the last.
	mostFoldWordings = 16
)

// folded is what a fold stands for.
type folded struct {
	chapters int
	nodes    engine.NodeSet
	// last is the ID of its last moment.
	last MomentID
	// wait labels the gap before that.
	wait text.Text
}

// mostMoments is the length of a page. In some elections every node writes to every other.
func mostMoments(size int) int { return min(1500, 160+2*size*size) }

func (c *chapters) countRepeat(d draft) {
	c.opened[d.name]++
	if d.name != "" && c.opened[d.name] > toldInFull {
		c.repeats = append(c.repeats, d)
		return
	}
	c.repeats = nil
	c.fold = nil
}

// isFolded reports whether a place in the log is inside a fold.
func (m *memory) isFolded(i int) bool {
	return i < len(m.log) && m.log[i].endsFold()
}

// fold replaces the older repeats with one chapter of two moments. The second has the roles in which they left the nodes.
func (r *recorder) fold() {
	c := &r.chapters
	if len(c.repeats) < mostRepeats {
		return
	}
	gone, kept := c.repeats[:len(c.repeats)-keptRepeats], c.repeats[len(c.repeats)-keptRepeats:]
	c.repeats = kept
	fold := &chapter{Chapter: Chapter{ID: gone[0].ID, At: gone[0].At, Tone: view.Muted}, folds: &folded{}}
	if c.fold != nil {
		fold.Chapter = c.fold.Chapter
		*fold.folds = *c.fold.folds
	}
	from, _ := r.find(fold.ID)
	to, _ := r.find(kept[0].ID)
	if to-from < 2 {
		return
	}
	start, end := r.log[from], r.log[to-1]
	first := &moment{ID: start.ID, At: start.At, Lineage: start.Lineage, Node: engine.Nobody, Causes: start.causes(), chapter: fold}
	last := &moment{ID: end.ID, At: end.At, Lineage: end.Lineage, Node: engine.Nobody, Causes: []MomentID{first.ID}, chapter: fold}
	first.origins = start.origins
	last.origins = first.origins
	last.Changes = netChanges(r.log[from:to], last.At)

	fold.folds.wait = text.Say("story.fold.wait", "for", last.At-first.At)
	fold.ID = first.ID
	fold.folds.last = last.ID
	fold.folds.chapters += len(gone)
	for _, d := range gone {
		fold.folds.nodes |= d.nodes
	}
	fold.reword(last.At)
	c.fold = fold
	c.recent = slices.DeleteFunc(c.recent, func(d draft) bool { return d.ID >= first.ID && d.ID <= last.ID })
	r.log = slices.Replace(r.log, from, to, record{moment: first}, record{moment: last})
}

// reword adds what a fold says once it has reached a time.
func (c *chapter) reword(at engine.Time) {
	title := text.Say("story.fold")
	opening := Wording{At: c.At, Title: title}
	detail := "story.fold.detail"
	if c.folds.nodes == 0 {
		detail = "story.fold.findings"
	}
	latest := Wording{At: at, Title: title, Detail: text.Say(detail, "count", c.folds.chapters, "nodes", c.folds.nodes, "for", at-c.At)}
	earlier := c.Wordings[min(1, len(c.Wordings)):]
	c.Wordings = append([]Wording{opening}, withLatest(earlier, latest, mostFoldWordings)...)
}

// netChanges is the last change of each node in a stretch, moved to a time.
func netChanges(stretch []record, at engine.Time) (changes []engine.Change) {
	var seen engine.NodeSet
	for _, rec := range slices.Backward(stretch) {
		for _, change := range slices.Backward(rec.Changes) {
			if !seen.Has(change.Node) {
				seen = seen.With(change.Node)
				change.At = at
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// Most of a story's memory is its log, which holds FewChapters at most unless a longer page has been asked for.
// It is then cut back to leastChapters. So the start of a page seldom moves, and what a viewer holds of it stays good.
const (
	FewChapters   = 28
	leastChapters = 20
)

// trim drops the distant past, once the log has too many chapters or has grown a quarter longer than a page.
func (r *recorder) trim() {
	dropped := 0
	if r.opens && !r.long && r.countChapters() > FewChapters {
		dropped = r.latestPage(leastChapters)
	}
	if most := mostMoments(r.size); len(r.log) >= most+most/4 {
		dropped = max(dropped, len(r.log)-most)
	}
	if dropped == 0 {
		return
	}
	r.opening = openingAfter(r.opening, r.log[:dropped])
	r.openingSides = sidesAfter(r.openingSides, r.log[:dropped])
	r.log = slices.Delete(r.log, 0, dropped)
	r.trimmed = true
}

// openingAfter is each node's role and state after a stretch.
func openingAfter(before []engine.Change, stretch []record) []engine.Change {
	after := slices.Clone(before)
	for _, rec := range stretch {
		for _, change := range rec.Changes {
			after[change.Node] = change
		}
	}
	return after
}

// sidesAfter is the partition after a stretch.
func sidesAfter(before []engine.NodeSet, stretch []record) []engine.NodeSet {
	for _, rec := range slices.Backward(stretch) {
		if sides := rec.sides(); sides != nil {
			return sides
		}
	}
	return before
}
