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

	// leaving and ending are the messages that have yet to, in that order. underWay is those that never end.
	leaving, ending, underWay []*story.Message
	chapters                  []story.Chapter // those that have yet to open
	places                    map[story.MomentID]place
	tagged                    map[tagKey]bool
	inFlight                  int

	// Along time: the latest moment, the end of all that is drawn among the lanes, the end of the captions, and that of the latest gap.
	latest, filled, captionsEnd, gapEnd int
	// reached is the latest progress.
	reached Advance

	// taken is the marks, tags and arrowheads that a later label must keep clear of.
	taken []box

	// What the present piece has so far, apart from its lanes. While skipping is set, the arrows are left out.
	skipping             bool
	gaps, arrows, labels []Shape
	captions             []Caption
	progress             []Advance
}

func newLayout(s story.Story, o Options) *layout {
	o.Width = max(MinWidth, min(o.Width, MaxWidth))
	nodes := len(o.Printer.Nodes)
	l := &layout{
		Options: o, filled: markSize / 2, chapters: s.Chapters, reached: Advance{At: s.From, Reach: tail},
		places: make(map[story.MomentID]place, len(s.Messages)), tagged: map[tagKey]bool{}, taken: make([]box, 0, 2*len(s.Moments)),
	}
	if s.Continues {
		// Its gap comes at the very start. Until then, the lines stay where the episode before has left them.
		l.filled = -gapPadding
	} else {
		l.progress = append(l.progress, l.reached)
	}
	span := max(narrowestSpan, nodes*narrowestPitch, min(o.Width/2, o.Width-narrowestMargin))
	if o.Width-span >= narrowestMargin {
		l.lanes, l.margin = newLanes(o.Protocol, s, span-4), span
	} else {
		l.lanes = newLanes(o.Protocol, s, o.Width)
	}
	l.sortMessages(s.Messages)
	return l
}

func (l *layout) sortMessages(messages []story.Message) {
	l.leaving = make([]*story.Message, 0, len(messages))
	l.ending = make([]*story.Message, 0, len(messages))
	for i := range messages {
		m := &messages[i]
		if m.From == m.To {
			continue
		}
		if m.Departure != story.NoMoment {
			l.leaving = append(l.leaving, m)
		}
		if m.Arrival != story.NoMoment {
			l.ending = append(l.ending, m)
		} else {
			l.underWay = append(l.underWay, m)
		}
	}
	slices.SortStableFunc(l.leaving, func(a, b *story.Message) int { return int(a.Departure - b.Departure) })
	slices.SortStableFunc(l.ending, func(a, b *story.Message) int { return int(a.Arrival - b.Arrival) })
}

// traffic is the messages that leave at a moment, and those that end at it.
type traffic struct{ leaving, ending []*story.Message }

// takeTraffic is the traffic of the next moment.
func (l *layout) takeTraffic(id story.MomentID) traffic {
	leaving, ending := 0, 0
	for leaving < len(l.leaving) && l.leaving[leaving].Departure == id {
		leaving++
	}
	for ending < len(l.ending) && l.ending[ending].Arrival == id {
		ending++
	}
	t := traffic{l.leaving[:leaving], l.ending[:ending]}
	l.leaving, l.ending = l.leaving[leaving:], l.ending[ending:]
	return t
}

// takePiece hands over what has been drawn since the last piece.
func (l *layout) takePiece() Drawing {
	piece := Drawing{
		Width: l.Width, Margin: l.margin, Heads: []Shape{}, Shapes: slices.Concat(l.areas, l.lines, l.gaps, l.arrows, l.labels),
		Captions: append([]Caption{}, l.captions...), Progress: append([]Advance{}, l.progress...),
	}
	if piece.Shapes == nil {
		piece.Shapes = []Shape{}
	}
	l.forgetPiece()
	return piece
}

func (l *layout) forgetPiece() {
	l.areas, l.lines, l.gaps, l.arrows, l.labels = l.areas[:0], l.lines[:0], l.gaps[:0], l.arrows[:0], l.labels[:0]
	l.captions, l.progress = l.captions[:0], l.progress[:0]
}

// add places a moment, and draws what it brings.
func (l *layout) add(m story.Moment) {
	if m.Wait.Key != "" {
		l.addGap(m)
	}
	t := l.takeTraffic(m.ID)
	labels, delay := l.labelsOf(m, t)
	along := l.findPlace(m, t, labels)
	l.latest = along + delay
	if len(t.leaving) > 0 {
		l.places[m.ID] = place{l.latest, m.At, m.Chapter}
	}
	l.filled = max(l.filled, l.latest+markSize/2)
	for _, label := range labels {
		label.From[1] += along
		label.At, label.Moment = m.At, m.ID
		l.labels = append(l.labels, label)
		l.taken = append(l.taken, boxOf(label))
	}
	l.advance(m, along)
	if l.inFlight == 0 && m.At-1 > l.reached.At {
		// The lines stand still while nothing is in flight, and so give no hint of what is coming.
		l.progress = append(l.progress, Advance{At: m.At - 1, Reach: l.reached.Reach})
	}
	for _, message := range t.ending {
		departure, seen := l.places[message.Departure]
		if seen {
			l.inFlight--
		} else {
			departure = place{along - shortestFlight, m.At, m.Chapter}
		}
		l.arrow(*message, departure, Point{l.end(*message), along})
	}
	l.inFlight += len(t.leaving)
	reach := l.latest + 2
	if l.inFlight == 0 {
		reach = along + tail
	}
	l.reached = Advance{At: m.At, Reach: max(reach, l.reached.Reach)}
	l.progress = append(l.progress, l.reached)
}

// labelsOf is a moment's marks and tags, as they would lie if it were at 0 along time.
// Its messages leave after a delay if their tags would otherwise hide the arrow that has just come in.
func (l *layout) labelsOf(m story.Moment, t traffic) (labels []Shape, delay int) {
	labels = l.marksOf(m)
	var unannounced []*story.Message // those whose departure is not in the story
	for _, message := range t.ending {
		if message.Landing != engine.Delivered {
			labels = append(labels, Shape{Kind: Lost, Tone: view.Bad, From: Point{l.end(*message), 0}})
		}
		if _, seen := l.places[message.Departure]; !seen {
			unannounced = append(unannounced, message)
		}
	}
	tags := l.tagsOf(t.leaving, m.Chapter, 0)
	if len(tags) > 0 && len(t.ending) > 0 || touches(boxesOf(tags), boxesOf(labels), 0) {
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
func (l *layout) findPlace(m story.Moment, t traffic, labels []Shape) int {
	step := 7
	if len(l.Printer.Nodes) > crowd {
		step = 3
	}
	before := roomBefore(labels)
	along := max(l.latest+step, l.floor()+before)
	for _, message := range t.ending {
		along = max(along, l.places[message.Departure].along+shortestFlight)
	}
	boxes := boxesOf(labels)
	for touches(boxes, l.taken, along) {
		along += 2
	}
	for ; len(l.chapters) > 0 && l.chapters[0].ID <= m.ID; l.chapters = l.chapters[1:] {
		if l.chapters[0].ID == m.ID {
			along = l.placeCaption(l.caption(l.chapters[0]), along, before)
		}
	}
	for touches(boxes, l.taken, along) {
		along += 2
	}
	return along
}

// floor is the end of the latest thing that lies right across the lanes: a gap, or a caption where there is no margin.
func (l *layout) floor() int {
	if l.margin == 0 {
		return max(l.gapEnd, l.captionsEnd)
	}
	return l.gapEnd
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
	l.gapEnd = l.filled + gapPadding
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
