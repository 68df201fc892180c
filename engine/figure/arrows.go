package figure

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/story"
	"quorumlab/engine/view"
)

const (
	// shortestFlight is the least that an arrow moves along time, so that it is seen to slope.
	shortestFlight = 24
	// mostTags is how many different tags the messages of one moment get. Beyond that they are only named.
	mostTags = 2
	// crowd is the number of lanes beyond which like replies in a chapter share one tag, until the next gap.
	crowd = 9
)

func contentsOf(p *engine.Protocol, m story.Message) view.Contents {
	if inspectable, ok := m.Message.(engine.Inspectable); ok {
		return inspectable.Contents()
	}
	return view.Contents{Name: p.Messages[m.Message.Kind()].Name}
}

// arrowKind is Request or Reply.
func arrowKind(p *engine.Protocol, m story.Message) Kind {
	if contentsOf(p, m).Reply {
		return Reply
	}
	return Request
}

// label is a message's gist, or else its name and key fields.
func (l *layout) label(contents view.Contents) string {
	if contents.Gist.Key != "" {
		return unmarked(l.Printer.Print(contents.Gist))
	}
	label := contents.Name
	for _, field := range contents.Fields {
		if field.Key {
			// The last space is one at which no line breaks.
			label += " · " + field.Name + "\u00a0" + unmarked(l.Printer.Print(field.Value))
		}
	}
	return label
}

// tagsOf labels messages that leave one node together, with one tag for all that read alike.
// The tags are stacked before the point of departure, on the side where the arrows go.
func (l *layout) tagsOf(messages []*story.Message, chapter story.MomentID, departure int) []Shape {
	firsts := l.distinct(messages, l.label)
	if len(firsts) > mostTags {
		firsts = l.distinct(messages, func(contents view.Contents) string { return contents.Name })
	}
	var tags []Shape
	for _, m := range firsts {
		key := tagKey{chapter, m.label}
		if len(l.Printer.Nodes) > crowd {
			if l.tagged[key] && m.reply {
				continue
			}
			l.tagged[key] = true
		}
		lines := wrap(key.text, tagSize, l.span)
		width := 0
		for _, line := range lines {
			width = max(width, widthOf(line, tagSize))
		}
		offset := width/2 + markSize/2 + 1
		from := l.lane(m.From)
		fitsAfter, fitsBefore := from+offset+width/2 <= l.span, from-offset-width/2 >= 0
		if fitsBefore && (m.To < m.From || !fitsAfter) {
			offset = -offset
		}
		for _, line := range lines {
			tone := l.Protocol.Messages[m.Message.Message.Kind()].Tone
			tags = append(tags, Shape{Kind: Tag, Message: m.ID, Tone: tone, Text: line, From: Point{l.within(from+offset, width), 0}})
		}
	}
	for i := range tags {
		tags[i].From[1] = departure - (len(tags)-i)*tagLine + tagLine/2
	}
	return tags
}

// tagKey is a tag that a chapter has.
type tagKey struct {
	chapter story.MomentID
	text    string
}

// labelled is a message with the words of its tag.
type labelled struct {
	*story.Message
	label string
	reply bool
}

// distinct is the first message with each label.
func (l *layout) distinct(messages []*story.Message, label func(view.Contents) string) (firsts []labelled) {
	for _, m := range messages {
		contents := contentsOf(l.Protocol, *m)
		text := label(contents)
		if !slices.ContainsFunc(firsts, func(first labelled) bool { return first.label == text }) {
			firsts = append(firsts, labelled{m, text, contents.Reply})
		}
	}
	return firsts
}

// arrow draws a message that left at one place and ended at another, or that is still on its way.
func (l *layout) arrow(m story.Message, departure place, to Point) {
	l.taken = append(l.taken, boxOf(Shape{Kind: Lost, From: to}))
	if l.skipping {
		return
	}
	l.arrows = append(l.arrows, Shape{
		Kind: arrowKind(l.Protocol, m), Tone: l.Protocol.Messages[m.Message.Kind()].Tone,
		From: Point{l.lane(m.From), departure.along}, To: to, At: departure.at, Moment: m.Arrival,
		Journey: &Journey{
			ID: m.ID, From: m.From, To: m.To, Kind: m.Message.Kind(), Sent: m.Sent, Arrives: m.Arrives, Landing: m.Landing,
			Chapter: departure.chapter,
		},
	})
}
