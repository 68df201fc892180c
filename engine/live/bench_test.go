package live_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

func eachSize(b *testing.B, bench func(*testing.B, live.Run)) {
	for _, p := range catalog.Protocols() {
		for _, size := range []int{5, 25} {
			b.Run(fmt.Sprintf("%s/%d-nodes", p.Name, size), func(b *testing.B) { bench(b, live.Run{enginetest.Sized(p, size)}) })
		}
	}
}

// BenchmarkFork is the worst seek or fork in ten minutes of virtual time, with its link.
func BenchmarkFork(b *testing.B) {
	eachSize(b, func(b *testing.B, run live.Run) {
		for b.Loop() {
			player := live.NewPlayer(run)
			must(player.Act(live.Position{At: 10 * engine.Minute, Known: 10 * engine.Minute}, []live.Act{{Command: "kill leader"}})).Print(text.English)
			must(player.Run().Link())
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/fork")
	})
}

// BenchmarkWatch is what one viewer costs the server over a minute with a failover in it.
func BenchmarkWatch(b *testing.B) {
	eachSize(b, func(b *testing.B, run live.Run) {
		var bytes, seconds float64
		for b.Loop() {
			v := watchWith(run, live.View{})
			for killed := false; v.wall < 60_000; {
				if !killed && v.wall > 10_000 {
					v.act(b, "kill leader")
					killed = true
				}
				frame := v.player.Play(v.at).Print(text.English)
				bytes += float64(len(must(json.Marshal(frame))))
				v.show(frame)
			}
			seconds += v.wall / 1000
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/seconds, "cpu-ms/s")
		b.ReportMetric(bytes/seconds/1000, "KB/s")
	})
}

// BenchmarkLearner is what one viewer costs the server over two minutes with a command every four seconds, without the story and with it.
func BenchmarkLearner(b *testing.B) {
	commands := []string{"kill leader", "restart", "partition", "heal", "write"}
	for _, p := range catalog.Protocols() {
		for _, open := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/open-%v", p.Name, open), func(b *testing.B) {
				for b.Loop() {
					v := watchWith(live.Run{live.Opening(p, 1, false)}, live.View{})
					var page live.StoryPage
					for i, events := 0, 0; i < 100; i++ {
						if i%3 == 2 {
							v.act(b, commands[i/3%len(commands)])
						}
						from := v.at
						frame := v.player.Play(from).Print(text.English)
						must(json.Marshal(frame))
						v.show(frame)
						if open && len(v.events) != events {
							page = must(v.player.Story(from, live.StoryRequest{To: frame.To, Width: 500, Held: keysOf(page)}, text.English))
							must(json.Marshal(page))
						}
						events = len(v.events)
					}
				}
			})
		}
	}
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkHeld is the memory that a player keeps between frames, after a failover.
func BenchmarkHeld(b *testing.B) {
	eachSize(b, func(b *testing.B, run live.Run) {
		var players []*live.Player
		before := heapInUse()
		for b.Loop() {
			v := watchWith(run, live.View{})
			v.playUntil(func() bool { return v.wall > 10_000 })
			v.act(b, "kill leader")
			v.playUntil(func() bool { return v.wall > 30_000 })
			players = append(players, v.player)
		}
		b.ReportMetric((heapInUse()-before)/float64(len(players))/1000, "KB-held")
		runtime.KeepAlive(players)
	})
}
