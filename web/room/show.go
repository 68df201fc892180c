package room

import (
	"cmp"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/lessons"
	"quorumlab/web/api"
)

// beat is how far the presenter has taken a lesson's step.
type beat string

const (
	beatSet       beat = ""
	beatAsked     beat = "asked"
	beatPlayed    beat = "played"
	beatExplained beat = "explained"
)

// showing is what an item names in the course. A lesson's recap has no step.
type showing struct {
	lesson    *lessons.Lesson
	place     string
	step      *lessons.Step
	challenge *lessons.Challenge
}

func locate(course *lessons.Course, item string) (on showing) {
	kind, rest, _ := strings.Cut(item, "/")
	slug, place, _ := strings.Cut(rest, "/")
	if kind == "challenges" {
		on.challenge = course.Challenge(rest)
	}
	if lesson := course.Lesson(slug); kind == "lessons" && lesson != nil {
		if place = cmp.Or(place, lesson.Steps[0].ID); slices.Contains(places(lesson), place) {
			on.lesson, on.place, on.step = lesson, place, lesson.Step(place)
		}
	}
	return on
}

func places(lesson *lessons.Lesson) (ids []string) {
	for _, step := range lesson.Steps {
		ids = append(ids, step.ID)
	}
	if len(lesson.Text.Part(lessons.RecapID)) > 0 {
		ids = append(ids, lessons.RecapID)
	}
	return ids
}

// neighbour is the item so many places further on in the lesson, or "".
func (on showing) neighbour(offset int) string {
	ids := places(on.lesson)
	if i := slices.Index(ids, on.place) + offset; i >= 0 && i < len(ids) {
		return "lessons/" + on.lesson.Slug + "/" + ids[i]
	}
	return ""
}

// onShow is the room's item. It is looked up once, since a teacher's own
// content may change on disk.
func (r *Room) onShow() showing {
	if r.located == nil {
		r.located = new(locate(r.course(), r.state.Item))
	}
	return *r.located
}

func (r *Room) show(o Opener) (staged outcome, err error) {
	var on showing
	if names, isLab := strings.CutPrefix(o.Item, "lab/"); isLab {
		staged, err = r.showLab(strings.Split(names, ","))
	} else if o.Item == "" {
		staged, err = r.cut(o.Link, o.At, true)
	} else {
		on, staged, err = r.showContent(o.Item)
	}
	if err != nil {
		return nil, err
	}
	r.changeTopic()
	r.state.Item, r.state.Beat, r.state.Acted, r.located = "", beatSet, false, &on
	if on.lesson != nil {
		r.state.Item = on.neighbour(0)
	} else if on.challenge != nil {
		r.state.Item = o.Item
	}
	r.exhibit(Exhibit{Item: r.state.Item})
	return staged, nil
}

func (r *Room) showLab(names []string) (outcome, error) {
	run, err := live.Named(r.hall.Service.Protocols, names, int64(api.FreshSeed()))
	if err != nil {
		return nil, err
	}
	var at engine.Time
	if len(run) > 1 {
		at = run.Settled()
	}
	return r.cutTo(run, at, true)
}

func (r *Room) showContent(item string) (on showing, staged outcome, err error) {
	course, err := r.hall.Service.Course.Content()
	if err != nil {
		return on, nil, err
	}
	switch on = locate(course, item); {
	case on.challenge != nil:
		staged, err = r.cutTo(on.challenge.Scene.Run, on.challenge.Scene.Start, false)
	case on.lesson == nil:
		err = cmp.Or[error](course.WhyNot(item), words.Error("room.no-item", "item", item))
	case on.step == nil:
		last := on.lesson.Steps[len(on.lesson.Steps)-1]
		staged, err = r.cutTo(last.Solution, last.Scene.Start, true)
	case on.step.Predict != nil:
		// Frames are sent ahead of the clock, so playing up to the question would send its answer.
		staged, err = r.cutTo(on.step.Scene.Run, on.step.Pause, false)
	default:
		staged, err = r.cutTo(on.step.Scene.Run, on.step.Scene.Start, true)
	}
	return on, staged, err
}

func (r *Room) solve() (outcome, error) {
	step := r.onShow().step
	if step == nil {
		return nil, words.Error("room.no-step")
	}
	staged, err := r.cutTo(step.Solution, step.Scene.Start, true)
	if err != nil {
		return nil, err
	}
	if r.state.Resume != nil {
		r.exhibit(Exhibit{Item: r.state.Item}) // the latest exhibit is a question's own run
	}
	r.changeTopic()
	r.state.Beat = beatPlayed
	r.amend()
	return staged, nil
}

func (r *Room) slide(on showing, lang string) *Slide {
	if on.lesson == nil {
		return nil
	}
	markup, ids := r.hall.Service.Course, places(on.lesson)
	text := on.lesson.Text.Part(on.place)
	s := &Slide{
		Lesson: markup.Inline(on.lesson.Text.In(lang).Title), Number: slices.Index(ids, on.place) + 1, Total: len(on.lesson.Steps),
		Title: markup.Inline(text.In(lang).Title), Body: markup.Block(text.In(lang).Body),
		Details: on.step != nil && on.step.Scene.Details,
	}
	if after := text.Part(lessons.AfterID); r.state.Beat == beatExplained && len(after) > 0 {
		s.Body = markup.Block(after.In(lang).Body)
	} else if on.step != nil && (on.step.Predict == nil || r.state.Beat != beatSet) {
		// The task's words may tell what is going to happen.
		s.Task = markup.Inline(text.Part(lessons.TaskID).In(lang).Title)
	}
	return s
}

// clicker is what the keys of a presenter's remote do now.
func (r *Room) clicker() (next, back *Order) {
	p, on := r.poll(), r.onShow()
	if p != nil && p.Phase != Answered {
		return &Order{Verb: p.nextVerb()}, nil
	}
	showAt := func(offset int) *Order {
		if on.lesson == nil || on.neighbour(offset) == "" {
			return nil
		}
		return &Order{Verb: Show, Item: on.neighbour(offset)}
	}
	step, beat := on.step, r.state.Beat
	if back = showAt(-1); step != nil && beat != beatSet {
		back = showAt(0)
	}
	switch {
	case p != nil && !r.predicts(p):
		return &Order{Verb: Dismiss}, nil
	case step != nil && step.Predict != nil && beat == beatSet:
		return &Order{Verb: Ask, Item: r.state.Item}, back
	// A presenter who has made the moves by hand needs no replay of the author's.
	case step != nil && step.Acts && (beat == beatAsked || beat == beatSet && !r.state.Acted):
		return &Order{Verb: Solve}, back
	case step != nil && beat != beatExplained && len(step.Text.Part(lessons.AfterID)) > 0:
		return &Order{Verb: Explain}, back
	default:
		return showAt(1), back
	}
}
