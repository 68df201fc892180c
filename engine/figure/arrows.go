package figure

import (
	"slices"
	"strings"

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
func (l *layout) label(m story.Message) string {
	contents := contentsOf(l.Protocol, m)
	if contents.Gist.Key != "" {
		return unmarked(l.Printer.Print(contents.Gist))
	}
	parts := []string{contents.Name}
	for _, field := range contents.Fields {
		if field.Key {
			// The space is one at which no line breaks.
			parts = append(parts, field.Name+"\u00a0"+unmarked(l.Printer.Print(field.Value)))
		}
	}
	return strings.Join(parts, " · ")
}

// tagsOf labels messages that leave one node together, with one tag for all that read alike.
// The tags are stacked before the point of departure, on the side where the arrows go.
func (l *layout) tagsOf(messages []story.Message, chapter story.MomentID, departure int) []Shape {
	label := l.label
	if len(distinct(messages, label)) > mostTags {
		label = func(m story.Message) string { return contentsOf(l.Protocol, m).Name }
	}
	var tags []Shape
	for _, m := range distinct(messages, label) {
		key := tagKey{chapter, label(m)}
		if len(l.Printer.Nodes) > crowd && l.tagged[key] && contentsOf(l.Protocol, m).Reply {
			continue
		}
		l.tagged[key] = true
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
			tone := l.Protocol.Messages[m.Message.Kind()].Tone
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

// distinct is the first message with each label.
func distinct(messages []story.Message, label func(story.Message) string) []story.Message {
	var firsts []story.Message
	var seen []string
	for _, m := range messages {
		if text := label(m); !slices.Contains(seen, text) {
			seen = append(seen, text)
			firsts = append(firsts, m)
		}
	}
	return firsts
}

// arrow draws a message that left at one place and ended at another, or that is still on its way.
func (l *layout) arrow(m story.Message, departure place, to Point) {
	l.taken = append(l.taken, boxOf(Shape{Kind: Lost, From: to}))
	l.arrows = append(l.arrows, Shape{
		Kind: arrowKind(l.Protocol, m), Tone: l.Protocol.Messages[m.Message.Kind()].Tone,
		From: Point{l.lane(m.From), departure.along}, To: to, At: departure.at, Moment: m.Arrival,
		Journey: &Journey{
			ID: m.ID, From: m.From, To: m.To, Kind: m.Message.Kind(), Sent: m.Sent, Arrives: m.Arrives, Landing: m.Landing,
			Says: l.Printer.Print(m.Message.Describe()), Chapter: departure.chapter,
		},
	})
}
