package stats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/internal/exploretest"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

func printed(w explore.Formatter, m measure.Metric, value int64) string {
	return m.Format(w, measure.FigureOf(value))
}

// randomCase is a cluster of a random size under one of the Faults or, one time in four, a script of random ones.
func randomCase(t *testing.T, p *engine.Protocol, seed int64) measure.Case {
	t.Helper()
	random := engine.NewRandom(seed, 0)
	c := enginetest.Sized(p, len(engine.DefaultConfig(p).Nodes)-2+random.Below(4))
	c.Seed = seed
	_ = c.Set("down-after-milliseconds", "2000") // where the protocol has it
	if seed%4 < 3 {
		return measure.Case{Config: c, Fault: measure.Faults()[seed%4]}
	}
	c = enginetest.RandomFaults(t, c, seed)
	c.Duration = c.Script[len(c.Script)-1].At + p.Duration/2
	return measure.Case{Config: c}
}

func TestEveryBarAndCellOpensARunThatShowsItsFigure(t *testing.T) {
	for _, p := range exploretest.Protocols() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			for seed := range int64(4) {
				runs := exploretest.Must(NewRuns(randomCase(t, p, seed), 4))
				d, tally := exploretest.Finish(t, runs, 1), runs.cases[0]
				for i, h := range d.Histograms {
					var m measure.Metric
					if err := m.UnmarshalText([]byte(h.Metric)); err != nil {
						t.Fatal(err)
					}
					checkBars(t, h, scaleOf(&tally.Metrics[m]), m)
					w := resolving(&tally.Metrics[m], formatterOf(&tally.Config, text.English), m)
					for column, cell := range d.Table.Rows[i] {
						if head := d.Table.Head[column]; cell.Run != nil && head != "mean" && printed(w, m, exploretest.ShownBy(t, cell.Run, m)) != cell.Text {
							t.Errorf("seed %d: the %s %s is %s, but its run shows %d", seed, head, m, cell.Text, exploretest.ShownBy(t, cell.Run, m))
						}
					}
				}
			}
		})
	}
}

func checkBars(t *testing.T, h explore.Histogram, s scale, m measure.Metric) {
	t.Helper()
	for i, bar := range slices.Concat(h.Bars, h.Beyond) {
		if bar.Count == 0 {
			continue
		}
		value := exploretest.ShownBy(t, bar.Run, m)
		if min(int((value-s.from)/s.width), s.bars) != min(i, s.bars) && value != measure.Never || (value == measure.Never) != (bar.Range == "never") {
			t.Errorf("%s: the bar %s opens a run that shows %d", m, bar.Range, value)
		}
	}
}

func TestEveryPointOpensARunThatShowsItsFigure(t *testing.T) {
	t.Parallel()
	for _, p := range exploretest.Protocols() {
		for seed := range int64(3) {
			c := randomCase(t, p, seed)
			sweep := exploretest.Must(NewSweep(c, setting.Delay, "1ms, 20ms..30ms", 3))
			w := formatterOf(&c.Config, text.English)
			for i, drawn := range exploretest.Finish(t, sweep, 1).Plots {
				for j, l := range sweep.ownPlots()[i].Lines {
					for _, point := range drawn.Lines[j].Points {
						if got := printed(w, l.Metric, exploretest.ShownBy(t, point.Run, l.Metric)); l.Statistic != measure.Mean && got != point.Text {
							t.Errorf("%s, %s: the %s %s is %s, but its run shows %s", p.Name, c.Fault, l.Statistic, l.Metric, point.Text, got)
						}
					}
				}
			}
		}
	}
}

func TestASplitBullyIsWatchedUntilItsOtherSideElects(t *testing.T) {
	t.Parallel()
	sweep := exploretest.Must(NewSweep(measure.Case{Config: exploretest.Parse(t, "protocol: bully"), Fault: engine.Partition}, "ok-timeout", "50ms，100ms", 50))
	exploretest.Finish(t, sweep, 2)
	for _, tally := range sweep.cases {
		if times := &tally.Metrics[measure.TimeToLeader]; times.Count != 50 || times.Nevers() > 0 {
			t.Errorf("%d of %d runs had no leader", times.Nevers(), times.Count)
		}
	}
	if len(sweep.cases) != 2 {
		t.Errorf("%d values", len(sweep.cases))
	}
}

func TestARunThatNeedsNoNewLeaderIsNotCalledLeaderless(t *testing.T) {
	for _, src := range []string{"raft\nscript: [1s kill follower1]", "sentinel\nduration: 5s"} {
		d := exploretest.Finish(t, exploretest.Must(NewRuns(measure.Case{Config: exploretest.Parse(t, "protocol: "+src)}, 3)), 1)
		if text := fmt.Sprint(d.Table.Rows); strings.Contains(text, "never") || strings.Contains(text, "Time to a leader") {
			t.Errorf("%s: %s", src, text)
		}
	}
}
