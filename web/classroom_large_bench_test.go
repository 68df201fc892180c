package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"nhooyr.io/websocket"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

const (
	largeClass  = 300
	largeRunAge = 10 * engine.Minute
)

// largeRoom is a room on a 25-node Sentinel run that is ten minutes old.
type largeRoom struct {
	*lectureHall
	desk line // the presenter's
	link string
	at   engine.Time
}

func newLargeRoom(b *testing.B) *largeRoom {
	sentinel, err := scenario.Protocols(catalog.Protocols()).Find("sentinel")
	if err != nil {
		b.Fatal(err)
	}
	link, err := live.Run{enginetest.Sized(sentinel, 25)}.Link()
	if err != nil {
		b.Fatal(err)
	}
	h := newLectureHall(b, io.Discard, url.Values{"address": {"/lab?t=600s&run=" + link}})
	return &largeRoom{lectureHall: h, desk: h.presenter(), link: link, at: largeRunAge}
}

// seekBack goes back further than any checkpoint reaches, so the server replays nearly the whole run.
func (r *largeRoom) seekBack() time.Duration {
	r.at -= 5 * engine.Second
	began := time.Now()
	request := api.Request{Op: api.OpSeek, Link: r.link, Position: live.Position{At: r.at, Known: largeRunAge}}
	if !r.desk.insist(room.Call{Request: request}) {
		r.tb.Error("the presenter's seek was not answered")
	}
	return time.Since(began)
}

// insist makes a call as a page does, again after each refusal that will pass. It reports false
// if the line is closed first. It decodes no frames, which would take the server's processor.
func (l line) insist(call room.Call) bool {
	call.ID = 1
	request := api.Encode(call)
	for l.conn.Write(context.Background(), websocket.MessageText, request) == nil {
		var reply []byte
		for !bytes.HasPrefix(reply, []byte(`{"id":1,`)) {
			var err error
			_, reply, err = l.conn.Read(context.Background())
			if err != nil {
				return false
			}
		}
		if !bytes.HasPrefix(reply, []byte(`{"id":1,"error":`)) {
			return true
		}
		var refusal api.Reply
		if json.Unmarshal(reply, &refusal) != nil || refusal.Retry == 0 {
			l.tb.Error(string(reply))
			return false
		}
		time.Sleep(time.Duration(refusal.Retry) * time.Millisecond)
	}
	return false
}

func reportPercentile(b *testing.B, times []time.Duration, percent int, unit string) {
	slices.Sort(times)
	b.ReportMetric(times[min(len(times)*percent/100, len(times)-1)].Seconds()*1000, unit)
}

// BenchmarkLargeRunDragged is 300 students who come over three seconds, take a seat and vote, while the
// presenter seeks without a pause. A join lasts from dialling to the first picture. The target is 50 ms for 99%.
func BenchmarkLargeRunDragged(b *testing.B) {
	useEveryCore(b)
	var joins, votes, seeks []time.Duration
	for b.Loop() {
		r := newLargeRoom(b)
		r.desk.send(room.Call{
			Request: api.Request{Op: room.OpOrder, Link: r.link, Position: live.Position{At: largeRunAge}},
			Order:   room.Order{Verb: room.Ask, Prompt: "Why?", Choices: []string{"a", "b"}},
		})
		r.desk.reply()
		dragging, stop := context.WithCancel(b.Context())
		var presenter, students sync.WaitGroup
		presenter.Go(func() {
			for dragging.Err() == nil {
				seeks = append(seeks, r.seekBack())
			}
		})
		joined, voted := make([]time.Duration, largeClass), make([]time.Duration, largeClass)
		for i := range largeClass {
			time.Sleep(10 * time.Millisecond)
			students.Go(func() {
				began := time.Now()
				seat := r.student(i)
				seat.skip()
				joined[i] = time.Since(began)
				vote := room.Order{Verb: room.Vote, Number: 1, Round: 1, Answer: quizzes.Answer{Picked: []int{i % 2}}}
				seat.insist(room.Call{Request: api.Request{Op: room.OpOrder}, Order: vote})
				voted[i] = time.Since(began) - joined[i]
				go seat.follow()
			})
		}
		students.Wait()
		stop()
		presenter.Wait()
		if counted := r.desk.order(room.Order{Verb: room.Count}).Board.Poll.Voters[0]; counted != largeClass {
			b.Fatalf("%d votes were counted", counted)
		}
		joins = append(joins, joined...)
		votes = append(votes, voted...)
	}
	reportPercentile(b, joins, 99, "join-p99-ms")
	reportPercentile(b, votes, 99, "vote-p99-ms")
	reportPercentile(b, seeks, 50, "seek-p50-ms")
}

// follow reads all that comes, until the line is closed.
func (l line) follow() {
	for l.skip() {
	}
}

// BenchmarkLargeRunForked is five seeks by the presenter while all 300 students fork at once. The target is 0.5 s.
func BenchmarkLargeRunForked(b *testing.B) {
	useEveryCore(b)
	var seeks []time.Duration
	for b.Loop() {
		r := newLargeRoom(b)
		seats := make([]line, largeClass)
		for i := range seats {
			seats[i] = r.student(i)
			seats[i].skip()
		}
		fork := room.Call{Request: api.Request{Op: room.OpOrder}, Order: room.Order{Verb: room.Fork}}
		open := room.Call{Request: api.Request{Op: api.OpOpen, Link: r.link, Position: live.Position{At: largeRunAge, Known: -1}}}
		var students sync.WaitGroup
		for _, seat := range seats {
			students.Go(func() {
				if seat.insist(fork) {
					seat.insist(open)
				}
			})
		}
		for range 5 {
			time.Sleep(100 * time.Millisecond)
			seeks = append(seeks, r.seekBack())
		}
		for _, seat := range seats {
			seat.hangUp()
		}
		students.Wait()
	}
	reportPercentile(b, seeks, 50, "seek-p50-ms")
	reportPercentile(b, seeks, 100, "seek-max-ms")
}
