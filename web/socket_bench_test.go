package web_test

import (
	"fmt"
	"io"
	"testing"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

// BenchmarkSocket is a round trip on loopback, the page's decoding included, a minute into a run with faults.
func BenchmarkSocket(b *testing.B) {
	for _, p := range catalog.Protocols() {
		for _, size := range []int{5, 50} {
			b.Run(fmt.Sprintf("%s/%d-nodes", p.Name, size), func(b *testing.B) {
				h, spent := newLectureHall(b, io.Discard, nil), map[api.Op]time.Duration{}
				for seed := int64(0); b.Loop(); seed++ {
					// Each visit has its own socket, and so stays within the limits of one.
					page, r := h.dial(nil, "/ws"), api.Request{Position: live.Position{At: 60 * p.Cruise, Known: -1}}
					r.Link, _ = live.Run{enginetest.RandomFaults(b, enginetest.Sized(p, size), seed)}.Link()
					for _, r.Op = range []api.Op{api.OpOpen, api.OpPlay, api.OpAct, api.OpStep, api.OpSeek} {
						if r.Acts = []live.Act{{Command: "kill leader"}}; r.Op == api.OpAct || r.Op == api.OpSeek {
							r.Position.At -= min(r.Position.At, p.Cruise+engine.Microsecond)
						}
						began := time.Now()
						page.send(room.Call{Request: r})
						frame := page.reply().Frame
						spent[r.Op] += time.Since(began)
						r.Link, r.Position.At, r.Position.Known = "", frame.To, max(frame.Known, frame.To)
					}
					page.hangUp()
				}
				for op, total := range spent {
					b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/"+string(op))
				}
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
