package live_test

import (
	"reflect"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

// A new Player does not trace what its viewer knows. One that was first opened at the start traces everything.
func TestSkippingWhatAViewerKnowsChangesNoFrame(t *testing.T) {
	for _, p := range catalog.Protocols() {
		for seed := range int64(12) {
			c := enginetest.RandomFaults(t, live.Opening(p, seed, false), seed)
			at := c.Script[len(c.Script)/2].At + engine.Millisecond
			skipping, tracing := live.NewPlayer(live.Run{c}), live.NewPlayer(live.Run{c})
			tracing.Seek(live.Position{Known: -1, View: live.View{Routine: true}})
			for _, known := range []engine.Time{at - engine.Time(seed%3)*at/3, -1} {
				pos := live.Position{At: at, Known: known, View: live.View{Routine: true}}
				if !reflect.DeepEqual(skipping.Seek(pos).Print(text.English), tracing.Seek(pos).Print(text.English)) {
					t.Errorf("%s, seed %d: the frames at %v differ for a viewer who knows up to %v", p.Name, seed, at, known)
				}
			}
		}
	}
}
