package figure

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/raft"
	"quorumlab/engine/scenario"
	"quorumlab/engine/story"
	"quorumlab/engine/text"
)

var widths = []int{MinWidth, 340, 480, 600, 800}

func tell(c *engine.Config, to engine.Time) story.Story {
	s, _ := story.NewTeller(*c, 4_000_000).Tell(story.Page{Viewer: to, To: to, Chapters: 100})
	return s
}

func draw(c *engine.Config, s story.Story, lang string, width int) Drawing {
	d := NewDiagram(s, Options{Protocol: c.Protocol, Printer: story.Printer(c, lang), Width: width})
	whole, last := d.Draw(s.Moments), d.Finish()
	whole.Shapes = append(whole.Shapes, last.Shapes...)
	whole.Length, whole.Next = last.Length, last.Next
	return whole
}

func parse(t *testing.T, file string) engine.Config {
	t.Helper()
	return enginetest.Config(t, raft.Protocol(), file)
}

// eachRun calls back with every ready scenario, and with a cluster of 25.
func eachRun(t *testing.T, check func(*testing.T, *engine.Config)) {
	for _, p := range catalog.Protocols() {
		for _, slug := range scenario.Gallery(p) {
			c := enginetest.Ready(t, p, slug)
			t.Run(p.Name+"/"+slug, func(t *testing.T) { check(t, &c) })
		}
	}
	c := parse(t, "nodes: 25\nduration: 3s\nscript: [1s kill leader, 2s partition n1 n3 n4]")
	t.Run("25 nodes", func(t *testing.T) { check(t, &c) })
}

func isLabel(s Shape) bool { return s.To == Point{} }

func checkApart(t *testing.T, where string, labels []Shape, width int) {
	t.Helper()
	boxes := make([]box, len(labels))
	for i, label := range labels {
		boxes[i] = boxOf(label)
		if label.Text != "" && (boxes[i].from[0] < -1 || boxes[i].to[0] > width+1 || boxes[i].from[1] < 0) {
			t.Fatalf("%s: %+v is cut off", where, label)
		}
		for j, other := range labels[:i] {
			if label.Text+other.Text != "" && boxes[i].overlaps(boxes[j]) {
				t.Fatalf("%s: %+v overlaps %+v", where, label, other)
			}
		}
	}
}

func TestNothingOverlaps(t *testing.T) {
	eachRun(t, func(t *testing.T, c *engine.Config) {
		s := tell(c, c.Duration)
		for _, lang := range []string{text.English, text.Chinese} {
			for _, width := range widths {
				d, where := draw(c, s, lang, width), fmt.Sprint(lang, " at ", width)
				if len(d.Captions) != len(s.Chapters) {
					t.Fatalf("%s: %d captions for %d chapters", where, len(d.Captions), len(s.Chapters))
				}
				labels := slices.DeleteFunc(slices.Clone(d.Shapes), func(s Shape) bool { return !isLabel(s) })
				checkApart(t, where, labels, width)
				if width > MinWidth {
					checkApart(t, where, d.Heads, width)
				}
				end := 0
				for _, caption := range d.Captions {
					if caption.Start < end {
						t.Fatalf("%s: %+v starts before %d", where, caption, end)
					}
					end = caption.Start + caption.Length
					room := box{Point{d.Margin, caption.Start}, Point{width, end}}
					for _, label := range labels {
						if label.Text != "" && boxOf(label).overlaps(room) {
							t.Fatalf("%s: %+v lies under %+v", where, label, caption)
						}
					}
				}
			}
		}
	})
}

func TestEveryMessageSlopesAndProgressNeverGoesBack(t *testing.T) {
	eachRun(t, func(t *testing.T, c *engine.Config) {
		d := draw(c, tell(c, c.Duration), text.English, 600)
		for _, s := range d.Shapes {
			if s.Journey != nil && s.To[1]-s.From[1] < shortestFlight {
				t.Fatalf("%+v is too flat", s)
			}
		}
		for i, p := range d.Progress[1:] {
			if before := d.Progress[i]; p.At < before.At || p.Reach < before.Reach {
				t.Fatalf("%+v follows %+v", p, before)
			}
		}
	})
}

func TestWhatIsDrawnStaysPut(t *testing.T) {
	c := parse(t, "script: [1s kill leader]")
	whole := tell(&c, 2*engine.Second)
	for _, width := range widths {
		final := draw(&c, whole, text.English, width)
		for i, m := range whole.Moments {
			part := whole
			part.Moments = whole.Moments[:i+1]
			early := draw(&c, part, text.English, width)
			for _, s := range early.Shapes {
				stays := func(other Shape) bool { return other.Kind == s.Kind && other.From == s.From && other.Text == s.Text }
				if !slices.ContainsFunc(final.Shapes, stays) {
					t.Fatalf("at width %d, %+v moved after %v", width, s, m.At)
				}
			}
			for i, caption := range early.Captions {
				if caption.Start != final.Captions[i].Start {
					t.Fatalf("at width %d, %+v moved after %v", width, caption, m.At)
				}
			}
		}
	}
}

func TestAFailoverHasItsMarks(t *testing.T) {
	c := parse(t, "script: [1s kill leader]")
	count := map[Kind]int{}
	var tags, waits []string
	for _, s := range draw(&c, tell(&c, 2*engine.Second), text.English, 800).Shapes {
		if s.At >= engine.Second {
			count[s.Kind]++
			if s.Kind == Wait && strings.HasSuffix(s.Text, "without a heartbeat") {
				waits = append(waits, s.Text)
			}
			if strings.HasPrefix(s.Text, "RequestVote") {
				tags = append(tags, s.Text)
			}
		}
	}
	if count[Dead] != 1 || count[Timeout] != 1 || count[Crown] != 1 || count[Leading] != 1 {
		t.Errorf("want one each of dead, timeout, crown and leading, got %v", count)
	}
	if len(waits) != 1 {
		t.Errorf("want one gap without a heartbeat, got %q", waits)
	}
	if count[Cross] != 1 || count[Lost] == 0 {
		t.Errorf("want crosses for the crash and for a message to the dead node, got %v", count)
	}
	if want := []string{"RequestVote · term\u00a02"}; !reflect.DeepEqual(tags, want) {
		t.Errorf("the broadcast is tagged %q, want %q", tags, want)
	}
}

func TestWrap(t *testing.T) {
	for words, want := range map[string][]string{
		"one two three":    {"one two", "three"},
		"没有心跳就开始选举":        {"没有心跳就", "开始选举"},
		"aaaaaaaaaaaaaaaa": {"aaaaaaaa", "aaaaaaaa"},
		"":                 nil,
	} {
		if got := wrap(words, 10, 50); !reflect.DeepEqual(got, want) {
			t.Errorf("wrap(%q) = %q, want %q", words, got, want)
		}
	}
}
