package figure

import "quorumlab/engine/story"

// Diagram lays out a story as a message diagram, with a lane for each node. It is given all the moments
// in order, and hands over what it has drawn a piece at a time. The first piece has the Heads.
//
// Time is spaced by events. The moments are taken in order, and each goes to the first place after the one
// before at which its arrows slope, its marks and tags touch no others, and its chapter's caption has room.
// Given the captions, a place thus depends only on the past, and what has been drawn stays put as the story grows.
type Diagram struct {
	layout *layout
	begun  bool
}

// NewDiagram prepares to draw a story.
func NewDiagram(s story.Story, o Options) *Diagram { return &Diagram{layout: newLayout(s, o)} }

// Skip finds the places of the next moments, and draws nothing of them.
func (d *Diagram) Skip(moments []story.Moment) {
	l := d.layout
	l.skipping = true
	for _, m := range moments {
		l.add(m)
	}
	l.skipping = false
	l.forgetPiece()
	d.begun = true
}

// Draw is the piece that the next moments add. Lines, areas and arrows are in the piece in which they end.
func (d *Diagram) Draw(moments []story.Moment) Drawing {
	l := d.layout
	for _, m := range moments {
		l.add(m)
	}
	piece := l.takePiece()
	if !d.begun {
		piece.Heads, piece.HeadLength = l.heads()
	}
	d.begun = true
	return piece
}

// Finish is the last piece, with all that has not ended. It alone has a Length and a Next.
func (d *Diagram) Finish() Drawing {
	l := d.layout
	length := max(l.filled+shortestFlight, l.captionsEnd)
	for _, m := range l.underWay {
		if departure, left := l.places[m.Departure]; left {
			// Its end lies beyond the drawing, where the lines have not come yet.
			l.arrow(*m, departure, Point{l.end(*m), length + tail})
		}
	}
	l.finish(length)
	piece := l.takePiece()
	piece.Length = length
	piece.Next = l.nextGap()
	return piece
}
