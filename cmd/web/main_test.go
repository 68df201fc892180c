package main

import (
	"encoding/json"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/outcome"
)

// invoke runs the program with a file on its standard input.
func invoke(t *testing.T, stdin string, args ...string) (code int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	code = execute(&app{t.Context(), catalog.Protocols(), strings.NewReader(stdin), &out, &errs}, args)
	return code, out.String(), errs.String()
}

func TestRunNarratesAndExitsZeroWhateverItFinds(t *testing.T) {
	code, out, _ := invoke(t, "protocol: bully\nscript: [1s partition]", "run", "-")
	if code != 0 || !strings.Contains(out, "declared itself leader") || !strings.Contains(out, "BROKEN  single-leader") {
		t.Errorf("exit %d:\n%s", code, out)
	}
}

func TestTheReportKeepsItsContract(t *testing.T) {
	_, out, _ := invoke(t, "protocol: raft\nsettings: {write-every: 50ms}\nscript: [1s kill leader]", "run", "-", "--json", "--seed", "7")
	var report outcome.Report
	if err := json.Unmarshal([]byte(out), &report); err != nil || strings.Count(out, "\n") != 1 {
		t.Fatalf("%v: %s", err, out)
	}
	var winners []string
	for _, e := range report.Events {
		if e["name"] == "elected" {
			winners = append(winners, e["node"].(string))
		}
	}
	if len(winners) != 2 || report.Nodes[winners[0]].Up || report.Nodes[winners[1]].Role != "leader" {
		t.Fatalf("winners %v, nodes %+v", winners, report.Nodes)
	}
	writes := report.Writes[engine.OutsideClient]
	if report.Seed != 7 || !strings.Contains(out, `"findings":[]`) || report.Messages["RequestVote"] < 8 ||
		!writes.Recovered || writes.Lost != 0 || writes.LongestGap < 150 || *report.NewLeaderWrite > writes.LongestGap {
		t.Error(out)
	}
}

func TestBadInputExitsTwoWithItsPlaceAndCause(t *testing.T) {
	for want, args := range map[string][]string{
		`-:2: unknown key "node"`: {"run", "-"},
		"absent.yaml":             {"run", "absent.yaml"},
		"--sead":                  {"run", "-", "--sead", "1"},
		"whole address":           {"--base-url", "example.edu"},
	} {
		if code, out, errs := invoke(t, "protocol: raft\nnode: 3", args...); code != exitBadInput || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%v: exit %d, %q", args, code, errs)
		}
	}
}
