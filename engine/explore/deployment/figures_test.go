package deployment

import (
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/explore/internal/exploretest"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/explore/stats"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func TestEveryRowOfADeploymentOpensARunThatShowsItsFigures(t *testing.T) {
	const hosted = "\nnodes: {a: {host: x}, b: {host: x}, c: {host: y}, d: {host: y}, e: {host: z}}"
	for name, c := range map[string]engine.Config{
		"raft": exploretest.Parse(t, "protocol: raft"), "bully": exploretest.Parse(t, "protocol: bully"), "raft on hosts": exploretest.Parse(t, "protocol: raft"+hosted),
		"2-hosts": ready("2-hosts"), "3-hosts": ready("3-hosts"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rows, _ := report(t, c)
			w := formatterOf(&c, text.English)
			for fault, row := range rows {
				sim := exploretest.Open(t, row[2].Run)
				shown := slices.ContainsFunc(outcome.Tallies(sim), func(client outcome.Tally) bool {
					return client.Recovered && w.Length(client.Outage) == row[2].Text || !client.Recovered && row[2].Text == "never ends"
				})
				if !shown {
					t.Errorf("%s: the outage is %s, but its run has %+v", fault, row[2].Text, outcome.Tallies(sim))
				}
				if lost := row[4]; lost.Run != nil && strings.ContainsAny(lost.Text, "0123456789") {
					if got := w.Count(int(exploretest.ShownBy(t, lost.Run, measure.LostWrites))); got != strings.TrimSuffix(lost.Text, "+") {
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
			if strings.Contains(fault, "cut off") && measure.MachineOf(&sim.Config, id)&^side != 0 {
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
	d := exploretest.Finish(t, exploretest.Must(stats.NewRuns(measure.Case{Config: ready("2-hosts"), Fault: engine.Partition}, 1)), 1)
	checkMachinesAreWhole(t, "cut off", exploretest.Open(t, d.Table.Rows[0][1].Run))
}

func TestOnlyASuccessorIsAFailover(t *testing.T) {
	t.Parallel()
	rows, _ := report(t, exploretest.Parse(t, "protocol: bully"))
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
	c := exploretest.Parse(t, "protocol: raft")
	d := exploretest.Must(New(c, exploretest.Paced(t, c), Options{Runs: 20}))
	row := exploretest.Finish(t, d, 2).Table.Rows[0]
	if gap := d.rows[0].Metrics[measure.Outage].Figure(measure.Median).Value; gap > 70_000 || !strings.HasPrefix(row[1].Text, "yes (needed in") || row[1].Tone != view.Good {
		t.Errorf("%+v", row)
	}
}
