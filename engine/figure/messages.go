package figure

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/story"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Options says how to draw a story.
type Options struct {
	Protocol *engine.Protocol
	// Printer gives the language and the names of the nodes.
	Printer text.Printer
	// Width is the room across the lanes, captions included. It is brought within MinWidth and MaxWidth.
	Width int
}

// The limits of a drawing's width.
const (
	MinWidth = 240
	MaxWidth = 2000
)

const (
	// A drawing has a margin if that can be narrowestMargin wide, and leave the lanes narrowestSpan in all and narrowestPitch each.
	narrowestMargin = 185
	narrowestSpan   = 130
	narrowestPitch  = 12
	// tail is how far the lines run past a moment that leaves nothing in flight.
	tail = 22
	// gapPadding is the room before and after the words of a gap.
	gapPadding = 5
	// gapLead is how far a gap may start before a caption in the margin ends. It is so little that
	// the caption never moves what comes after the gap, and an episode can be drawn by itself.
	gapLead = 3*gapPadding + tagLine + markSize/2 - captionLead
)

// Messages lays out a story as a message diagram, with a lane for each node.
//
// Time is spaced by events. The moments are taken in order, and each goes to the first place after the one
// before at which its arrows slope, its marks and tags touch no others, and its chapter's caption has room.
// Given the captions, a place thus depends only on the past, and what has been drawn stays put as the story grows.
func Messages(s story.Story, o Options) Drawing {
	l := newLayout(s, o)
	for _, m := range s.Moments {
		l.add(m)
	}
	length := max(l.filled+shortestFlight, l.captionsEnd)
	for _, m := range s.Messages {
		departure, left := l.places[m.Departure]
		if _, ended := l.places[m.Arrival]; left && !ended && m.From != m.To {
			// Its end lies beyond the drawing, where the lines have not come yet.
			l.arrow(m, departure, Point{l.end(m), length + tail})
		}
	}
	l.finish(length)
	if s.Continues {
		// Until its first moment, the lines stay where the episode before has left them.
		l.progress = l.progress[1:]
	}
	heads, headLength := l.heads()
	return Drawing{
		Width: l.Width, Length: length, Next: l.nextGap(), Margin: l.margin, Heads: heads, HeadLength: headLength,
		Shapes:   append([]Shape{}, slices.Concat(l.areas, l.lines, l.gaps, l.arrows, l.labels)...),
		Captions: l.captions, Progress: l.progress,
	}
}

// place is where and when a moment's messages leave.
type place struct {
	along   int
	at      engine.Time
	chapter story.MomentID
}

// layout is a drawing in the making.
type layout struct {
	Options
	*lanes
	margin int // where the captions start

	leaving, ending map[story.MomentID][]story.Message
	unplaced        map[story.MomentID]Caption
	places          map[story.MomentID]place
	tagged          map[tagKey]bool
	inFlight        int

	// Along time: the latest moment, the end of all that is drawn among the lanes, and the end of the captions.
	latest, filled, captionsEnd int

	// taken is the marks, tags and arrowheads that a later label must keep clear of.
	taken []box

	gaps, arrows, labels []Shape
	captions             []Caption
	progress             []Advance
}

func newLayout(s story.Story, o Options) *layout {
	o.Width = max(MinWidth, min(o.Width, MaxWidth))
	nodes := len(o.Printer.Nodes)
	l := &layout{
		Options: o, filled: markSize / 2, captions: []Caption{},
		leaving: map[story.MomentID][]story.Message{}, ending: map[story.MomentID][]story.Message{},
		unplaced: map[story.MomentID]Caption{}, places: map[story.MomentID]place{}, tagged: map[tagKey]bool{},
		progress: []Advance{{At: s.From, Reach: tail}},
	}
	if s.Continues {
		// Its gap comes at the very start.
		l.filled = -gapPadding
	}
	span := max(narrowestSpan, nodes*narrowestPitch, min(o.Width/2, o.Width-narrowestMargin))
	if o.Width-span >= narrowestMargin {
		l.lanes, l.margin = newLanes(o.Protocol, s, span-4), span
	} else {
		l.lanes = newLanes(o.Protocol, s, o.Width)
	}
	for _, m := range s.Messages {
		if m.From != m.To {
			l.leaving[m.Departure] = append(l.leaving[m.Departure], m)
			l.ending[m.Arrival] = append(l.ending[m.Arrival], m)
		}
	}
	for _, c := range s.Chapters {
		l.unplaced[c.ID] = l.caption(c)
	}
	return l
}

