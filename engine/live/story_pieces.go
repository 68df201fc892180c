package live

import (
	"hash/fnv"
	"slices"
	"strconv"

	"quorumlab/engine/figure"
	"quorumlab/engine/story"
)

// StoryPiece is a story.Piece, printed. A viewer puts a page's pieces together: it lowers each by the
// Next of all before it, and joins the lines and areas that run on from one episode into the next.
type StoryPiece struct {
	// Key is the same for two pieces only if all else is.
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

// pagePrinter prints the pieces of a page that its viewer lacks.
type pagePrinter struct {
	*printer
	request StoryRequest
	painter *painter
	pieces  []StoryPiece
}

// addEpisode adds an episode's pieces. Those that the viewer holds are laid out only if a later one is wanted.
func (p *pagePrinter) addEpisode(episode story.Story) {
	pieces := episode.Pieces()
	var diagram *figure.Diagram
	placed := 0
	for i, piece := range pieces {
		out := StoryPiece{Key: p.key(episode, piece)}
		if !slices.Contains(p.request.Held, out.Key) {
			if diagram == nil {
				diagram = p.newDiagram(episode)
			}
			for _, held := range pieces[placed:i] {
				diagram.Skip(held.Moments)
			}
			placed = i + 1
			if placed < len(pieces) {
				out.Drawing = new(diagram.Draw(piece.Moments))
			} else {
				out.Drawing = new(diagram.Finish())
			}
			out.Events = p.events(piece.Moments)
		}
		p.pieces = append(p.pieces, out)
	}
}

// key covers a piece, and all that the viewer has asked about how it is printed.
func (p *pagePrinter) key(episode story.Story, piece story.Piece) string {
	own := 0
	for _, c := range episode.Chapters {
		isLater := len(piece.Moments) > 0 && c.ID > piece.Moments[0].ID
		if p.request.isViewers(c) && !isLater {
			own++
		}
	}
	digest := fnv.New64a()
	printing := p.Lang + " " + strconv.Itoa(own) + " "
	_, _ = digest.Write(strconv.AppendInt([]byte(printing), int64(p.request.Width), 10)) // it never fails
	return strconv.FormatUint(digest.Sum64()^piece.Digest, 36)
}

func (p *pagePrinter) newDiagram(episode story.Story) *figure.Diagram {
	episode.Chapters = p.request.addressViewer(episode.Chapters)
	return figure.NewDiagram(episode, figure.Options{Protocol: p.painter.sim.Config.Protocol, Printer: p.Printer, Width: p.request.Width})
}

func (p *pagePrinter) events(moments []story.Moment) (events []StoryEvent) {
	for _, m := range moments {
		for _, e := range m.Events {
			events = append(events, StoryEvent{p.event(p.painter.event(e)), m.Chapter})
		}
	}
	return events
}
