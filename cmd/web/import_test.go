package main

import (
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
