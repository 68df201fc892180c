package broadcast_test

import (
	"bytes"
	"log/slog"
	"sync"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/web/api"
	"quorumlab/web/room/broadcast"
)

// A clip is printed while its player simulates and rewinds, and for a newcomer long
// afterwards. So it must share nothing with the simulator that a protocol goes on to change.
func TestAClipPrintsTheSameWhileAndAfterItsRunGoesOn(t *testing.T) {
	service := &api.Service{Protocols: catalog.Protocols(), Log: slog.New(slog.DiscardHandler)}
	for _, p := range service.Protocols {
		for _, slug := range scenario.Gallery(p) {
			run, err := live.Named(service.Protocols, []string{p.Name + "/" + slug}, 1)
			if err != nil {
				t.Fatal(err)
			}
			link, _ := run.Link()
			session := service.NewSession(text.English)
			position := live.Position{Known: -1, View: live.View{Focus: run[0].Nodes[0].Name, Tables: true}}
			var printing sync.WaitGroup
			var checks []func()
			for range 12 {
				move, err := session.Move(t.Context(), api.Request{Op: api.OpPlay, Link: link, Position: position})
				if err != nil {
					t.Fatal(err)
				}
				position.At, position.Known = move.Frame.To, move.Frame.To
				want := api.Encode(move.Print(text.Chinese))
				check := func() {
					if !bytes.Equal(api.Encode(broadcast.NewClip(move).In(text.Chinese)), want) {
						t.Errorf("%s/%s: the frame to %v has changed", p.Name, slug, move.Frame.To)
					}
				}
				printing.Go(check)
				checks = append(checks, check)
			}
			printing.Wait()
			for _, check := range checks {
				check()
			}
		}
	}
}
