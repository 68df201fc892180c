package room_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/room"
	"quorumlab/web/templates"
)

// The tests' stand-ins for the pages of a class.

const address = "192.0.2.1"

var builtin = sync.OnceValue(func() *lessons.Course {
	course, _ := lessons.Builtin(protocols)
	return course
})

var protocols scenario.Protocols = catalog.Protocols()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openRegistry(t testing.TB, dir string) *room.Registry {
	course := coursework.Course{Load: func() (*lessons.Course, error) { return builtin(), nil }, Block: markup.HTML, Inline: markup.Inline}
	h := room.NewRegistry(room.Config{
		Service: &api.Service{Protocols: protocols, Course: course, Log: slog.New(slog.DiscardHandler)},
		Dir:     dir, Languages: []string{text.English, text.Chinese}, Rules: templates.ChallengeRules,
	})
	t.Cleanup(func() { _ = h.Close() })
	return h
}

func linkOf(file string) string {
	return must(live.Run{must(protocols.Parse([]byte(file)))}.Link())
}

// page keeps what a browser would, and every byte that it was sent.
type page struct {
	t      testing.TB
	seat   *room.Seat
	heard  strings.Builder
	board  *room.Board
	desk   *room.Desk
	own    *room.OwnVote
	solved map[string]int
	feeds  []*room.Feed
	over   string
	// The presenter's run, and the end of its frames.
	link string
	at   live.Position
}

type class struct {
	*page    // the presenter's
	registry *room.Registry
	room     *room.Room
	secret   string
}

func start(t testing.TB, first room.Opener) *class {
	return startIn(t, openRegistry(t, t.TempDir()), first)
}

func startIn(t testing.TB, h *room.Registry, first room.Opener) *class {
	r, secret, err := h.Start(address, first)
	if err != nil {
		t.Fatal(err)
	}
	return present(t, h, r.Code, secret)
}

func present(t testing.TB, h *room.Registry, code, secret string) *class {
	r := must(h.Presented(address, code, secret))
	opening, _, err := r.Entrance(text.English, true)
	if err != nil {
		t.Fatal(err)
	}
	end := opening.Frames[len(opening.Frames)-1].To
	p := &page{t: t, seat: r.Present(text.English), link: opening.Link, at: live.Position{At: end, Known: end}}
	return &class{p.listen(), h, r, secret}
}

func (c *class) join(lang string, device int) *page {
	return (&page{t: c.t, seat: must(c.room.Join(lang, fmt.Sprintf("%016x", device)))}).listen()
}

func (p *page) hear(message []byte) (news room.News) {
	if err := json.Unmarshal(message, &news); err != nil {
		p.t.Fatal(err)
	}
	p.heard.Write(message)
	keep(&p.board, news.Board)
	keep(&p.desk, news.Desk)
	keep(&p.own, news.Own)
	if news.Solved != nil {
		p.solved = news.Solved
	}
	p.over = news.Over
	if news.Feed != nil {
		p.feeds = append(p.feeds, news.Feed)
	}
	if news.Link != "" {
		p.link = news.Link
	}
	if f := news.Frame; f != nil {
		p.at.At, p.at.Known = f.To, max(f.Known, f.To)
	}
	return news
}

func keep[T any](kept **T, latest *T) {
	if latest != nil {
		*kept = latest
	}
}

func (p *page) listen() *page {
	for _, message := range p.seat.Take() {
		p.hear(message)
	}
	return p
}

func (p *page) call(op api.Op, o room.Order, commands ...string) room.News {
	call := room.Call{Request: api.Request{ID: 1, Op: op, Link: p.link, Position: p.at}, Order: o}
	for _, command := range commands {
		call.Acts = append(call.Acts, live.Act{Command: command})
	}
	return p.send(call)
}

func (p *page) send(call room.Call) room.News {
	return p.hear(p.seat.Handle(p.t.Context(), must(json.Marshal(call))))
}

func (p *page) accepted(news room.News) room.News {
	p.t.Helper()
	if news.Error != "" {
		p.t.Fatal(news.Error)
	}
	return news
}

func (p *page) move(op api.Op, commands ...string) *live.Frame {
	p.t.Helper()
	return p.accepted(p.call(op, room.Order{}, commands...)).Frame
}

func (p *page) order(o room.Order) room.News {
	p.t.Helper()
	return p.accepted(p.call(room.OpOrder, o))
}

func (p *page) do(verbs ...room.Verb) {
	p.t.Helper()
	for _, verb := range verbs {
		p.order(room.Order{Verb: verb})
	}
}

func (p *page) vote(answer quizzes.Answer) room.News {
	poll := p.listen().board.Poll
	return p.call(room.OpOrder, room.Order{Verb: room.Vote, Number: poll.Number, Round: poll.Round, Answer: answer})
}

func (p *page) pick(choices ...int) {
	p.t.Helper()
	p.accepted(p.vote(quizzes.Answer{Picked: choices}))
}

func refused(t *testing.T, news room.News, cause string) {
	t.Helper()
	if !strings.Contains(news.Error, cause) {
		t.Errorf("got the refusal %q, want %q", news.Error, cause)
	}
}

// tally prints a histogram, with a star on each right answer.
func tally(poll *room.PollView) string {
	var bars []string
	for _, bar := range poll.Bars {
		bars = append(bars, fmt.Sprint(bar.Label, bar.Votes, map[bool]string{true: "*"}[bar.Right]))
	}
	return strings.NewReplacer("<code>", "", "</code>", "").Replace(strings.Join(bars, " "))
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
