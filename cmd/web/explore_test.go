package main

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
)

const killTheLeader = "protocol: raft\nseed: 7\nduration: 2s\nscript: [1s kill leader]"

func TestManyReportsAreThoseOfTheSingleRuns(t *testing.T) {
	var want strings.Builder
	for seed := 20; seed < 25; seed++ {
		_, out, _ := invoke(t, killTheLeader, "run", "-", "--json", "--seed", strconv.Itoa(seed))
		want.WriteString(out)
	}
	if code, out, errs := invoke(t, killTheLeader, "run", "-", "--json", "--seed", "20", "--runs", "5"); code != 0 || out != want.String() || errs != "" {
		t.Errorf("exit %d: %s\n%s", code, errs, out)
	}
}

func TestASearchPrintsAScenarioThatRunReplays(t *testing.T) {
	code, found, _ := invoke(t, "protocol: bully", "search", "-", "--property", "single-leader")
	if _, told, _ := invoke(t, found, "run", "-"); code != 0 || !strings.Contains(told, "BROKEN  single-leader") {
		t.Errorf("exit %d:\n%s\n%s", code, found, told)
	}
}

func TestExperimentsAndTheirRefusals(t *testing.T) {
	for args, want := range map[string]struct {
		code int
		text string
	}{
		"run - --runs 30":                   {0, "30 runs, seeds 7 to 36"},
		"run - --runs 2 --csv":              {0, "broken\n7,"},
		"sweep":                             {0, "figure-16"},
		"sweep --preset figure-16 --runs 2": {0, "median 287 ms"},
		"sweep - --setting nodes --values 3,5 --runs 2 --csv":   {0, "5,1,raft,time_to_leader_ms,2,"},
		"sweep - --setting pre-vote --fault isolate --runs 2":   {0, "What pre-vote changes"},
		"deployment - --runs 1":                                 {0, "n5 is isolated"},
		"search - --property committed-stays --schedules 50":    {1, "Tried 50 schedules"},
		"search - --property committed-stay":                    {2, `did you mean "committed-stays"`},
		"search -":                                              {2, "--property"},
		"run - --runs 0":                                        {2, "from 1 to"},
		"run - --runs 2 --json --seed 9223372036854775807":      {2, "not that many seeds"},
		"run - --json --csv":                                    {2, "can't be used together"},
		"sweep -":                                               {2, "--setting"},
		"sweep --preset figure-61":                              {2, "choose from figure-16"},
		"sweep - --setting heartbeat --values 5ms,soon":         {2, `cannot be "soon"`},
		"sweep - --setting nodes --values 65":                   {2, "from 1 to 64"},
		"sweep - --setting heartbeat --values 5ms --fault bite": {2, `unknown fault "bite"`},
		"deployment - --runs=-1":                                {2, "from 1 to"},
	} {
		code, out, errs := invoke(t, killTheLeader, strings.Fields(args)...)
		if want.code != 0 {
			out, errs = errs, out
		}
		if code != want.code || !strings.Contains(out, want.text) || errs != "" {
			t.Errorf("%s: exit %d\n%s\n%s", args, code, out, errs)
		}
	}
}

// interrupter presses Ctrl-C at the first output.
type interrupter struct {
	strings.Builder
	press context.CancelFunc
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.press()
	return i.Builder.Write(p)
}

func TestAnInterruptLeavesWholeLines(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	out, errs := &interrupter{press: cancel}, &strings.Builder{}
	code := execute(&app{ctx, catalog.Protocols(), strings.NewReader(killTheLeader), out, errs}, strings.Fields("run - --json --runs 1000000"))
	lines := strings.Count(out.String(), "\n")
	if code != exitFailed || !strings.HasSuffix(out.String(), "}\n") || !strings.Contains(errs.String(), "interrupted after "+strconv.Itoa(lines)) {
		t.Errorf("exit %d after %d lines: %s", code, lines, errs)
	}
}

func TestAConfigurationFileIsSentToImport(t *testing.T) {
	for _, args := range []string{"run -", "search - --property single-leader", "sweep - --setting quorum"} {
		code, _, errs := invoke(t, "sentinel monitor mymaster 10.0.0.1 6379 2", strings.Fields(args)...)
		if code != exitBadInput || !strings.Contains(errs, "quorumlab import -") {
			t.Errorf("%s: exit %d: %s", args, code, errs)
		}
	}
	if _, _, errs := invoke(t, "protocol raft", "run", "-"); strings.Contains(errs, "import") {
		t.Error(errs)
	}
}
