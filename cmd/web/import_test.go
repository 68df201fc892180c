package main

import (
	"fmt"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
)

func TestImportPrintsAScenarioThatRuns(t *testing.T) {
	call := func(stdin string, args ...string) (code int, stdout, stderr string) {
		var out, errs strings.Builder
		code = execute(&app{ctx: t.Context(), protocols: catalog.Protocols(), stdin: strings.NewReader(stdin), stdout: &out, stderr: &errs}, args)
		return code, out.String(), errs.String()
	}
	code, file, _ := call("sentinel monitor orders 10.0.0.1 6379 2\nrequirepass hunter2\nloglevel notice\n", "import", "-")
	if code != 0 || !strings.Contains(file, "# Ignored:\n#   -: loglevel\n") || !strings.Contains(file, "master-name: orders") {
		t.Fatalf("exit %d:\n%s", code, file)
	}
	if code, story, errs := call(file, "run", "-"); code != 0 || !strings.Contains(story, "One master accepts writes") {
		t.Errorf("exit %d:\n%s%s", code, story, errs)
	}
	if code, _, errs := call("\nsentinel monitor orders", "import", "-"); code != exitBadInput || !strings.Contains(errs, "-:2: ") {
		t.Errorf("exit %d: %s", code, errs)
	}
}

func TestImportChoosesAMasterAndReadsUTF16(t *testing.T) {
	text := "\xff\xfe"
	for _, c := range "sentinel monitor shop a 6379 2\r\nsentinel monitor queue b 6380 3\r\n" {
		text += string(c) + "\x00"
	}
	if code, file, errs := invoke(t, text, "import", "-", "--master", "queue"); code != 0 || !strings.Contains(file, "master-name: queue") {
		t.Errorf("exit %d:\n%s%s", code, file, errs)
	}
}

func TestAClusterIsAScenarioOrAnyConfiguration(t *testing.T) {
	for text, want := range map[string]string{
		"protocol: raft":                 "read as raft",
		"sentinel monitor shop a 6379 2": "read as sentinel",
		"protocol: rafd":                 `did you mean "raft"`,
		"sentinel: {enabled: true}":      "Helm values",
		"sentinel monitor shop":          "takes 4 arguments",
	} {
		a := &app{protocols: catalog.Protocols(), stdin: strings.NewReader(text)}
		c, err := a.readCluster([]string{"-"}, "")
		got := fmt.Sprint(err)
		if err == nil {
			got = "read as " + c.Protocol.Name
		}
		if !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
