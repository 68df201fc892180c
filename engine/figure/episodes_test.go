package figure

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/story"
	"quorumlab/engine/text"
)

// stack does what web/client/story/stack.ts does.
func stack(parts []Drawing) Drawing {
	d := parts[0]
	d.Shapes, d.Captions, d.Progress, d.Next = []Shape{}, []Caption{}, nil, 0
	for _, part := range parts {
		top := d.Next
		for _, s := range part.Shapes {
			s.From[1] += top
			if !isLabel(s) {
				s.To[1] += top
			}
			begun := -1
			for i, other := range d.Shapes {
				if s.Moment == story.NoMoment && s.Journey == nil && other.Kind == s.Kind && other.From[0] == s.From[0] {
					begun = i
				}
			}
			if begun >= 0 {
				d.Shapes[begun].To = s.To
			} else {
				d.Shapes = append(d.Shapes, s)
			}
		}
		for _, caption := range part.Captions {
			caption.Start += top
			d.Captions = append(d.Captions, caption)
		}
		if n := len(d.Progress); n > 0 && len(part.Heads) > 0 {
			d.Progress = append(d.Progress, Advance{At: part.Progress[0].At - 1, Reach: d.Progress[n-1].Reach})
		}
		for _, advance := range part.Progress {
			d.Progress = append(d.Progress, Advance{At: advance.At, Reach: advance.Reach + top})
		}
		d.Length, d.Next = top+part.Length, top+part.Next
	}
	return d
}

// sortShapes puts a drawing's shapes in an order that does not depend on how it was made.
func sortShapes(d Drawing) {
	slices.SortFunc(d.Shapes, func(a, b Shape) int {
		if order := cmp.Or(a.From[1]-b.From[1], a.From[0]-b.From[0]); order != 0 {
			return order
		}
		first, _ := json.Marshal(a)
		second, _ := json.Marshal(b)
		return strings.Compare(string(first), string(second))
	})
}

func TestStackedPiecesAreTheWholeDrawing(t *testing.T) {
	pages, episodes := 0, 0
	check := func(t *testing.T, c *engine.Config) {
		for i, width := range widths {
			s := tell(c, c.Duration*engine.Time(i+1)/engine.Time(len(widths)))
			var parts []Drawing
			for _, episode := range s.Episodes() {
				d := NewDiagram(episode, Options{Protocol: c.Protocol, Printer: story.Printer(c, text.English), Width: width})
				pieces := episode.Pieces()
				for _, piece := range pieces[:len(pieces)-1] {
					parts = append(parts, d.Draw(piece.Moments))
				}
				parts = append(parts, d.Finish())
				episodes++
			}
			pages++
			got, want := stack(parts), draw(c, s, text.English, width)
			sortShapes(got)
			sortShapes(want)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s at width %d: %d pieces stack up to\n%+v\nand the whole is\n%+v", c.Protocol.Name, width, len(parts), got, want)
			}
		}
	}
	eachRun(t, check)
	for _, p := range catalog.Protocols() {
		for seed := range 6 {
			check(t, new(enginetest.RandomFaults(t, enginetest.Sized(p, 5+seed*seed/3), int64(seed))))
		}
	}
	if episodes < 2*pages {
		t.Errorf("%d pages have only %d episodes", pages, episodes)
	}
}
