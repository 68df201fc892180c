package explore

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// shownBy is a metric as the run behind a link shows it, in that run's own report.
func shownBy(t *testing.T, run *RunLink, m metric) int64 {
	t.Helper()
	sim := open(t, run)
	failover, writes := outcome.FailoverOf(sim), outcome.Total(outcome.Tallies(sim))
	switch m {
	case timeToLeader:
		if took, elected := failover.TimeToLeader(); elected {
			return int64(took)
		}
		return never
	case outage:
		if !writes.Recovered {
			return never
		}
		return int64(writes.Outage)
	case splitVotes:
		if len(failover.Elections) == 0 {
			return int64(sim.Term(engine.Nobody) - failover.Fault.Term)
		}
		return int64(max(0, failover.Elections[0].Term-failover.Fault.Term-1))
	case electionMessages:
		return int64(sim.SentDecisive() - failover.Fault.Decisive)
	case messages:
		return int64(outcome.Messages(sim))
	case lostWrites:
		return int64(writes.Lost())
	case refusedWrites:
		return int64(writes.Refused)
	default:
		return int64(len(failover.Elections))
	}
}

func printed(w wording, m metric, value int64) string {
	return w.figure(m, figure{sample{value: value}, float64(value)})
}

// randomCase is a cluster of a random size under one of the Faults or, one time in four, a script of random ones.
func randomCase(t *testing.T, p *engine.Protocol, seed int64) Case {
	t.Helper()
	random := engine.NewRandom(seed, 0)
	c := enginetest.Sized(p, len(engine.DefaultConfig(p).Nodes)-2+random.Below(4))
	c.Seed = seed
	_ = c.Set("down-after-milliseconds", "2000") // where the protocol has it
	if seed%4 < 3 {
		return Case{Config: c, Fault: Faults()[seed%4]}
	}
	c = enginetest.RandomFaults(t, c, seed)
	c.Duration = c.Script[len(c.Script)-1].At + p.Duration/2
	return Case{Config: c}
}

func TestEveryBarAndCellOpensARunThatShowsItsFigure(t *testing.T) {
	for _, p := range protocols() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			for seed := range int64(4) {
				runs := must(NewRuns(randomCase(t, p, seed), 4))
				d, tally := finish(t, runs, 1), runs.cases[0]
				for i, h := range d.Histograms {
					var m metric
					if err := m.UnmarshalText([]byte(h.Metric)); err != nil {
						t.Fatal(err)
					}
					checkBars(t, h, tally.metrics[m].scale(), m)
					w := tally.metrics[m].resolving(wordingOf(&tally.Config, text.English), m)
					for column, cell := range d.Table.Rows[i] {
						if head := d.Table.Head[column]; cell.Run != nil && head != "mean" && printed(w, m, shownBy(t, cell.Run, m)) != cell.Text {
							t.Errorf("seed %d: the %s %s is %s, but its run shows %d", seed, head, m, cell.Text, shownBy(t, cell.Run, m))
						}
					}
				}
			}
		})
	}
}

func checkBars(t *testing.T, h Histogram, s scale, m metric) {
	t.Helper()
	for i, bar := range slices.Concat(h.Bars, h.Beyond) {
		if bar.Count == 0 {
			continue
		}
		value := shownBy(t, bar.Run, m)
		if min(int((value-s.from)/s.width), s.bars) != min(i, s.bars) && value != never || (value == never) != (bar.Range == "never") {
			t.Errorf("%s: the bar %s opens a run that shows %d", m, bar.Range, value)
		}
	}
}

func TestEveryPointOpensARunThatShowsItsFigure(t *testing.T) {
	t.Parallel()
	for _, p := range protocols() {
		for seed := range int64(3) {
			c := randomCase(t, p, seed)
			sweep := must(NewSweep(c, setting.Delay, "1ms, 20ms..30ms", 3))
			w := wordingOf(&c.Config, text.English)
			for i, drawn := range finish(t, sweep, 1).Plots {
				for j, l := range sweep.ownPlots()[i].Lines {
					for _, point := range drawn.Lines[j].Points {
						if got := printed(w, l.Metric, shownBy(t, point.Run, l.Metric)); l.Statistic != mean && got != point.Text {
							t.Errorf("%s, %s: the %s %s is %s, but its run shows %s", p.Name, c.Fault, l.Statistic, l.Metric, point.Text, got)
						}
					}
				}
			}
		}
	}
}

