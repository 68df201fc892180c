package explore

import (
	"reflect"
	"testing"

	"quorumlab/engine"
)

func TestExperimentsStudyTheSettingsLastSet(t *testing.T) {
	t.Parallel()
	tuned := parse(t, `
protocol: sentinel
nodes: {m: {kind: master}, r: {kind: replica}, s: {kind: sentinel, quorum: 1, down-after-milliseconds: 60000}}
script: [1s set down-after-milliseconds 9000, 2s set down-after-milliseconds 2000, 3s set failover-timeout 5000]`)
	written := parse(t, `
protocol: sentinel
nodes: {m: {kind: master}, r: {kind: replica}, s: {kind: sentinel, quorum: 1, down-after-milliseconds: 2000}}
settings: {down-after-milliseconds: 2000, failover-timeout: 5000}`)
	for name, start := range map[string]func(engine.Config) Digester{
		"report": func(c engine.Config) Digester { return must(NewDeployment(c, paced(t, c), DeploymentOptions{Runs: 1})) },
		"search": func(c engine.Config) Digester {
			return must(NewSearch(c, paced(t, c), engine.PropertySingleLeader, 20))
		},
		"runs": func(c engine.Config) Digester { return must(NewRuns(Case{Config: c, Fault: engine.Kill}, 2)) },
		"sweep": func(c engine.Config) Digester {
			return must(NewSweep(Case{Config: c, Fault: engine.Kill}, "down-after-milliseconds", "", 1))
		},
	} {
		if got, want := finish(t, start(tuned), 1), finish(t, start(written), 1); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n%+v\nwant\n%+v", name, got, want)
		}
	}
	_, said := report(t, tuned)
	wantAll(t, said, "Made with down-after-milliseconds 2000, failover-timeout 5000, quorum 1 on s")
}
