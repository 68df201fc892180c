//go:build !site

package main

import (
	"strings"
	"testing"
)

func TestABuildWithoutWebAssemblySaysHowToGetIt(t *testing.T) {
	if code, _, stderr := invoke(t, "", "export", "site", t.TempDir()); code != exitFailed || !strings.Contains(stderr, "make build") {
		t.Errorf("exit %d: %s", code, stderr)
	}
}