// add places a moment, and draws what it brings.
func (l *layout) add(m story.Moment) {
	if m.Wait.Key != "" {
		l.addGap(m)
	}
	labels, delay := l.labelsOf(m)
	along := l.findPlace(m, labels)
	l.latest = along + delay
	l.places[m.ID] = place{l.latest, m.At, m.Chapter}
	l.filled = max(l.filled, l.latest+markSize/2)
	for _, label := range labels {
		label.From[1] += along
		label.At, label.Moment = m.At, m.ID
		l.labels = append(l.labels, label)
		l.taken = append(l.taken, boxOf(label))
	}
	l.advance(m, along)
	if last := l.progress[len(l.progress)-1]; l.inFlight == 0 && m.At-1 > last.At {
		// The lines stand still while nothing is in flight, and so give no hint of what is coming.
		last.At = m.At - 1
		l.progress = append(l.progress, last)
	}
	for _, message := range l.ending[m.ID] {
		departure, seen := l.places[message.Departure]
		if seen {
			l.inFlight--
		} else {
			departure = place{along - shortestFlight, m.At, m.Chapter}
		}
		l.arrow(message, departure, Point{l.end(message), along})
	}
	l.inFlight += len(l.leaving[m.ID])
	reach := l.latest + 2
	if l.inFlight == 0 {
		reach = along + tail
	}
	reach = max(reach, l.progress[len(l.progress)-1].Reach)
	l.progress = append(l.progress, Advance{At: m.At, Reach: reach})
}

// labelsOf is a moment's marks and tags, as they would lie if it were at 0 along time.
// Its messages leave after a delay if their tags would otherwise hide the arrow that has just come in.
func (l *layout) labelsOf(m story.Moment) (labels []Shape, delay int) {
	labels = l.marksOf(m)
	var unannounced []story.Message // those whose departure is not in the story
	for _, message := range l.ending[m.ID] {
		if message.Landing != engine.Delivered {
			labels = append(labels, Shape{Kind: Lost, Tone: view.Bad, From: Point{l.end(message), 0}})
		}
		if _, seen := l.places[message.Departure]; !seen {
			unannounced = append(unannounced, message)
		}
	}
	tags := l.tagsOf(l.leaving[m.ID], m.Chapter, 0)
	if len(tags) > 0 && len(l.ending[m.ID]) > 0 || touches(boxesOf(tags), boxesOf(labels), 0) {
		delay = len(tags)*tagLine + 1
		if len(labels) > 0 {
			delay += markSize / 2
		}
		for i := range tags {
			tags[i].From[1] += delay
		}
	}
	labels = append(labels, tags...)
	return append(labels, l.tagsOf(unannounced, m.Chapter, min(-shortestFlight, -roomBefore(labels)))...), delay
}

// findPlace is the first place along time that has room for a moment. It places the caption of a chapter that the moment opens.
func (l *layout) findPlace(m story.Moment, labels []Shape) int {
	step := 7
	if len(l.Printer.Nodes) > crowd {
		step = 3
	}
	before := roomBefore(labels)
	along := max(l.latest+step, l.floor()+before)
	for _, message := range l.ending[m.ID] {
		along = max(along, l.places[message.Departure].along+shortestFlight)
	}
	boxes := boxesOf(labels)
	for touches(boxes, l.taken, along) {
		along += 2
	}
	if caption, opens := l.unplaced[m.ID]; opens {
		along = l.placeCaption(caption, along, before)
	}
	for touches(boxes, l.taken, along) {
		along += 2
	}
	return along
}

// floor is the end of the latest thing that lies right across the lanes: a gap, or a caption where there is no margin.
func (l *layout) floor() int {
	floor := 0
	if len(l.gaps) > 0 {
		floor = l.gaps[len(l.gaps)-1].To[1] + gapPadding
	}
	if l.margin == 0 {
		floor = max(floor, l.captionsEnd)
	}
	return floor
}

// nextGap is where a gap would start, if one came now.
func (l *layout) nextGap() int {
	if l.margin > 0 {
		return max(l.filled+gapPadding, l.captionsEnd-gapLead)
	}
	return l.filled + gapPadding
}

// addGap folds the wait before a moment into a labelled band.
func (l *layout) addGap(m story.Moment) {
	start := l.nextGap()
	clear(l.tagged)
	end := start + gapPadding
	for _, line := range wrap(unmarked(l.Printer.Print(m.Wait)), tagSize, l.span) {
		l.labels = append(l.labels, Shape{Kind: Wait, Text: line, From: Point{l.span / 2, end + tagLine/2}, At: m.At, Moment: m.ID})
		end += tagLine
	}
	l.filled = end + gapPadding
	l.gaps = append(l.gaps, Shape{Kind: Gap, From: Point{0, start}, To: Point{l.span, l.filled}, At: m.At, Moment: m.ID})
}

// roomBefore is how far a moment's labels reach back from it.
func roomBefore(labels []Shape) int {
	room := markSize / 2
	for _, label := range labels {
		room = max(room, -boxOf(label).from[1])
	}
	return room
}

func boxesOf(labels []Shape) []box {
	boxes := make([]box, len(labels))
	for i, label := range labels {
		boxes[i] = boxOf(label)
	}
	return boxes
}

// touches reports whether any of the labels, moved along time, would overlap one of those placed.
func touches(labels, placed []box, along int) bool {
	// Labels are placed nearly in order of time, so only the latest can be in the way.
	const latest = 120
	for _, label := range labels {
		label.from[1] += along
		label.to[1] += along
		for _, other := range placed[max(0, len(placed)-latest):] {
			if label.overlaps(other) {
				return true
			}
		}
	}
	return false
}
