package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

// writeDeployment fills a new working directory with the files of three hosts. Its sentinels list three more that have no file.
func writeDeployment(t *testing.T, dataLines string) (files string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for host := 1; host <= 3; host++ {
		data := fmt.Sprintf("bind 10.0.0.%d\nprotected-mode no\n%s\n", host, dataLines)
		if host > 1 {
			data += "replicaof 10.0.0.1 6379\n"
		}
		watcher := fmt.Sprintf("bind 10.0.0.%d\nsentinel monitor shop 10.0.0.1 6379 2\nsentinel down-after-milliseconds shop 2000\nsentinel failover-timeout shop 5000\n", host)
		for old := 4; old <= 6; old++ {
			watcher += fmt.Sprintf("sentinel known-sentinel shop 10.0.0.%d 26379 %040[1]d\n", old)
		}
		for name, content := range map[string]string{"redis": data, "sentinel": watcher} {
			if err := os.WriteFile(fmt.Sprintf("%s-%d.conf", name, host), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		files += fmt.Sprintf(" redis-%d.conf sentinel-%[1]d.conf", host)
	}
	return files
}

const safeData = "appendonly yes\nmin-replicas-to-write 1\nmin-replicas-max-lag 2"

func reportOn(t *testing.T, stdin, args string) (code int, out, errs string) {
	t.Helper()
	return invoke(t, stdin, strings.Fields("deployment --runs 1 "+args)...)
}

func TestTheReportIsTheSameOfFilesAndOfTheirImport(t *testing.T) {
	files := writeDeployment(t, "rename-command CONFIG \"\"")
	_, imported, _ := invoke(t, "", strings.Fields("import"+files)...)
	_, piped, _ := reportOn(t, imported, "-")
	code, direct, errs := reportOn(t, "", files)
	if code != 0 || direct != piped {
		t.Fatalf("exit %d: %s\n%s\npiped:\n%s", code, errs, direct, piped)
	}
	rest := direct
	for _, want := range []string{"cannot fail over", "open guesses", "Redis 8.8", "on 10.0.0.1", "--down s4", "redis-1.conf:3", "Fix:", "/lab?run=", "m crashes"} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Fatalf("no %q in its place in:\n%s", want, direct)
		}
	}
}

func TestDownTakesNodesInEveryForm(t *testing.T) {
	files := writeDeployment(t, safeData)
	_, want, _ := reportOn(t, "", "--down s4 s5 s6"+files)
	if !strings.HasPrefix(want, "This cluster cannot fail over") || strings.Contains(want, "Open:") {
		t.Fatal(want)
	}
	for _, args := range []string{
		files + " --down s4 s5 s6", "--down=s4,s5 --down S6" + files, files + " --down 10.0.0.4 10.0.0.5:26379,s6 --seed 1",
		"--answer alive:s4=dead --down s5 s6" + files,
	} {
		if _, got, errs := reportOn(t, "", args); got != want {
			t.Errorf("%s: %s\n%s", args, errs, got)
		}
	}
}

func TestTheReportsChecksAndRefusals(t *testing.T) {
	files := writeDeployment(t, safeData)
	for args, want := range map[string]struct {
		code int
		text string
	}{
		"--strict --max-outage 1m":           {0, ""},
		"--max-outage 1s":                    {exitFailed, "m crashes: the outage reached"},
		"--max-outage 1m --down s4,s5,s6":    {exitFailed, "m crashes: the outage never ends"},
		"--strict --csv --down s4,s5,s6":     {exitFailed, "--strict fails:\n  Stops writes: s4, s5 and s6 no longer run"},
		"--strict --host r1=10.0.0.1 --json": {exitFailed, "--strict fails"},
		"--max-outage soon":                  {exitBadInput, "such as 10s"},
		"--down s7":                          {exitBadInput, `"s7" is no server`},
		"--down s4 missing.conf":             {exitBadInput, "missing.conf: no such file"},
		"--master queue":                     {exitBadInput, "shop"},
		"--json --csv":                       {exitBadInput, "can't be used together"},
	} {
		code, out, errs := reportOn(t, "", args+files)
		if code != want.code || !strings.Contains(errs, want.text) || (code == 0) != (errs == "") || (code == exitBadInput) != (out == "") {
			t.Errorf("%s: exit %d: %s\n%s", args, code, errs, out)
		}
	}
}

func TestTheReportsJSONAndCSVKeepTheirNames(t *testing.T) {
	files := writeDeployment(t, "")
	_, out, _ := reportOn(t, "", "--csv"+files)
	if !strings.HasPrefix(out, "fault,target,runs,failovers,never_recovered,outage_median_ms,outage_p99_ms,lost_writes_median,lost_writes_worst\nkill,10.0.0.1,1,1,0,") {
		t.Error(out)
	}
	_, out, _ = reportOn(t, "", "--json"+files)
	var report struct {
		Cluster                 struct{ Nodes []map[string]any }
		Guesses, Problems, Rows []map[string]any
	}
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(err)
	}
	for want, object := range map[string]map[string]any{
		"added down host invented kind name role shape tone":                 report.Cluster.Nodes[0],
		"choices decisive hosts id open text":                                report.Guesses[0],
		"edits fix kind label measured number places run severity text tone": report.Problems[0],
		"failovers fault host loss lost_writes_median lost_writes_worst never_recovered outage_median_ms outage_p99_ms outage_worst_ms run runs target title": report.Rows[0],
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(object)), " "); got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}
