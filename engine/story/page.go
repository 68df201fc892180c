package story

import (
	"cmp"
	"slices"
	"sort"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// tell is the page that ends at the present, and the answer to its question.
func (r *recorder) tell(p Page) (Story, Chain) {
	r.landLosses()
	start := r.fit(r.latestPage(p.Chapters))
	s := r.page(start, p.Spare)
	if p.Why == nil {
		return s, Chain{Chapter: NoMoment}
	}
	r.addCauses(&s, start)
	return s, r.answer(*p.Why, p.Viewer, &s, start)
}

// latestPage is where in the log the last few chapters begin. A page never starts in the middle of an instant.
func (r *recorder) latestPage(chapters int) int {
	least := max(0, len(r.log)-mostMoments(r.size))
	if least == 0 && !r.trimmed && r.countChapters() <= chapters {
		return 0
	}
	start := least
	for i := len(r.log) - 1; i >= least && chapters > 0; i-- {
		if r.log[i].opensChapter() {
			start = i
			chapters--
		}
	}
	for start > 0 && r.log[start-1].At == r.log[start].At {
		start--
	}
	return start
}

func (m *moment) opensChapter() bool { return m.matters() && m.chapter.ID == m.ID }

func (m *memory) countChapters() (count int) {
	for _, rec := range m.log {
		if rec.opensChapter() {
			count++
		}
	}
	return count
}

// since is where in the log a time begins.
func (r *recorder) since(at engine.Time) int {
	return sort.Search(len(r.log), func(i int) bool { return r.log[i].At >= at })
}

// page is the story from a place in the log to the present, without causes. It reuses the lists of a spare one.
func (r *recorder) page(start int, spare Story) Story {
	s := Story{
		To: r.sim.Now(), From: r.sim.Now(), Earlier: start > 0 || r.trimmed,
		Opening: openingAfter(r.opening, r.log[:start]),
	}
	stretch := r.log[start:]
	if len(stretch) == 0 {
		return s
	}
	s.From = stretch[0].At
	s.Moments = slices.Grow(spare.Moments[:0], len(stretch))
	s.Messages = spare.Messages[:0]
	s.Chapters = spare.Chapters[:0]
	for _, rec := range stretch {
		m := Moment{
			ID: rec.ID, At: rec.At, Node: rec.Node, Lineage: rec.Lineage, Chapter: s.place(rec.moment),
			Timeout: rec.Timeout, Changes: rec.Changes, Events: rec.Events, Sides: rec.sides(),
		}
		if rec.endsFold() {
			m.Wait = rec.chapter.folds.wait
		}
		s.Moments = append(s.Moments, m)
		if rec.via != nil {
			s.Messages = append(s.Messages, Message{rec.via.Flight, r.idIn(start, rec.via.departure.ID), rec.ID})
		}
	}
	if sides := sidesAfter(r.openingSides, r.log[:start+1]); len(sides) > 1 {
		s.Moments[0].Sides = sides
	}
	var underWay []Message
	for m := range r.post.underWay {
		if !m.shown || m.surplus || r.hasVanished(m) {
			continue
		}
		if departure := r.idIn(start, m.departure.ID); departure != NoMoment {
			underWay = append(underWay, Message{m.Flight, departure, NoMoment})
		}
	}
	if r.whole == nil {
		underWay = soonest(underWay)
	}
	s.Messages = append(s.Messages, underWay...)
	slices.SortFunc(s.Messages, func(a, b Message) int { return cmp.Compare(a.ID, b.ID) })
	r.labelWaits(&s, stretch)
	return s
}

// labelWaits measures each wait between two moments that there is something to see of. A moment with only a single event breaks none.
func (r *recorder) labelWaits(s *Story, stretch []record) {
	sends := make([]bool, len(stretch))
	for _, m := range s.Messages {
		if i, found := findIn(stretch, m.Departure); found {
			sends[i] = true
		}
	}
	since := s.From
	for i, rec := range stretch {
		isFoldEnd := rec.endsFold()
		if !isFoldEnd && !rec.opensChapter() && len(rec.Changes) == 0 && rec.via == nil && !sends[i] {
			continue
		}
		if !isFoldEnd {
			s.Moments[i].Wait = r.wait(rec.moment, rec.At-since)
		}
		since = rec.At
	}
}

// place adds a moment's chapter or new wording to the story, and returns the chapter's ID. A moment
// whose own chapter is on an earlier page, or that was routine until later, goes with the one before it.
func (s *Story) place(m *moment) MomentID {
	if !m.matters() && len(s.Chapters) == 0 {
		return NoMoment
	}
	if m.opensChapter() || len(s.Chapters) == 0 {
		c := m.chapter.Chapter
		c.Wordings = slices.Clip(c.Wordings)
		s.Chapters = append(s.Chapters, c)
		for i := range s.Moments {
			if s.Moments[i].Chapter != NoMoment {
				break
			}
			s.Moments[i].Chapter = c.ID
		}
	}
	if m.matters() {
		if c := s.chapter(m.chapter.ID); c != nil {
			if m.wording != nil {
				c.Wordings = append(c.Wordings, *m.wording)
			}
			return c.ID
		}
	}
	return s.Chapters[len(s.Chapters)-1].ID
}

// chapter finds a chapter by its ID, or returns nil.
func (s *Story) chapter(id MomentID) *Chapter {
	i, found := slices.BinarySearchFunc(s.Chapters, id, func(c Chapter, id MomentID) int { return int(c.ID - id) })
	if !found {
		return nil
	}
	return &s.Chapters[i]
}

// idIn is a moment's ID if it is in the log from some place on, and otherwise NoMoment.
func (r *recorder) idIn(start int, id MomentID) MomentID {
	if i, found := r.find(id); found && i >= start && !r.isFolded(i) {
		return id
	}
	return NoMoment
}

// addCauses gives its causes to each moment of the page that starts at a place in the log.
func (r *recorder) addCauses(s *Story, start int) {
	for i := range s.Moments {
		s.Moments[i].Causes = r.causesIn(start, r.log[start+i].moment)
	}
}

// causesIn is those of a moment's causes that are in the log from some place on. A fold stands for all that is in it.
func (r *recorder) causesIn(start int, m *moment) (ids []MomentID) {
	for _, id := range m.causes() {
		if i, found := r.find(id); i >= start && (found || r.isFolded(i)) && r.log[i].ID < m.ID {
			ids = append(ids, r.log[i].ID)
		}
	}
	return slices.Compact(ids)
}

// wait labels the gap before a moment, if that is long beside the time that a message takes.
func (r *recorder) wait(m *moment, gap engine.Time) text.Text {
	if gap <= 2*engine.LongestDelay(r.sim.Config.Settings) {
		return text.Text{}
	}
	if m.opensChapter() && m.chapter.wait.Key != "" {
		return text.Say(m.chapter.wait.Key, append([]any{"for", gap}, m.chapter.wait.Args...)...)
	}
	// A wait for a timer is part of the story, and any other is worth a label only if it is longer.
	if cruise := r.sim.Config.Protocol.Cruise; gap < cruise/2 || gap < 2*cruise && !m.Timeout {
		return text.Text{}
	}
	return text.Say("story.wait", "for", gap)
}
