package room

import (
	"html"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/lessons"
	"quorumlab/lessons/sheet"
)

// mostExhibits is how many runs a room remembers. The newest are kept.
const mostExhibits = 100

// Exhibit is a run that was shown, with all the commands that it was given.
type Exhibit struct {
	Link string      `json:"link"`
	At   engine.Time `json:"at"`
	Item string      `json:"item,omitzero"`
	// Solution is set on a student's solution of a challenge.
	Solution bool `json:"solution,omitzero"`
}

// exhibit remembers the run on the screens as something new.
func (d *draft) exhibit(e Exhibit) {
	e.Link, e.At = d.state.Playhead.Link, d.state.Playhead.At
	if len(d.shown) == 0 || d.shown[len(d.shown)-1] != e {
		d.shown = append(d.shown[max(0, len(d.shown)+1-mostExhibits):], e)
		d.save(shownKey, d.shown)
	}
}

// updateExhibit remembers what has become of the latest exhibit.
func (d *draft) updateExhibit() {
	if last := &d.shown[len(d.shown)-1]; last.Link != d.state.Playhead.Link {
		last.Link = d.state.Playhead.Link
		d.save(shownKey, d.shown)
	}
}

// Recap is what is left of a class that has ended.
type Recap struct {
	Shown   []Shown
	Polls   []*PollView
	Expires time.Time
}

// Shown is an Exhibit with a title, as text.
type Shown struct {
	Exhibit
	Title string
}

// Recap is nil until the class has ended, since its links would answer open questions.
func (r *Room) Recap(lang string) *Recap {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.state.Ended {
		return nil
	}
	recap, course := &Recap{Expires: r.expiry()}, r.course()
	for i, exhibit := range r.shown {
		// The class comes back to a run after a question that had its own.
		same := func(e Exhibit) bool { return e.Link == exhibit.Link && e.Item == exhibit.Item }
		if !slices.ContainsFunc(r.shown[:i], same) {
			recap.Shown = append(recap.Shown, Shown{exhibit, r.title(course, exhibit, lang)})
		}
	}
	for _, p := range r.polls {
		// With the class over, no answer needs hiding, however far its question came.
		answered := *p
		answered.Phase = Answered
		recap.Polls = append(recap.Polls, answered.view(lang))
	}
	return recap
}

// Summary tells a room from its presenter's others.
type Summary struct {
	Code string
	// Subject is what the room opened on, as text.
	Subject string
	// Used is the time of the presenter's last action.
	Used  time.Time
	Ended bool
}

// Summary describes the room in a language.
func (r *Room) Summary(lang string) Summary {
	r.mu.Lock()
	defer r.mu.Unlock()
	summary := Summary{Code: r.Code, Used: r.state.Touched, Ended: r.state.Ended}
	course, first := r.course(), r.shown[0]
	if lesson := course.Locate(first.Item).Lesson; lesson != nil {
		summary.Subject = plain(r.registry.Service.Course.Inline(lesson.Text.In(lang).Title))
	} else {
		summary.Subject = r.title(course, first, lang)
	}
	return summary
}

// course is the content, or none while a teacher's edit has broken it.
func (r *Room) course() *lessons.Course {
	if course, err := r.registry.Service.Course.Content(); err == nil {
		return course
	}
	return &lessons.Course{}
}

func (r *Room) title(course *lessons.Course, e Exhibit, lang string) string {
	inline := r.registry.Service.Course.Inline
	on := course.Locate(e.Item)
	if on.Challenge != nil {
		return plain(inline(on.Challenge.Text.In(lang).Title))
	}
	if on.Lesson != nil {
		return plain(inline(on.Lesson.Text.In(lang).Title + " · " + on.Lesson.Text.Part(on.Place).In(lang).Title))
	}
	run, _ := live.ReadLink(r.registry.Service.Protocols, e.Link) // a run that no longer opens has no title
	var titles []string
	for _, c := range run {
		titles = append(titles, c.Printer(lang).Say("title"))
	}
	return strings.Join(titles, " · ")
}

// Results is every answer's count in every round, and how many solved each
// challenge in how many moves, as CSV. It holds nothing about any one device.
func (r *Room) Results(lang string) []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	rows := [][]string{strings.Split(words.Say(lang, "csv.head"), ",")}
	for _, p := range r.polls {
		prompt, bars := plain(p.wording(lang).Prompt), p.histogram(lang, true, mostRounds*mostBallots)
		for round, voters := range p.voters() {
			for _, bar := range bars {
				right := words.Say(lang, "csv."+strconv.FormatBool(bar.Right))
				if p.Typed && len(p.Key.Picked) == 0 {
					right = ""
				}
				rows = append(rows, []string{
					strconv.Itoa(p.Number), prompt, strconv.Itoa(round + 1), plain(bar.Label),
					strconv.Itoa(bar.Votes[round]), strconv.Itoa(voters), right,
				})
			}
		}
	}
	for _, item := range slices.Sorted(maps.Keys(r.solutions)) {
		title, byMoves := r.title(r.course(), Exhibit{Item: item}, lang), map[int]int{}
		for _, s := range r.solutions[item] {
			byMoves[s.Moves]++
		}
		for _, moves := range slices.Sorted(maps.Keys(byMoves)) {
			rows = append(rows, []string{
				"", title, "", words.Say(lang, "csv.solved", "count", moves),
				strconv.Itoa(byMoves[moves]), strconv.Itoa(len(r.solutions[item])), words.Say(lang, "csv.true"),
			})
		}
	}
	return sheet.Write(rows, ',')
}

var tag = regexp.MustCompile(`<[^>]*>`)

func plain(markup string) string { return html.UnescapeString(tag.ReplaceAllString(markup, "")) }
