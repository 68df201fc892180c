package enginetest

import (
	"reflect"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/story"
	"quorumlab/engine/text"
)

const pageLength = 40 // in chapters

// checkStory holds a run's story to its promises: in full, and as a viewer gets it.
func checkStory(t *testing.T, c engine.Config) {
	t.Helper()
	whole := story.Of(c, story.Options{To: c.Duration})
	CheckStory(t, &c, whole)
	told := 0
	for _, m := range whole.Moments {
		told += len(m.Events)
	}
	if noted := len(engine.Run(c).Events); told != noted {
		t.Errorf("the story tells %d events of the run's %d", told, noted)
	}

	last := story.Page{Viewer: c.Duration, To: c.Duration, Chapters: pageLength, Why: &story.Why{}}
	replayed, why := story.NewTeller(c, engine.MaxSteps).Tell(last)
	CheckStory(t, &c, replayed)
	if watched, watchedWhy := tellLive(t, c).Tell(last); !reflect.DeepEqual(watched, replayed) || !reflect.DeepEqual(watchedWhy, why) {
		t.Error("the story of a run that was given its commands live differs from that of its replay")
	}
}

// tellLive gives a Teller the commands one by one, each after it has told of a future without it.
func tellLive(t *testing.T, c engine.Config) *story.Teller {
	t.Helper()
	teller := story.NewTeller(withoutScript(c), engine.MaxSteps)
	for i, command := range c.Script {
		page, _ := teller.Tell(story.Page{Viewer: command.At, To: command.At + c.Protocol.Duration/8, Chapters: pageLength, Why: &story.Why{}})
		checkOrder(t, page)
		teller.Fork(c.Script[:i+1], command.At)
	}
	return teller
}

// CheckStory checks that a story is in order, and that all of it prints in every language.
func CheckStory(t *testing.T, c *engine.Config, s story.Story) {
	t.Helper()
	checkOrder(t, s)
	var texts []text.Text
	for _, m := range s.Moments {
		texts = append(texts, m.Wait)
	}
	for _, chapter := range s.Chapters {
		for _, wording := range chapter.Wordings {
			texts = append(texts, wording.Title, story.ByViewer(wording.Title), wording.Detail)
		}
	}
	checkText(t, c, texts...)
}

// checkOrder checks that causes precede their effects, and that whatever is referred to is there.
func checkOrder(t *testing.T, s story.Story) {
	t.Helper()
	chapters := map[story.MomentID]bool{}
	for _, c := range s.Chapters {
		chapters[c.ID] = true
		if !slices.IsSortedFunc(c.Wordings, func(a, b story.Wording) int { return int(a.At - b.At) }) || c.Wordings[0].At > c.At {
			t.Fatalf("the wordings of chapter %d are out of order", c.ID)
		}
	}
	times := map[story.MomentID]engine.Time{}
	previous := story.Moment{ID: story.NoMoment, At: s.From}
	for _, m := range s.Moments {
		if m.ID <= previous.ID || m.At < previous.At || m.At > s.To || !chapters[m.Chapter] {
			t.Fatalf("moment %+v is out of place after %+v", m, previous)
		}
		for _, cause := range m.Causes {
			if _, earlier := times[cause]; !earlier {
				t.Fatalf("moment %d has the cause %d, which is not before it", m.ID, cause)
			}
		}
		times[m.ID] = m.At
		previous = m
	}
	for _, m := range s.Messages {
		if at, found := times[m.Departure]; m.Departure != story.NoMoment && (!found || at != m.Sent) {
			t.Fatalf("message %+v did not leave at its departure", m)
		}
		if at, found := times[m.Arrival]; m.Arrival != story.NoMoment && (!found || at < m.Arrives) {
			t.Fatalf("message %+v was handled before it arrived", m)
		}
	}
}
