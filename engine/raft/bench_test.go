//go:build unix

package raft_test

import (
	"fmt"
	"runtime"
	"syscall"
	"testing"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
)

// cpuTime is what work costs the whole process, so the garbage that it leaves
// counts against it and a busy machine does not.
func cpuTime(b *testing.B, work func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	work()
	runtime.GC()
	return used() - before
}

// race gives both engines the same work in turn. Each returns how many units it did.
func race(b *testing.B, unit string, ours, theirs func() int) {
	var (
		done  [2]int
		spent [2]time.Duration
	)
	for b.Loop() {
		for i, work := range [...]func() int{ours, theirs} {
			spent[i] += cpuTime(b, func() { done[i] += work() })
		}
	}
	rate := func(i int) float64 { return float64(done[i]) / spent[i].Seconds() }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate(0), unit+"/cpu-s")
	b.ReportMetric(rate(1), "etcd-"+unit+"/cpu-s")
	b.ReportMetric(rate(0)/rate(1), "x-etcd")
}

// BenchmarkAgainstEtcd runs five nodes on each engine, ours with its checkers
// and narration and etcd's with a 10 ms tick.
func BenchmarkAgainstEtcd(b *testing.B) {
	c := config(b, "duration: 10m")
	b.Run("idle", func(b *testing.B) {
		race(b, "messages", func() (sent int) {
			for _, count := range engine.Run(c).Sent {
				sent += count
			}
			return sent
		}, func() int {
			cluster := newEtcdCluster(b, 1, 10*ms, make([]etcdStart, 5))
			cluster.runFor(c.Duration)
			return cluster.sent
		})
	})
	b.Run("kill-leader", func(b *testing.B) {
		const trials = 1000
		race(b, "trials", func() int {
			for seed := range int64(trials) {
				failover(b, c, seed)
			}
			return trials
		}, func() int {
			for seed := range int64(trials) {
				etcdFailover(b, seed, 10*ms)
			}
			return trials
		})
	})
}

// BenchmarkLongLog shows that the cost of a write does not grow with the log.
// A cut-off leader builds a long tail that is overwritten, and a dead node catches up.
func BenchmarkLongLog(b *testing.B) {
	for _, size := range []int{5, 64} {
		for _, length := range []engine.Time{6 * engine.Minute, engine.Hour} {
			b.Run(fmt.Sprintf("%d-nodes/%v", size, length), func(b *testing.B) {
				c := config(b, "nodes: %d\nduration: %v\nsettings: {leader: n1, write-every: 50ms}\n"+
					"script: [1s kill n2, %v isolate n1, %v heal, %[4]v restart n2]", size, length, length/2, length/4*3)
				var sim *engine.Sim
				for b.Loop() {
					sim = engine.Run(c)
					if r := outcome.ReportOf(sim); r.Halted != "" || len(r.Findings) > 0 {
						b.Fatalf("%s %v", r.Halted, r.Findings)
					}
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*sim.Writes.Len()), "ns/write")
				b.ReportMetric(float64(memory.HeapAlloc)/float64(sim.Writes.Len()), "live-B/write")
			})
		}
	}
}
