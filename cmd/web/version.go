package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"quorumlab/engine/scenario"
	"quorumlab/web/export"
)

// release is set by the linker for a build without git, as in the Dockerfile.
var release string

// version also names the model revisions, since two programs that share them give a link the same history.
func version(protocols scenario.Protocols) string {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	var revisions []string
	for _, p := range protocols {
		revisions = append(revisions, fmt.Sprint(p.Name, " ", p.Revision))
	}
	exports := "yes"
	if _, err := export.BuiltIn(); err != nil {
		exports = "no, it was built without the WebAssembly"
	}
	return fmt.Sprintf("quorumlab %s (%s, %s/%s)\nModel revisions: %s\nCan export a site: %s",
		cmp.Or(release, built), runtime.Version(), runtime.GOOS, runtime.GOARCH, strings.Join(revisions, ", "), exports)
}
