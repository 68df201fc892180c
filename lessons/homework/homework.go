// Package homework marks a spreadsheet of handed-in links by replaying them. It
// imports lessons, and knows no server.
package homework

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/sheet"
)

// Outcome is the solved column, before translation.
type Outcome string

// The outcomes.
const (
	Yes   Outcome = "yes"
	No    Outcome = "no"
	Check Outcome = "check" // a replay cannot decide, so the teacher must
)

// Mark is what one row comes to.
type Mark struct {
	Line    int // in the file that was read
	Outcome Outcome
	Moves   int
	Reason  text.Text
	// Challenge is the slug that the row was judged against, if it got that far.
	Challenge string
}

// Marker marks files against a course.
type Marker struct {
	Protocols scenario.Protocols
	Course    *lessons.Course
	// Challenge is the slug that every row must solve. Without it, each link says which it is for.
	Challenge string
	// IDColumn is the heading or the number of the column of IDs. Without it, the file must show which that is.
	IDColumn string
	Lang     string
	Workers  int
}

// rowLimit is some hundred times what an honest solution takes to replay.
const rowLimit = 2 * time.Second

// Check refuses a Challenge that the course does not have.
func (m Marker) Check() error {
	if m.Challenge != "" && m.Course.Challenge(m.Challenge) == nil {
		if err := m.Course.LeftOut(lessons.KindChallenge, m.Challenge); err != nil {
			return err
		}
		var slugs []string
		for _, c := range m.Course.Challenges {
			slugs = append(slugs, c.Slug)
		}
		return words.Error("no-such-challenge", "slug", m.Challenge, "known", slugs)
	}
	return nil
}

// Mark reads a file and replays its links. Rows that are left when ctx ends are marked Check.
func (m Marker) Mark(ctx context.Context, file []byte) (*Marked, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	t, err := readTable(file)
	if err != nil {
		return nil, err
	}
	ids := noColumn
	if sheet.Filled(m.IDColumn) {
		ids, err = t.columnNamed(m.IDColumn)
		if err != nil {
			return nil, err
		}
	}
	entries := make([]*entry, len(t.rows))
	for i, r := range t.rows {
		entries[i] = &entry{row: r, mark: Mark{Line: r.Line}}
	}
	m.each(ctx, entries, m.open)
	class := surveyClass(t, entries, ids)
	// Long runs go last, so that they cannot use up the time of the others.
	queue := slices.SortedStableFunc(slices.Values(entries), func(a, b *entry) int { return cmp.Compare(a.last, b.last) })
	m.each(ctx, queue, func(ctx context.Context, e *entry) { m.judge(ctx, e, class) })
	marked := &Marked{table: t, class: class, repeats: class.noteRepeats(entries), lang: m.Lang}
	for _, e := range entries {
		marked.Marks = append(marked.Marks, e.mark)
	}
	return marked, nil
}

// each works on the entries that have no outcome yet. A panic or a long replay settles its own row alone.
func (m Marker) each(ctx context.Context, entries []*entry, work func(context.Context, *entry)) {
	var group errgroup.Group
	group.SetLimit(max(1, m.Workers))
	for _, e := range entries {
		if e.mark.Outcome != "" {
			continue
		}
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, rowLimit)
			defer cancel()
			defer func() {
				if recover() != nil {
					e.settle(Check, "panic")
				}
			}()
			if ctx.Err() != nil {
				e.settle(Check, "out-of-time")
			} else {
				work(ctx, e)
			}
			return nil
		})
	}
	_ = group.Wait() // nothing above fails
}

func (m Mark) cells(lang string) []string {
	moves := ""
	if m.Challenge != "" {
		moves = strconv.Itoa(m.Moves)
	}
	return []string{words.Say(lang, string(m.Outcome)), moves, words.Say(lang, m.Reason.Key, m.Reason.Args...)}
}
