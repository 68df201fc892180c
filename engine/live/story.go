package live

import (
	"cmp"
	"slices"
	"sync"

	"quorumlab/engine"
	"quorumlab/engine/story"
)

// The chapters on a page of the story.
const (
	usualChapters = story.FewChapters
	mostChapters  = 100
)

// StoryRequest asks for a page of one cluster's story.
type StoryRequest struct {
	// Cluster counts from 0.
	Cluster int `json:"cluster"`
	// To is where the page ends: for the latest page, the end of the viewer's latest frame.
	// If the next frame has been played meanwhile, the page ends with that.
	To engine.Time `json:"to"`
	// Earlier is set on a page that the viewer only looks back at. The latest stays cached.
	Earlier bool `json:"earlier,omitzero"`
	// Chapters is the most that the page holds.
	Chapters int `json:"chapters,omitzero"`
	// Width is that of the drawing, in pixels of a page whose text is 14 pixels high.
	Width int `json:"width"`
	// Yours is the time from which the commands are the viewer's own, and are told as such.
	Yours *engine.Time `json:"yours,omitzero"`
	// Why is answered as of the viewer's position.
	Why *story.Why `json:"why,omitzero"`
	// Held is the keys of the pieces that the viewer has, and need not be sent again.
	Held []string `json:"held,omitzero"`
}

// StoryPage is a page of the story, printed. Everything on it has a time, so that a viewer can hide its future.
type StoryPage struct {
	From engine.Time `json:"from"`
	// Earlier is set when the run has chapters before these.
	Earlier bool `json:"earlier,omitzero"`
	// UnderWay is set when a message on the page has not yet ended its journey.
	UnderWay bool         `json:"underWay,omitzero"`
	Pieces   []StoryPiece `json:"pieces"`
	Why      *Chain       `json:"why,omitzero"`
}

// Chain is story.Chain, printed.
type Chain struct {
	Chapter  story.MomentID   `json:"chapter"`
	Moments  []story.MomentID `json:"moments"`
	Messages []uint64         `json:"messages"`
	Chapters []story.MomentID `json:"chapters"`
	// Origins is the titles of the commands with which it began, where those are on an earlier page.
	Origins []string `json:"origins"`
}

// spareStories holds the lists of pages that have been printed. Most of a page is only looked at, to find that the viewer holds it.
var spareStories = sync.Pool{New: func() any { return new(story.Story) }}

// Story is a page of a cluster's story. It leaves the Player's position alone.
func (p *Player) Story(pos Position, r StoryRequest, lang string) (StoryPage, error) {
	if err := p.checkMoment(r.Cluster, r.To); err != nil {
		return StoryPage{}, err
	}
	c := &p.run[r.Cluster]
	if r.Why != nil && r.Why.Node != nil && (*r.Why.Node < 0 || int(*r.Why.Node) >= len(c.Nodes)) {
		return StoryPage{}, story.Words.Error("no-node", "number", int(*r.Why.Node))
	}
	clear(p.counters[:])
	r.Chapters = min(mostChapters, cmp.Or(max(0, r.Chapters), usualChapters))
	teller := p.narratorFor(r)
	spare := spareStories.Get().(*story.Story)
	defer spareStories.Put(spare)
	told, chain := teller.Tell(story.Page{Viewer: pos.At, To: r.To, Chapters: r.Chapters, Why: r.Why, Spare: *spare})
	*spare = told

	episodes := told.Episodes()
	page := StoryPage{From: told.From, Earlier: told.Earlier}
	page.UnderWay = slices.ContainsFunc(told.Messages, func(m story.Message) bool { return m.Arrival == story.NoMoment && m.From != m.To })
	printer := pagePrinter{printer: newStoryPrinter(c, lang), request: r, painter: newPainter(teller.Sim(), engine.Nobody)}
	printer.pieces = make([]StoryPiece, 0, len(told.Chapters)+2*len(episodes))
	for _, episode := range episodes {
		printer.addEpisode(episode)
	}
	page.Pieces = printer.pieces
	if r.Why != nil {
		chain.Origins = r.addressViewer(chain.Origins)
		page.Why = printer.chain(chain, told.From)
	}
	return page, nil
}

func (p *Player) checkMoment(cluster int, at engine.Time) error {
	if cluster < 0 || cluster >= len(p.run) {
		return words.Error("no-cluster", "number", cluster+1)
	}
	return Position{At: at}.Check()
}

// teller is a cluster's Teller, which the Player keeps from its first use on.
func (p *Player) teller(cluster int) *story.Teller {
	if p.tellers[cluster] == nil {
		p.tellers[cluster] = story.NewTeller(p.run[cluster], restSteps)
	}
	return p.tellers[cluster]
}

// forkReplays tells the Tellers and the counters of traffic that the run has a new script from the present on.
func (p *Player) forkReplays() {
	for i, c := range p.run {
		p.counters[i].Fork(p.now)
		if p.tellers[i] != nil {
			p.tellers[i].Fork(c.Script, p.now)
		}
	}
}

// isViewers reports whether a chapter tells of one of the viewer's own commands.
func (r StoryRequest) isViewers(c story.Chapter) bool {
	return c.Command && r.Yours != nil && c.At >= *r.Yours
}

// addressViewer rewords the viewer's own commands as such.
func (r StoryRequest) addressViewer(chapters []story.Chapter) []story.Chapter {
	chapters = slices.Clone(chapters)
	for i, c := range chapters {
		if r.isViewers(c) {
			wording := c.Wordings[0]
			wording.Title = story.ByViewer(wording.Title)
			chapters[i].Wordings = []story.Wording{wording}
		}
	}
	return chapters
}

func newStoryPrinter(c *engine.Config, lang string) *printer {
	p := newPrinter(c.Protocol, c.Names(c.All()), lang)
	p.Catalogs = append(p.Catalogs, story.Words)
	return p
}

// chain prints a Chain for a page that starts at some time.
func (p *printer) chain(in story.Chain, from engine.Time) *Chain {
	out := &Chain{
		Chapter: in.Chapter, Origins: []string{},
		Moments:  append([]story.MomentID{}, in.Moments...),
		Messages: append([]uint64{}, in.Messages...),
		Chapters: append([]story.MomentID{}, in.Chapters...),
	}
	for _, command := range in.Origins {
		if command.At < from {
			out.Origins = append(out.Origins, p.Print(command.Wordings[0].Title))
		}
	}
	return out
}
