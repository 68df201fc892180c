package live

import (
	"hash/fnv"
	"slices"
	"strconv"

	"quorumlab/engine"
	"quorumlab/engine/figure"
	"quorumlab/engine/story"
)

// Episode is a stretch of a page that is drawn by itself. A viewer stacks a page's episodes,
// each at the Next of the one before, and joins the lines and areas that run on from one into the next.
type Episode struct {
	// Key is the same for two episodes only if all else is.
	Key string `json:"key"`
	// Drawing and Events are left out if the viewer holds them.
	Drawing *figure.Drawing `json:"drawing,omitzero"`
	Events  []StoryEvent    `json:"events,omitzero"`
}

// StoryEvent is one of a chapter's single events.
type StoryEvent struct {
	Event
	Chapter story.MomentID `json:"chapter"`
}

// episodeKey covers an episode, and all that the viewer has asked about how it is printed.
func episodeKey(episode story.Story, r StoryRequest, lang string) string {
	own := 0
	for _, c := range episode.Chapters {
		if r.isViewers(c) {
			own++
		}
	}
	digest := fnv.New64a()
	printing := lang + " " + strconv.Itoa(r.Width) + " " + strconv.Itoa(own)
	_, _ = digest.Write([]byte(printing)) // it never fails
	return strconv.FormatUint(digest.Sum64()^episode.Digest(), 36)
}

// episode prints an episode, unless the viewer holds it. The simulator only tells the kinds of its events.
func (p *printer) episode(in story.Story, sim *engine.Sim, r StoryRequest) Episode {
	out := Episode{Key: episodeKey(in, r, p.Lang)}
	if slices.Contains(r.Held, out.Key) {
		return out
	}
	in.Chapters = r.addressViewer(in.Chapters)
	out.Drawing = new(figure.Messages(in, figure.Options{Protocol: sim.Config.Protocol, Printer: p.Printer, Width: r.Width}))
	painter := newPainter(sim, engine.Nobody)
	for _, m := range in.Moments {
		for _, e := range m.Events {
			out.Events = append(out.Events, StoryEvent{p.event(painter.event(e)), m.Chapter})
		}
	}
	return out
}

// dropCutEpisode leaves out the start of a page where that is the end of an earlier episode, which would have to
// be drawn anew whenever the page moved on. It does not if that would take a third of the chapters, or part of one.
func dropCutEpisode(episodes []story.Story, chapters int) []story.Story {
	if !episodes[0].Earlier {
		return episodes
	}
	dropped := 0
	for i := 1; i < len(episodes); i++ {
		dropped += len(episodes[i-1].Chapters)
		if 3*dropped > chapters {
			break
		}
		if isSelfContained(episodes[i:]) {
			return episodes[i:]
		}
	}
	return episodes
}

// isSelfContained reports whether no moment of some episodes belongs to a chapter before them.
func isSelfContained(episodes []story.Story) bool {
	first := episodes[0].Moments[0].ID
	for _, episode := range episodes {
		if slices.ContainsFunc(episode.Moments, func(m story.Moment) bool { return m.Chapter < first }) {
			return false
		}
	}
	return true
}
