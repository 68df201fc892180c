package web_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

// useEveryCore overrides -cpu, because the audience runs in the server's process.
func useEveryCore(b *testing.B) {
	before := runtime.GOMAXPROCS(runtime.NumCPU())
	b.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

// BenchmarkHallArrives is 300 students at once from one address, who each load the page, take a seat and vote.
func BenchmarkHallArrives(b *testing.B) {
	const students = 300
	useEveryCore(b)
	var joining, voting time.Duration
	for b.Loop() {
		h := newLectureHall(b, io.Discard, nil)
		presenter, seats := h.presenter(), make([]line, students)
		everyone := func(do func(i int)) time.Duration {
			var all sync.WaitGroup
			began := time.Now()
			for i := range students {
				all.Go(func() { do(i) })
			}
			all.Wait()
			return time.Since(began)
		}
		joining += everyone(func(i int) {
			if status, _ := get(b, http.DefaultClient, h.url+"/join/"+h.code); status != http.StatusOK {
				b.Errorf("a student got status %d", status)
			}
			seats[i] = h.student(i)
			seats[i].next()
		})
		presenter.order(room.Order{Verb: room.Ask, Cluster: 1})
		voting += everyone(func(i int) {
			seats[i].order(room.Order{Verb: room.Vote, Number: 1, Round: 1, Answer: quizzes.Answer{Picked: []int{i % 5}}})
		})
		if counted := presenter.order(room.Order{Verb: room.Count}).Board.Poll.Voters[0]; counted != students {
			b.Fatalf("%d votes were counted", counted)
		}
		http.DefaultClient.CloseIdleConnections()
	}
	b.ReportMetric(joining.Seconds()*1000/float64(b.N), "ms-to-join")
	b.ReportMetric(voting.Seconds()*1000/float64(b.N), "ms-to-vote")
}

// BenchmarkFanOut is the time from a presenter's command until a viewer has its frame.
func BenchmarkFanOut(b *testing.B) {
	b.Run("300", func(b *testing.B) { fanOut(b, 300, false) })
	b.Run("300-and-one-stalled", func(b *testing.B) { fanOut(b, 300, true) })
	b.Run("2000", func(b *testing.B) { fanOut(b, 2000, false) })
}

// unread is more bytes than the buffers at both ends of a socket hold.
const unread = 24 << 20

func fanOut(b *testing.B, viewers int, stall bool) {
	useEveryCore(b)
	h := newLectureHall(b, io.Discard, url.Values{"show": {"lab/raft"}})
	presenter := h.presenter()
	if stall {
		// It asks for megabytes and never reads them, so the server's write to it blocks.
		stalled := h.student(viewers)
		long := presenter.order(room.Order{Verb: room.Show, Item: "lab/raft/no-random-timeout"}).Link
		request := room.Call{Request: api.Request{Op: api.OpOpen, Link: long, Position: live.Position{At: engine.Minute, Known: -1}}}
		stalled.send(request)
		size, _ := json.Marshal(stalled.reply())
		for range unread / len(size) {
			stalled.send(request)
		}
		time.Sleep(time.Second)
	}
	link := presenter.order(room.Order{Verb: room.Show, Item: "lab/raft"}).Link
	kill := room.Call{Request: api.Request{
		Op: api.OpAct, Link: link, Position: live.Position{At: engine.Second, Known: engine.Second}, Acts: []live.Act{{Command: "kill leader"}},
	}}
	rewind := room.Call{Request: api.Request{Op: api.OpOpen, Link: link, Position: kill.Position}}
	arrivals := make(chan time.Time, viewers)
	for i := range viewers {
		seat := h.student(i)
		seat.next()
		go func() {
			for seat.skip() {
				arrivals <- time.Now()
			}
		}()
	}
	reach := func(call room.Call) (delays []time.Duration) {
		sent := time.Now()
		presenter.send(call)
		for range viewers {
			delays = append(delays, (<-arrivals).Sub(sent))
		}
		presenter.reply()
		return delays
	}
	var delays []time.Duration
	for b.Loop() {
		reach(rewind)
		delays = append(delays, reach(kill)...)
		// A presenter may make only 60 requests a second.
		b.StopTimer()
		time.Sleep(40 * time.Millisecond)
		b.StartTimer()
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
}