func TestEveryRowOfADeploymentOpensARunThatShowsItsFigures(t *testing.T) {
	const hosted = "\nnodes: {a: {host: x}, b: {host: x}, c: {host: y}, d: {host: y}, e: {host: z}}"
	for name, c := range map[string]engine.Config{
		"raft": parse(t, "protocol: raft"), "bully": parse(t, "protocol: bully"), "raft on hosts": parse(t, "protocol: raft"+hosted),
		"2-hosts": ready("2-hosts"), "3-hosts": ready("3-hosts"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rows, _ := report(t, c)
			w := wordingOf(&c, text.English)
			for fault, row := range rows {
				sim := open(t, row[2].Run)
				shown := slices.ContainsFunc(outcome.Tallies(sim), func(client outcome.Tally) bool {
					return client.Recovered && w.length(client.Outage) == row[2].Text || !client.Recovered && row[2].Text == "never ends"
				})
				if !shown {
					t.Errorf("%s: the outage is %s, but its run has %+v", fault, row[2].Text, outcome.Tallies(sim))
				}
				if lost := row[4]; lost.Run != nil && strings.ContainsAny(lost.Text, "0123456789") {
					if got := w.count(int(shownBy(t, lost.Run, lostWrites))); got != strings.TrimSuffix(lost.Text, "+") {
						t.Errorf("%s: %s writes are lost, but its run loses %s", fault, lost.Text, got)
					}
				}
				checkMachinesAreWhole(t, fault, sim)
			}
		})
	}
}

// checkMachinesAreWhole allows only a row about one process to part it from the others of its host.
func checkMachinesAreWhole(t *testing.T, fault string, sim *engine.Sim) {
	t.Helper()
	for _, side := range sim.Sides() {
		for id := range side.All() {
			if strings.Contains(fault, "cut off") && machineOf(&sim.Config, id)&^side != 0 {
				t.Errorf("%s: the cut goes through the host of %s", fault, sim.Config.Nodes[id].Name)
			}
		}
	}
}

func TestASplitBetweenTwoMachinesCannotFailOver(t *testing.T) {
	t.Parallel()
	for slug, want := range map[string]string{"2-hosts": "no", "3-hosts": "yes"} {
		rows, _ := report(t, ready(slug))
		if got := rows["The master's machine is cut off with a client"][1].Text; got != want {
			t.Errorf("%s: fails over %q, want %q", slug, got, want)
		}
	}
	d := finish(t, must(NewRuns(Case{Config: ready("2-hosts"), Fault: engine.Partition}, 1)), 1)
	checkMachinesAreWhole(t, "cut off", open(t, d.Table.Rows[0][1].Run))
}

func TestOnlyASuccessorIsAFailover(t *testing.T) {
	t.Parallel()
	rows, _ := report(t, parse(t, "protocol: bully"))
	for fault, want := range map[string]string{
		"n1 is isolated": "no need", "n4 is isolated": "no need", "n1 crashes": "no need", "The leader crashes and restarts at once": "no need",
		"n5 is isolated": "yes", "n5 crashes": "yes", "The leader is cut off with a minority and a client": "yes",
	} {
		if got := rows[fault][1].Text; got != want {
			t.Errorf("%s: fails over %q, want %q", fault, got, want)
		}
	}
}

func TestAFaultThatStrikesOnlyFollowersCostsNoOutage(t *testing.T) {
	t.Parallel()
	c := parse(t, "protocol: raft")
	d := must(NewDeployment(c, paced(t, c), DeploymentOptions{Runs: 20}))
	row := finish(t, d, 2).Table.Rows[0]
	if gap := d.rows[0].metrics[outage].figure(median).value; gap > 70_000 || !strings.HasPrefix(row[1].Text, "yes (needed in") || row[1].Tone != view.Good {
		t.Errorf("%+v", row)
	}
}

func TestASplitBullyIsWatchedUntilItsOtherSideElects(t *testing.T) {
	t.Parallel()
	sweep := must(NewSweep(Case{Config: parse(t, "protocol: bully"), Fault: engine.Partition}, "ok-timeout", "50ms，100ms", 50))
	finish(t, sweep, 2)
	for _, tally := range sweep.cases {
		if times := &tally.metrics[timeToLeader]; times.count != 50 || times.nevers() > 0 {
			t.Errorf("%d of %d runs had no leader", times.nevers(), times.count)
		}
	}
	if len(sweep.cases) != 2 {
		t.Errorf("%d values", len(sweep.cases))
	}
}

func TestARunThatNeedsNoNewLeaderIsNotCalledLeaderless(t *testing.T) {
	for _, src := range []string{"raft\nscript: [1s kill follower1]", "sentinel\nduration: 5s"} {
		d := finish(t, must(NewRuns(Case{Config: parse(t, "protocol: "+src)}, 3)), 1)
		if text := fmt.Sprint(d.Table.Rows); strings.Contains(text, "never") || strings.Contains(text, "Time to a leader") {
			t.Errorf("%s: %s", src, text)
		}
	}
}
